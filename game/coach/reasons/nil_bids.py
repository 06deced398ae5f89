"""What makes a nil likely or unlikely, for the bid and for the cards passed in its exchange."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence

from game.bots.bot import partner_bid
from game.bots.standard.memory import SPADES
from game.coach.reasons.reason import Cause, Claim, Contrast, Fact, Reason
from game.coach.reasons.speaker import Speaker, listed, one, percent
from game.engine import Card, is_nil
from game.engine.cards import QUEEN
from game.text.numbers import counted

LARGE_BID = 4
MANY_SPADES = 4
RISKY = 0.3  # a card's danger to a nil, from which it is worth a word


def _danger(say: Speaker, card: Card) -> float:
    """How likely a card is to break a nil, from 0 to 1. Low cards under it let its owner wait for a discard."""
    memory, suit = say.memory, say.memory.suit[card]
    if suit is SPADES:
        higher_held = len(memory.mine[suit]) - 1 - memory.mine[suit].index(card)
        return float(
            0.92 if memory.above(card) == 1 and not higher_held else 0.62 ** max(memory.above(card) - higher_held, 0)
        )
    low = sum(memory.below(each) <= 4 for each in memory.mine[suit][: memory.mine[suit].index(card)])
    return float(0.9 * 0.68 ** memory.above(card) * 0.45**low * min(memory.below(card) / 6, 1))


def _why_dangerous(say: Speaker, card: Card) -> str:
    suit = say.memory.suit[card]
    if suit is SPADES and not say.higher_out(card):
        return f"{say.the(card)} is sure to win a trick"
    if suit is SPADES and len(say.higher_out(card)) > 3:
        return f"{say.the(card)} is a trump that you may be forced to win with"
    if suit is SPADES:
        return f"{say.the(card)} is a trump with only {counted(len(say.higher_out(card)), 'card')} out above it"
    guards = say.guards(card)
    if guards > 2:
        return f"{say.the(card)} could be forced to win once the {suit} under it are gone"
    under = f"only {counted(guards, 'lower ' + one(suit))}" if guards else f"no lower {one(suit)}"
    return f"{say.the(card)} has {under} to hide behind"


def nil_danger(say: Speaker) -> str:
    """The chief thing against bidding nil on this hand."""
    card = max(say.view.hand or (), key=lambda card: _danger(say, card))
    if say.sure_trumps():
        return "nil is hopeless, as your trumps must win a trick"
    if say.partner and is_nil(partner_bid(say.view, say.seat)):
        return f"a second nil would leave nobody to cover {say.nil(say.partner)}"
    if _danger(say, card) >= RISKY:
        return f"nil is risky, as {_why_dangerous(say, card)}"
    if len(say.memory.mine[SPADES]) >= MANY_SPADES:
        return f"nil is risky, as {say.length(SPADES)} spades are hard to get rid of"
    return (
        f"nil is no sure thing, as {say.the(card)} could break it{'' if say.partner else ', with nobody to cover you'}"
    )


def nil_safety(say: Speaker) -> list[str]:
    """What makes a nil likely with this hand, and its chief risk."""
    worst_first = sorted(say.view.hand or (), key=lambda card: -_danger(say, card))
    passed, kept = worst_first[: say.rules.nil_pass], worst_first[say.rules.nil_pass :]
    points = [*_safe_cards(say, kept)]
    if passed:
        say.rule("nil_pass")
        points.insert(0, f"you can pass {say.cards(passed)}")
    theirs = partner_bid(say.view, say.seat)
    if say.partner and isinstance(theirs, int) and theirs >= LARGE_BID:
        say.note(Claim.BID, say.partner, theirs)
        points.insert(2, f"{say.who(say.partner)}’s {theirs} promises cover")
    risky = _danger(say, kept[0]) >= RISKY and Fact(Claim.HOLDS, kept[0], True) not in say.facts
    risks = [say.the(kept[0])] * risky
    top = next((card for card in kept if say.memory.suit[card] is SPADES), None)
    if top and top != kept[0] and say.memory.above(top) <= 2:
        risks.insert(0, say.the(top))
    if _has_awkward_spades(say, kept):
        risks = [
            f"your {say.length(SPADES)} spades",
            *[say.the(kept[0])] * (risky and say.memory.suit[kept[0]] is not SPADES),
        ]
    return [f"go nil: {'; '.join(points[:3])}" if points else "", f"the risk is in {listed(risks)}" if risks else ""]


def _has_awkward_spades(say: Speaker, kept: Sequence[Card]) -> bool:
    """Whether the trumps are many, or several with none that is low."""
    spades = [card for card in say.memory.mine[SPADES] if card in kept]
    return len(spades) >= MANY_SPADES or (len(spades) > 2 and say.memory.below(spades[0]) > 4)


def _safe_cards(say: Speaker, kept: Sequence[Card]) -> Iterator[str]:
    """The things about the cards that favour a nil, weightiest first."""
    memory, spades = say.memory, say.memory.mine[SPADES]
    if not say.length(SPADES):
        yield "you have no spade"
    elif len(spades) < MANY_SPADES and spades[-1] in kept and (above := len(say.higher_out(spades[-1]))) >= 3:
        yield f"{above} trumps outrank {say.the(spades[-1])}, your {'best' if spades[1:] else 'only one'}"
    suits = {suit: cards for suit, cards in memory.mine.items() if suit is not SPADES}
    high = [cards[-1] for cards in suits.values() if cards and cards[-1] in kept and cards[-1].rank >= QUEEN]
    if not high and len(kept) == len(say.view.hand or ()):
        for cards in filter(None, suits.values()):
            say.note(Claim.HOLDS, cards[-1])
        yield "your other suits have nothing above a jack"
    for top in (card for card in high if _danger(say, card) < RISKY):
        honours = [card for card in suits[memory.suit[top]] if card.rank >= 10]
        if say.guards(honours[0]) >= max(2, len(honours)):
            verb = "have" if honours[1:] else "has"
            yield f"{say.cards(honours)} {verb} {say.guards(honours[0])} lower cards to hide behind"
            break
    if short := sorted((suit for suit in suits if len(suits[suit]) <= 2), key=lambda suit: len(suits[suit])):
        yield f"being {'short' if say.length(short[0]) else 'void'} in {short[0]} lets you throw high cards"


def pass_rather_than(say: Speaker, cards: Collection[Card], other: Collection[Card], contrast: Contrast) -> Reason:
    """Why one set of cards is the better pass in a nil's exchange."""
    assert say.view.exchange
    bidder = say.view.exchange.blind
    cause = Cause.NIL if bidder is say.seat else Cause.COVER
    given, kept = [card for card in cards if card not in other], [card for card in other if card not in cards]
    why, instead = (_shed if bidder is say.seat else _send)(say, cards, given, kept)
    found = contrast.of(cause, bidder)
    if found and found.clear and found.chosen - found.other >= 0.02:
        odds = f"{percent(found.chosen)} of deals tried, against {percent(found.other)} if you pass {say.cards(kept)}"
        return say.reason(cause, why, f"{say.nil(bidder)} survives in {odds}")
    if kept and contrast.close:
        instead = f"passing {say.cards(kept)} in place of {say.cards(given)} is about as good"
    return say.reason(cause, why, instead)


def _shed(say: Speaker, cards: Collection[Card], given: list[Card], kept: list[Card]) -> tuple[str, str | None]:
    worst = sorted(cards, key=lambda card: -_danger(say, card))[:2]
    dangers = ", and ".join(_why_dangerous(say, card) for card in worst)
    if worst[1:] and all(say.memory.suit[card] is SPADES and say.memory.above(card) > 3 for card in worst):
        dangers = f"{say.cards(worst)} are trumps, which you may be forced to win with"
    why = f"pass what could break {say.nil(say.seat)}: {dangers}"
    safer = kept and max(_danger(say, card) for card in kept) < min(_danger(say, card) for card in given)
    return why, f"{say.cards(kept)} {'are' if kept[1:] else 'is'} less of a danger" if safer else None


def _send(say: Speaker, cards: Collection[Card], given: list[Card], kept: list[Card]) -> tuple[str, str | None]:
    assert say.partner
    memory, lowest = say.memory, min(cards, key=say.memory.below)
    high = [card for card in cards if memory.below(card) > 5 and card != lowest]
    low = [card for card in cards if card not in high]
    why = f"{say.who(say.partner)} must lose with what you send, so send {say.cards(low)}"
    if memory.below(lowest) <= 2:
        say.lower(lowest)
        count = counted(memory.below(lowest), "card") if memory.below(lowest) else "no card"
        why += f": the others hold {count} under {say.the(lowest)}"
    if high:
        why += f". Sending {say.cards(high)} too did best in the deals tried"
    harder = kept and min(map(memory.below, kept)) > max(map(memory.below, given))
    return why, f"{say.cards(kept)} would be harder to lose with" if harder else None
