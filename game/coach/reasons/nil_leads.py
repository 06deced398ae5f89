"""Why one lead rather than another, for a seat that is covering its partner's nil or attacking a rival's."""

from __future__ import annotations

from functools import partial

from game.bots.standard.memory import SPADES
from game.coach.reasons.leads import merit_and_fault
from game.coach.reasons.speaker import Speaker, one
from game.coach.reasons.throwing import is_lower
from game.engine import Card, Seat


def lead_to_cover(say: Speaker, bidder: Seat, card: Card, other: Card) -> str | None:
    memory, suit = say.memory, say.memory.suit[card]
    if suit is memory.suit[other]:
        if say.is_void(bidder, suit):
            return None
        if is_lower(say, card, other) and not _is_high(bidder, say, card):
            return None
        if is_lower(say, card, other):
            return f"{say.the(card)} should be high enough for {say.nil(bidder)}: keep {say.the(other)} to cover later"
        return (
            f"lead high to cover {say.nil(bidder)}: {say.who(bidder)} can get under {say.the(card)} "
            f"more easily than under {say.the(other)}, and shed a high card too"
        )
    merits = [partial(trait, bidder) for trait in (_gives_a_discard, _shelters, _may_give_a_discard, _is_high)]
    faults = [partial(trait, bidder) for trait in (_exposes, _spends_cover)]
    return merit_and_fault(say, merits, faults, card, other)


def _gives_a_discard(bidder: Seat, say: Speaker, card: Card) -> str | None:
    suit = say.memory.suit[card]
    if not say.is_void(bidder, suit):
        return None
    return f"{say.void(bidder, suit)}, so {say.nil(bidder)} is safe and gets a free discard"


def _shelters(bidder: Seat, say: Speaker, card: Card) -> str | None:
    if say.memory.above(card) or say.is_void(bidder, say.memory.suit[card]):
        return None
    return f"{say.higher(card)}, so it covers {say.nil(bidder)} whatever {say.who(bidder)} must play"


def _may_give_a_discard(bidder: Seat, say: Speaker, card: Card) -> str | None:
    memory, suit = say.memory, say.memory.suit[card]
    if memory.above(card) or memory.unseen(suit) > 3 or say.is_void(bidder, suit):
        return None
    say.higher_out(card)
    return f"it is the top {one(suit)} and {say.out(suit)}, so {say.nil(bidder)} is safe and may get a discard"


def _is_high(bidder: Seat, say: Speaker, card: Card) -> str | None:
    memory = say.memory
    if 2 * memory.above(card) > memory.below(card) or say.is_void(bidder, memory.suit[card]):
        return None
    return f"{say.lower(card)}, so it should be high enough to cover {say.nil(bidder)}"


def _exposes(bidder: Seat, say: Speaker, card: Card) -> str | None:
    memory = say.memory
    if memory.above(card) < 2 or 2 * memory.above(card) <= memory.below(card) or say.is_void(bidder, memory.suit[card]):
        return None
    if _was_sent_a_lower(say, card):
        return None
    return f"{say.the(card)} could force {say.who(bidder)} to play over it, as {say.still_out(card)}"


def _was_sent_a_lower(say: Speaker, card: Card) -> bool:
    """Whether the seat passed its partner a lower card of this suit, which has not been played."""
    gone = {play.card for trick in say.view.tricks for play in trick.plays}
    return any(is_lower(say, each, card) and each not in (*gone, *(say.view.hand or ())) for each in say.view.passed)


def _spends_cover(bidder: Seat, say: Speaker, card: Card) -> str | None:
    if say.memory.suit[card] is SPADES:
        return f"{say.the(card)} is better kept, to rescue {say.nil(bidder)} by trumping or overtaking"
    if say.memory.above(card) > 1 or say.memory.below(card) < 3 or say.is_void(bidder, say.memory.suit[card]):
        return None
    return f"{say.the(card)} is better kept to cover {say.nil(bidder)} when the others lead that suit"


def lead_to_attack(say: Speaker, bidder: Seat, card: Card, other: Card) -> str | None:
    memory, suit = say.memory, say.memory.suit[card]
    if suit is not memory.suit[other]:
        if (
            memory.below(card) >= memory.below(other)
            and not say.is_void(bidder, memory.suit[other])
            and memory.above(other)
        ):
            return None
        faults = [partial(trait, bidder) for trait in (_lets_it_discard, _lets_it_duck)]
        return merit_and_fault(say, [partial(_is_hard_to_duck, bidder)], faults, card, other)
    if not is_lower(say, card, other) or say.is_void(bidder, suit):
        return None
    return f"lead low against {say.nil(bidder)}: {say.the(card)} is harder to duck than {say.the(other)}"


def _is_hard_to_duck(bidder: Seat, say: Speaker, card: Card) -> str | None:
    memory = say.memory
    if memory.below(card) >= memory.above(card) or memory.below(card) > 2 or say.is_void(bidder, memory.suit[card]):
        return None
    return f"{say.lower(card)}, so it is hard for {say.nil(bidder)} to duck unless someone plays higher"


def _lets_it_discard(bidder: Seat, say: Speaker, card: Card) -> str | None:
    suit = say.memory.suit[card]
    if not say.is_void(bidder, suit):
        return None
    return f"{say.the(card)} would give {say.nil(bidder)} a free discard, as {say.void(bidder, suit)}"


def _lets_it_duck(bidder: Seat, say: Speaker, card: Card) -> str | None:
    memory = say.memory
    if memory.above(card) and memory.below(card) < 4:
        return None
    why = say.lower(card) if memory.above(card) else say.higher(card)
    return f"{say.the(card)} is easy for {say.nil(bidder)} to get under, as {why}"
