"""Why a hand may take fewer tricks than its count, or more: the weakest part of the count, and what it leaves out."""

from __future__ import annotations

from itertools import accumulate
from math import ceil

from game.bots.standard.memory import SPADES
from game.coach.reasons.counting import Count, Holding, Kind, held
from game.coach.reasons.speaker import Speaker, one
from game.coach.reasons.traits import run_of
from game.engine.cards import KING

NEARLY_SURE, FAIRLY_SURE, LIKELY = 0.88, 0.8, 0.6  # a source's chance
LONG_SUIT = 5


def _unsure(holding: Holding) -> float:
    """The part of a holding's count that does not come from nearly sure tricks."""
    return holding.tricks - sum(each.chance >= NEARLY_SURE for each in holding.sources)


def doubts(say: Speaker, count: Count, tricks: float) -> str | None:
    """How the hand could take so many `tricks` fewer than its count."""
    unsure = [each for each in count.holdings if _unsure(each) > 0]
    if tricks <= min(1, sum(map(_unsure, unsure))):
        parts = (each for each in unsure if (each.tricks % 1 if tricks < 1 else not each.tricks % 1))
        hopeful = sorted(parts, key=lambda each: each.worth - each.tricks)
        return next(filter(None, (_doubt(say, each) for each in hopeful)), None)
    return None


def shaky_tricks(say: Speaker, count: Count, tricks: float) -> str | None:
    """Names the least sure of the counted honours and ruffs, if they come to so many `tricks`."""
    counted = [
        (source, min(each.tricks - at, 1))
        for each in count.holdings
        for at, source in enumerate(each.sources[: ceil(each.tricks)])
        if source.suit is not SPADES
        and say.length(source.suit)
        and source.chance < (1 if at and say.length(source.suit) > 3 else FAIRLY_SURE)
    ]
    counted.sort(key=lambda each: each[0].chance)
    enough = next((at for at, total in enumerate(accumulate(part for _, part in counted), 1) if total >= tricks), 0)
    shaky = [source for source, _ in counted[: max(enough, 2) * bool(enough)]]
    cards = [each.card for each in shaky if each.kind is Kind.HIGH_CARD]
    beatable = any(say.higher_out(card) and not run_of(say, card)[1:] for card in cards)
    fails = "may both come to nothing" if len(cards) == 2 and beatable else f"may be {'beaten or ' * beatable}ruffed"
    honours = [f"{say.cards(cards)} {fails}"] if cards else []
    ruffs = ["a ruff may never come"] * any(each.kind is Kind.RUFF for each in shaky)
    return ", and ".join(honours + ruffs) or None


def _doubt(say: Speaker, holding: Holding) -> str | None:
    """What can go wrong with the half trick in a holding, if one danger stands out."""
    kind, card, suit, _ = next(each for each in holding.sources if each.chance < NEARLY_SURE)
    if kind is Kind.RUFF:
        return (
            "your trumps may be drawn before you ruff"
            if say.length(SPADES) <= 3 and say.length(suit) and not say.sure_trumps()
            else None
        )
    if suit is SPADES:
        unguarded = (
            not run_of(say, card)[1:] and say.length(SPADES) <= 3 and len(say.higher_out(card)) > say.guards(card)
        )
        return f"{say.the(card)} may lose to a higher trump" if unguarded else None
    if say.length(suit) >= LONG_SUIT:
        return f"honours in your long {suit} may be ruffed"
    higher, backed = (
        say.higher_out(card),
        any(say.memory.equal(card, each) for each in say.memory.mine[suit] if each != card),
    )
    if len(higher) == 1 and KING in (card.rank, higher[0].rank) and not backed:
        return f"{say.the(card)} may lose to the {say.rank(higher[0])}"
    third = len(higher) + sum(say.memory.cost(each.card) > say.memory.cost(card) for each in holding.sources) == 2
    return f"the third round of {suit} may be ruffed" if third and (backed or not higher) else None


def extras(say: Speaker, count: Count) -> str | None:
    """A chance of a trick that the count leaves out or rounds away, if the hand has one."""
    mine = say.memory.mine
    for each in sorted(count.holdings, key=lambda each: each.tricks - each.worth):
        kind, card, suit, chance = each.sources[-1]
        if each.tricks % 1 and each.worth > each.tricks and chance >= LIKELY and suit is not SPADES:
            return f"{f'the {one(suit)} ruff' if kind is Kind.RUFF else say.the(card)} wins more often than not"
    in_trumps = sum(each.tricks for each in count.holdings if each.sources[0].card in mine[SPADES])
    ruffed = {each.sources[0].suit for each in count.holdings if each.sources[0].kind is Kind.RUFF}
    short = min(
        (suit for suit in mine if suit not in (SPADES, *ruffed)), key=lambda suit: len(mine[suit]), default=None
    )
    if short and LONG_SUIT > say.length(SPADES) >= in_trumps + 1.5 and say.length(short) < min(len(mine[SPADES]), 3):
        return f"a spare trump may ruff a {one(short)}"
    return None


def weakness(say: Speaker, count: Count, tricks: float) -> str | None:
    """What about the shape of a hand makes its count so many `tricks` too hopeful, if anything does."""
    memory, trumps = say.memory, say.memory.mine[SPADES]
    kinds = {source.kind for each in count.holdings for source in each.sources}
    side = [each for each in count.holdings if each.sources[0].card not in trumps]
    if tricks > 1:
        return None
    if {Kind.RUFF, Kind.LENGTH} <= kinds and tricks < 1:
        return "each ruff shortens the trumps that you are also counting for their length"
    long = [each.sources[0].suit for each in side if each.tricks >= 2 and say.length(each.sources[0].suit) >= LONG_SUIT]
    if long:
        return f"with {held(say, long[0])} your second winner there may be ruffed"
    lone = [
        each.sources[0].card for each in side if each.tricks == 1 and not each.sources[1:] and each.worth < NEARLY_SURE
    ]
    if kings := [card for card in lone if memory.above(card) == 1 and not run_of(say, card)[1:]]:
        return f"{say.cards(kings)} may {'each ' * bool(kings[1:])}lose to the ace or a ruff"
    if not say.length(SPADES) and sum(each.tricks for each in side) >= 2:
        return "you have no trump, so the others hold more of them to ruff your winners with"
    return None
