"""Why a hand may take fewer tricks than its count, or more: the weakest part of the count, and what it leaves out."""

from __future__ import annotations

from game.bots.standard.memory import SPADES
from game.coach.reasons.counting import Count, Holding, Kind, held
from game.coach.reasons.speaker import Speaker, listed, one
from game.engine.cards import JACK, KING, QUEEN

NEARLY_SURE, LIKELY = 0.88, 0.6  # a source's chance
LONG_SUIT = 5


def _unsure(holding: Holding) -> float:
    """The part of a holding's count that does not come from nearly sure tricks."""
    return holding.tricks - sum(each.chance >= NEARLY_SURE for each in holding.sources)


def doubts(say: Speaker, count: Count, tricks: float) -> str | None:
    """How the hand could take so many `tricks` fewer than its count, if one or two holdings account for them."""
    unsure = [each for each in count.holdings if _unsure(each) > 0]
    unsure.sort(key=lambda each: (-min(_unsure(each), tricks), each.worth - each.tricks))
    for some in (unsure[:1], unsure[:2]):
        if sum(map(_unsure, some)) >= tricks:
            long = [each.sources[0].suit for each in some if _is_long(say, each)]
            ruffed = [f"honours in your long {listed(long)} may be ruffed"] if long else []
            return listed(dict.fromkeys([*ruffed, *(_doubt(say, each) for each in some if not _is_long(say, each))]))
    return None


def _is_long(say: Speaker, holding: Holding) -> bool:
    """Whether a holding's chief danger is that the others run out of its suit."""
    kind, card, suit, _ = holding.sources[0]
    topped = len(holding.sources) > 1 or not say.memory.above(card)
    return kind is Kind.HIGH_CARD and suit is not SPADES and topped and say.length(suit) >= LONG_SUIT


def _doubt(say: Speaker, holding: Holding) -> str:
    kind, card, suit, _ = next(each for each in holding.sources if each.chance < NEARLY_SURE)
    if kind is Kind.RUFF:
        drawn = say.length(SPADES) <= 3 and say.length(suit)
        return "your trumps may be drawn before you ruff" if drawn else f"a {one(suit)} ruff may be overtrumped"
    if suit is SPADES and say.length(SPADES) > 3:
        return "a bad split would cost you a trump trick"
    higher = say.higher_out(card)
    if suit is SPADES:
        return f"{say.the(card)} may lose to {'a higher trump' if higher[1:] else f'the {say.rank(higher[0])}'}"
    if len(higher) == 1 and KING in (card.rank, higher[0].rank):
        return f"{say.the(card)} may lose to the {say.rank(higher[0])}"
    return f"{say.the(card)} may be ruffed before it wins"


def extras(say: Speaker, count: Count) -> str | None:
    """A chance of a trick that the count leaves out or rounds away, if the hand has one."""
    mine = say.memory.mine
    used = {source.card for each in count.holdings for source in each.sources}
    sides = {suit: cards for suit, cards in mine.items() if suit is not SPADES}
    guarded = [
        card
        for cards in sides.values()
        for at, card in enumerate(cards)
        if card not in used and card.rank >= JACK and at >= say.memory.above(card)
        if len(cards) < LONG_SUIT + (card.rank >= KING)
        and (card.rank > JACK or cards[at - 1].rank == 10 or cards[at + 1 :])
    ]
    best = max(guarded, key=lambda card: card.rank, default=None)
    if best and best.rank >= QUEEN:
        return f"{say.the(best)} may add a trick"
    for each in sorted(count.holdings, key=lambda each: each.tricks - each.worth):
        kind, card, suit, chance = each.sources[-1]
        if each.tricks % 1 and each.worth > each.tricks and chance >= LIKELY and kind is not Kind.LENGTH:
            return f"{f'the {one(suit)} ruff' if kind is Kind.RUFF else say.the(card)} wins more often than not"
    in_trumps = sum(each.tricks for each in count.holdings if each.sources[0].card in mine[SPADES])
    ruffed = {each.sources[0].suit for each in count.holdings if each.sources[0].kind is Kind.RUFF}
    short = min((suit for suit in sides if suit not in ruffed), key=lambda suit: len(mine[suit]))
    if say.length(SPADES) >= in_trumps + 1.5 and say.length(short) < min(len(mine[SPADES]), 3):
        return f"a spare trump may ruff a {one(short)}"
    for suit, cards in sides.items():
        if len(cards) >= LONG_SUIT and cards[-1].rank >= KING and len(mine[SPADES]) >= 3:
            return f"your {held(say, suit)} may set up an extra trick"
    return best and f"{say.the(best)} may add a trick"
