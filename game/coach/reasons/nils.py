"""Why one card rather than another, for a seat that is covering its partner's nil or attacking a rival's."""

from __future__ import annotations

from functools import partial

from game.bots.standard.memory import SPADES
from game.coach.reasons.leads import merit_and_fault
from game.coach.reasons.reason import Claim
from game.coach.reasons.speaker import Speaker, one
from game.coach.reasons.throwing import is_lower, trick_is_gone
from game.engine import Card, Seat


def cover_nil(say: Speaker, bidder: Seat, card: Card, other: Card) -> str | None:
    """The tactic that makes `card` the better cover for the partner's nil, if one is known."""
    memory, best, led = say.memory, say.memory.best, say.memory.led
    if best is None or led is None:
        return _lead_to_cover(say, bidder, card, other)
    wins, other_wins = say.beats(card), say.beats(other)
    if best.seat is bidder and wins and not other_wins:
        return (
            f"cover {say.nil(bidder)}: {say.winning()} is winning, "
            f"and {say.the(card)} beats it where {say.the(other)} does not"
        )
    if best.seat is bidder:
        if not wins or not is_lower(say, card, other):
            return None
        return (
            f"{say.the(card)} is enough to beat {say.winning()}: keep {say.the(other)} to cover {say.nil(bidder)} again"
        )
    exposed = bidder in memory.to_play and not say.is_void(bidder, led)
    if exposed and wins and (not other_wins or is_lower(say, other, card)):
        if memory.suit[card] is not led:
            if other_wins:
                return None
            return (
                f"trump with {say.the(card)} to cover {say.nil(bidder)}: {say.after(bidder)}, "
                f"and after {say.the(other)} might have to beat {say.winning()}"
            )
        return (
            f"play high to cover {say.nil(bidder)}: {say.after(bidder)}, and can get under "
            f"{say.the(card)} more easily than under {say.the(other) if other_wins else say.winning()}"
        )
    # A trick that is won by choice is won for some other reason.
    by_choice = wins and not exposed and not all(map(say.beats, say.view.legal_cards))
    spare = sum(memory.above(each) == memory.above(other) for each in memory.mine[memory.suit[other]]) > 1
    if by_choice or (spare and other_wins and not wins) or not _covers_less(say, bidder, card, other):
        return None
    if bidder not in memory.to_play:
        say.note(Claim.TO_PLAY, bidder, False)
        safe = f"{say.nil(bidder)} is safe on this trick"
    elif not exposed:
        safe = f"{say.void(bidder, led)}, so {say.nil(bidder)} needs no cover here"
    elif not other_wins:
        safe = trick_is_gone(say)
    elif wins:
        safe = "the lower card should be cover enough here"
    else:
        safe = f"{say.winning()} should be cover enough here"
    return f"{safe}: spend {say.the(card)}, and keep {say.the(other)} to cover {say.who(bidder)} later"


def _covers_less(say: Speaker, bidder: Seat, card: Card, other: Card) -> bool:
    """Whether `other` is plainly the more useful card for covering later tricks."""
    memory = say.memory
    suit, kept = memory.suit[card], memory.suit[other]
    if suit is kept:
        return is_lower(say, card, other) and not (suit is not SPADES and say.is_void(bidder, suit))
    if SPADES in (suit, kept):
        return kept is SPADES
    if say.is_void(bidder, kept):
        return False
    return say.is_void(bidder, suit) or memory.above(other) + 1 < memory.above(card)


def _lead_to_cover(say: Speaker, bidder: Seat, card: Card, other: Card) -> str | None:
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


def attack_nil(say: Speaker, bidder: Seat, card: Card, other: Card) -> str | None:
    """The tactic that makes `card` the better attack on a rival's nil, if one is known."""
    memory, best, led = say.memory, say.memory.best, say.memory.led
    if best is None or led is None:
        return _lead_to_attack(say, bidder, card, other)
    wins, other_wins = say.beats(card), say.beats(other)
    if best.seat is bidder and other_wins and not wins:
        breaks = "that breaks" if not memory.to_play else "if it holds, that breaks"
        return f"leave {say.winning()} winning: {breaks} {say.nil(bidder)}, while {say.the(other)} would rescue it"
    exposed = bidder in memory.to_play and not say.is_void(bidder, led) and memory.suit[best.card] is led
    exposed = exposed and memory.above(best.card) > 0
    if exposed and other_wins and (not wins or (is_lower(say, card, other) and memory.suit[card] is led)):
        return (
            f"keep the trick low with {say.the(card)}: {say.after(bidder)} and may have to win it, "
            f"while {say.the(other)} would give {say.nil(bidder)} room to duck"
        )
    suit, kept = memory.suit[card], memory.suit[other]
    if wins != other_wins and (other_wins or exposed or best.seat is bidder or say.tentative):
        return None
    # It is no reason to throw a winner, or for a seat whose own nil keeps low cards, or with another as low.
    winner = memory.above(card) <= 1 and not wins and memory.need > 0
    spare = any(memory.below(each) == memory.below(other) for each in memory.mine[kept] if each not in (card, other))
    if (say.tentative and suit is not kept) or winner or say.guards_nil or spare:
        return None
    if say.is_void(bidder, kept) or memory.below(other) > 2 or not memory.above(other):
        return None
    if not (is_lower(say, other, card) or (suit is not kept and memory.below(card) > memory.below(other) + 1)):
        return None
    say.lower(other)
    if wins and not other_wins:
        return f"win with {say.the(card)} if you can, and keep {say.the(other)} to lead through {say.nil(bidder)}"
    return f"spend {say.the(card)} and keep {say.the(other)}: low cards are what can force {say.nil(bidder)} to win"


def _lead_to_attack(say: Speaker, bidder: Seat, card: Card, other: Card) -> str | None:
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
