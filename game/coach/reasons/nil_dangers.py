"""Which high cards a nil may still hold, to judge by what it has played. This rules a claim out, and states no fact."""

from __future__ import annotations

from game.bots.standard.memory import SPADES
from game.coach.reasons.speaker import Speaker
from game.coach.reasons.throwing import is_lower
from game.engine import Card, Seat
from game.engine.trick import winning_play

MUCH_HIGHER = 3  # ranks, by which a card must pass a nil's discard to have surely been thrown first


def may_be_caught(say: Speaker, bidder: Seat, card: Card) -> bool:
    """Whether a nil may have nothing but higher cards to follow to a lead with."""
    if say.lacks(bidder, say.memory.suit[card]) or (bidder is say.partner and was_sent_a_lower(say, card)):
        return False
    return may_hold_above(say, bidder, card)


def is_high_cover(say: Speaker, card: Card) -> bool:
    """Whether a card is the top of its suit, or has only one above it and several under it."""
    return 3 * say.memory.above(card) <= min(say.memory.below(card), 3)


def may_hold_above(say: Speaker, bidder: Seat, card: Card, under: Card | None = None) -> bool:
    """Whether a nil may hold a higher card of this one's suit, and one that ranks `under` another if that is given."""
    higher = (each for each in say.at_a_glance().higher_out(card) if not under or is_lower(say, each, under))
    proved = bidder is say.partner and say.decides_the_cover
    return any(proved or not _would_have_shed(say, bidder, each) for each in higher)


def was_sent_a_lower(say: Speaker, card: Card) -> bool:
    """Whether the seat passed its partner a lower card of this suit, which has not been played."""
    gone = {play.card for trick in say.view.tricks for play in trick.plays}
    return any(is_lower(say, each, card) and each not in (*gone, *(say.view.hand or ())) for each in say.view.passed)


def _would_have_shed(say: Speaker, bidder: Seat, card: Card) -> bool:
    """Whether the nil has passed a lower card, or played one when it could safely have been rid of this one."""
    suit, strength = say.memory.suit, say.memory.strength
    if bidder is say.partner and any(is_lower(say, each, card) for each in say.view.received):
        return True
    for trick in say.view.tricks:
        place = [play.seat for play in trick.plays].index(bidder)
        played, led = trick.plays[place].card, suit[trick.plays[0].card]
        if not place or say.memory.beats(card, winning_play(say.rules, trick.plays[:place]).card):
            continue
        if is_lower(say, played, card):
            return True
        if led is not suit[played] and SPADES is not suit[card] and strength[card] >= strength[played] + MUCH_HIGHER:
            return True
    return False
