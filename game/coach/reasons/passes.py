"""The reason for the cards passed in a nil's exchange, by its bidder and by the partner."""

from __future__ import annotations

from collections.abc import Collection
from itertools import pairwise
from math import inf

from game.bots.standard.memory import SPADES
from game.coach.reasons.nil_bids import are_tops, danger, few_guards, why_dangerous
from game.coach.reasons.reason import LONGEST, Cause, Contrast, Difference, Reason
from game.coach.reasons.speaker import Speaker
from game.engine import Card, Seat, Suit, is_nil
from game.engine.cards import JACK
from game.text.numbers import counted, percent

SOME_DANGER = 0.12  # the least that passing a suit's cards must take off its danger, for that to be the reason
SHOWN_GAP = 0.02  # between two chances of a nil, from which they are quoted
LOW = 6  # the most cards that the others may hold under a card that is called low


def awkwardness(say: Speaker, cards: Collection[Card]) -> float:
    """How bad a pass looks: by the danger left in the nil's own hand, or else by the height of the cards sent to it."""
    assert say.view.exchange
    if say.view.exchange.blind is say.seat:
        return sum(danger(say, suit, cards) for suit in Suit) - sum(map(say.rules.strength, cards)) / 1000
    return sum(_height(say, card) + say.rules.strength(card) / 100 for card in cards)


def is_orderly(say: Speaker, cards: Collection[Card]) -> bool:
    """Whether a nil passes cards that could win, from the top of each suit, or is sent them from the bottom."""
    assert say.view.exchange
    if say.view.exchange.blind is say.seat:
        return are_tops(say, cards) and all(map(say.memory.below, cards))
    return all(lower in cards for held in say.memory.mine.values() for lower, card in pairwise(held) if card in cards)


def _height(say: Speaker, card: Card) -> int:
    return say.memory.below(card) + (LOW + 1) * (say.memory.suit[card] is SPADES)


def pass_rather_than(say: Speaker, cards: Collection[Card], other: Collection[Card], contrast: Contrast) -> Reason:
    """Why one set of cards is the better pass in a nil's exchange."""
    (cause, bidder), (given, kept) = _nil_at_stake(say), _differing(cards, other)
    why = _shed(say, cards) if bidder is say.seat else _send(say, cards)
    found = contrast.of(cause, bidder)
    if not (kept and found and contrast.clear and found.clear and found.chosen - found.other >= SHOWN_GAP):
        return say.reason(cause, *why)
    chosen, swapped = _chances(found)
    odds = f"{chosen} of deals tried, against {swapped} if you pass {say.cards(kept)} in place of {say.cards(given)}"
    reason = say.reason(cause, *why, f"{say.nil(bidder)} survives in {odds}")
    return reason if len(reason.text) <= LONGEST else say.reason(cause, *why)


def why_not_pass(say: Speaker, cards: Collection[Card], other: Collection[Card], contrast: Contrast) -> Reason:
    """How the `other` pass compares, for a player who has read the reason for `cards` already."""
    (cause, bidder), (given, kept) = _nil_at_stake(say), _differing(cards, other)
    swap = f"passing {say.cards(kept)} in place of {say.cards(given)}"
    if contrast.close:
        return say.reason(Cause.CLOSE, f"{swap} did about as well in the deals tried")
    found = contrast.of(cause, bidder)
    if not found or found.chosen - found.other < SHOWN_GAP:
        return say.reason(Cause.UNCLEAR, f"{swap} scored less in the deals tried")
    chosen, swapped = _chances(found)
    return say.reason(cause, f"after {swap}, {say.nil(bidder)} survives in {swapped} of deals tried, against {chosen}")


def _nil_at_stake(say: Speaker) -> tuple[Cause, Seat]:
    """What a pass is for, and whose nil that is."""
    assert say.view.exchange
    bidder = say.view.exchange.blind
    return Cause.NIL if bidder is say.seat else Cause.COVER, bidder


def _differing(cards: Collection[Card], other: Collection[Card]) -> tuple[list[Card], list[Card]]:
    """The cards that only the first pass has, and those that only the second has."""
    return [card for card in cards if card not in other], [card for card in other if card not in cards]


def _chances(found: Difference) -> tuple[str, str]:
    """A nil's chance after each of two passes, never given as certain."""
    return percent(min(found.chosen, 0.99)), percent(min(found.other, 0.99))


def _too(say: Speaker, cards: list[Card], *, alone: bool) -> str:
    """The words for passed cards that no rule of thumb picks."""
    if not cards:
        return ""
    return f"passing {say.cards(cards)}{' too' * (not alone)} did as well as anything in the deals tried"


def _shed(say: Speaker, cards: Collection[Card]) -> list[str]:
    gains = {suit: danger(say, suit) - danger(say, suit, cards) for suit in Suit}
    points, rest = [], []
    for suit in sorted(Suit, key=lambda suit: -gains[suit]):
        held = say.memory.mine[suit]
        if not (going := [card for card in held if card in cards]):
            continue
        tops = going == held[-len(going) :]
        if suit is SPADES and going == held and danger(say, suit) < SOME_DANGER:
            say.length(suit)
            points.append(f"without {say.cards(going)} you have no trump to be forced to win with")
        elif suit is SPADES and tops and say.memory.below(going[-1]) > 2:
            points.append(_top_trumps(say, going))
        elif tops and (gains[suit] >= SOME_DANGER or (going[0].rank >= JACK and len(held) - len(going) < 5)):
            points.append(_unguarded(say, going))
        elif going == held:
            say.length(suit)
            points.append(f"passing {say.cards(going)} empties the suit, so that you can throw high cards on it")
        else:
            rest += going
    why = f"pass what could break {say.nil(say.seat)}: {'; '.join(points)}" if points else ""
    return [why, _too(say, rest, alone=not points)]


def _top_trumps(say: Speaker, going: list[Card]) -> str:
    if not going[1:] and len(say.higher_out(going[0])) <= 2 and (why := why_dangerous(say, SPADES)):
        return why
    if not say.higher_out(going[0]):
        return f"{say.cards(going)} are sure to win a trick"
    yours = "are your highest trumps" if going[1:] else "is your highest trump"
    return f"{say.cards(going)} {yours}, and trumps are the hardest cards to lose"


def _unguarded(say: Speaker, going: list[Card]) -> str:
    if say.guards(going[0]) <= 2:
        return few_guards(say, going)
    if say.safe_rounds(say.memory.suit[going[0]]) == inf:
        return f"{say.cards(going)} could win if you had to lead the suit"
    return f"{say.cards(going)} could win a late round of the suit"


def _send(say: Speaker, cards: Collection[Card]) -> list[str]:
    assert say.partner
    low = [card for card in cards if _height(say, card) <= LOW]
    rest = [card for card in cards if card not in low]
    why = f"{say.who(say.partner)} must lose with what you send, so send low cards"
    if low:
        lowest = min(low, key=say.memory.below)
        say.lower(lowest)
        count = say.memory.below(lowest)
        under = f"only {counted(count, 'card')}" if count else "no card"
        why += f", {say.cards(low)}" + f": the others hold {under} under {say.the(lowest)}" * (count <= 2)
    keep = "" if rest or is_nil(say.view.bids[say.seat]) else f"keep your high ones to cover {say.nil(say.partner)}"
    return [why, _too(say, rest, alone=not low), keep]
