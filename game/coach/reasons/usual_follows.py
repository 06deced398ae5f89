"""Which other card a player would ask about, when following to a trick."""

from __future__ import annotations

from collections.abc import Sequence

from game.bots.standard.memory import SPADES
from game.coach.reasons.aims import is_at_work
from game.coach.reasons.reason import Cause
from game.coach.reasons.speaker import USUALLY, Speaker
from game.coach.reasons.throwing import is_lower
from game.engine import Card

FOR_TRICKS = (Cause.CONTRACT, Cause.SET, Cause.TRICKS, Cause.GAME)
MOST_WORSE = 3  # cards that a hint is compared with


def is_winner(say: Speaker, card: Card) -> bool:
    """Whether a card beats the trick so far. Unlike `Speaker.beats`, it states no fact."""
    return say.memory.best is None or say.memory.beats(card, say.memory.best.card)


def worth_comparing(say: Speaker, card: Card, worse: Sequence[Card], close: Sequence[Card]) -> list[Card]:
    """The cards to explain `card` against, in order: the best few that are worse, then those that are close."""
    odd = [other for other in (*worse, *close) if is_odd_winner(say, card, other) or _is_odd_discard(say, card, other)]
    worse, close = ([other for other in each if other not in odd] for each in (worse, close))
    worse = [other for other in worse if not any(_belies(say, card, other, each) for each in close)]
    close = sorted(close, key=lambda other: _unlikeness(say, card, other), reverse=True)
    return sorted(worse[:MOST_WORSE] + close, key=lambda other: _is_beside_the_point(say, card, other))


def is_odd_winner(say: Speaker, card: Card, other: Card) -> bool:
    """Whether `card` loses, and `other` is not the card with which a player would try for the trick."""
    memory = say.memory
    if is_winner(say, card) or not is_winner(say, other):
        return False
    winners = [each for each in say.view.legal_cards if is_winner(say, each)]
    go_high = memory.suit[other] is memory.led and say.follower(memory.suit[other]) and not say.guards_nil
    return not memory.equal(other, (max if go_high else min)(winners, key=memory.cost))


def _is_odd_discard(say: Speaker, card: Card, other: Card) -> bool:
    """Whether `other` is of another suit than the discard `card`, and not the one that a player would throw from it."""
    memory, suit = say.memory, say.memory.suit[other]
    if is_winner(say, card) or suit in (memory.suit[card], SPADES):
        return False
    if say.guards_nil:
        return not memory.equal(other, memory.mine[suit][-1])
    return is_at_work(say) and not memory.equal(other, memory.mine[suit][0])


def _is_beside_the_point(say: Speaker, card: Card, other: Card) -> bool:
    """Whether a player would ask about some other card before `other`."""
    memory, best = say.memory, say.memory.best
    assert best
    if is_winner(say, card) or memory.suit[card] is memory.led:
        alike = is_lower(say, card, other) and is_winner(say, card) == is_winner(say, other)
        return alike and memory.above(other) > 2  # it is hardly more likely to win, now or later
    # The question about a discard is which suit, unless a ruff is tempting.
    if is_winner(say, other):
        return say.guards_nil or (best.seat is say.partner and not memory.to_play)
    return memory.suit[other] in (memory.suit[card], SPADES)


def _belies(say: Speaker, card: Card, other: Card, as_good: Card) -> bool:
    """Whether a card that is as good as the chosen one has whatever could be said against `other`."""
    suit = say.memory.suit
    if is_winner(say, as_good) != is_winner(say, card):
        return True
    if suit[as_good] is not suit[other]:
        return False
    return suit[other] is not suit[card] or is_lower(say, card, other) == is_lower(say, other, as_good)


def _unlikeness(say: Speaker, card: Card, other: Card) -> tuple[bool, bool, int]:
    """How much two cards differ in kind. There is most to learn from those that differ most."""
    memory = say.memory
    apart = abs(memory.above(card) - memory.above(other))
    return is_winner(say, card) != is_winner(say, other), memory.suit[card] is not memory.suit[other], apart


def is_thriftier(say: Speaker, cause: Cause, card: Card, other: Card) -> bool:
    """Whether `other` is a lower card that does what `card` does, for a seat that wants tricks."""
    if cause not in FOR_TRICKS or not is_lower(say, other, card) or is_winner(say, card) != is_winner(say, other):
        return False
    going_high = is_winner(say, card) and say.memory.suit[card] is say.memory.led and say.rivals_to_play
    return not going_high


def is_tempting(say: Speaker, cause: Cause, card: Card, other: Card) -> bool:
    """Whether a player would expect `other`, when only one of it and `card` beats the trick."""
    best, wins = say.memory.best, is_winner(say, card)
    assert best
    on_nil, ours = best.seat in say.memory.nils, best.seat is say.partner
    if on_nil and not say.guards_nil:
        return True
    if cause not in (*FOR_TRICKS, Cause.BREAK_NIL) or say.guards_nil:
        return wins or cause is Cause.COVER
    if wins:
        return ours or (say.partner in say.memory.to_play and say.memory.suit[card] is say.memory.led)
    return not ours or say.takes_trick(best.seat, card) < USUALLY
