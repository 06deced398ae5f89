"""Why one card rather than another, for a seat that is covering its partner's nil or attacking a rival's."""

from __future__ import annotations

from game.bots.standard.memory import SPADES
from game.coach.reasons.nil_leads import lead_to_attack, lead_to_cover
from game.coach.reasons.reason import Claim
from game.coach.reasons.speaker import USUALLY, Speaker
from game.coach.reasons.throwing import is_lower, trick_is_gone
from game.engine import Card, Seat


def is_exposed(say: Speaker, bidder: Seat) -> bool:
    """Whether a nil has yet to play, and may be forced over the card that is winning."""
    memory, best, led = say.memory, say.memory.best, say.memory.led
    if best is None or led is None or bidder not in memory.to_play or say.is_void(bidder, led):
        return False
    return memory.suit[best.card] is led and memory.above(best.card) > 0


def neglects_a_nil(say: Speaker, card: Card, other: Card) -> bool:
    """Whether a card does worse by a nil on this trick than the other would, so that no stock reason excuses it."""
    memory, best = say.memory, say.memory.best
    if best is None:
        return False
    wins, other_wins = memory.beats(card, best.card), memory.beats(other, best.card)
    if best.seat in memory.nils and wins != other_wins:
        return other_wins if best.seat is say.partner else wins and say.tentative
    if not say.partner or say.partner not in memory.nils or not is_exposed(say, say.partner):
        return False
    return other_wins and (not wins or (is_lower(say, card, other) and memory.suit[card] is memory.led))


def cover_nil(say: Speaker, bidder: Seat, card: Card, other: Card) -> str | None:
    """The tactic that makes `card` the better cover for the partner's nil, if one is known."""
    memory, best, led = say.memory, say.memory.best, say.memory.led
    if best is None or led is None:
        return lead_to_cover(say, bidder, card, other)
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
    exposed = is_exposed(say, bidder)
    if exposed and wins and (not other_wins or is_lower(say, other, card)):
        return _rise_to_cover(say, bidder, card, other if other_wins else best.card, other)
    # A trick that is won by choice is won for some other reason.
    by_choice = wins and not exposed and not all(map(say.beats, say.view.legal_cards))
    spare = sum(memory.above(each) == memory.above(other) for each in memory.mine[memory.suit[other]]) > 1
    if (
        by_choice
        or (spare and say.tentative and not is_lower(say, card, other))
        or not _covers_less(say, bidder, card, other)
    ):
        return None
    if not (safe := _needs_no_more(say, bidder, card, other)):
        return None
    spend = "" if wins and bidder in memory.to_play and not say.is_void(bidder, led) else f"spend {say.the(card)}, and "
    if memory.suit[other] is not SPADES and memory.below(other) < memory.above(other):
        return f"{safe}: {spend}keep {say.the(other)}, which is a little better cover for {say.who(bidder)} later"
    return f"{safe}: {spend}keep {say.the(other)} to cover {say.who(bidder)} later"


def _rise_to_cover(say: Speaker, bidder: Seat, card: Card, top: Card, other: Card) -> str | None:
    """Why to raise the trick in front of the partner's nil. `top` would be winning it after `other`."""
    memory = say.memory
    if memory.suit[card] is not memory.led:
        if top == other:
            return None
        return (
            f"trump with {say.the(card)} to cover {say.nil(bidder)}: {say.after(bidder)}, "
            f"and after {say.the(other)} might have to beat {say.winning()}"
        )
    if memory.above(card) == memory.above(top) or say.takes_trick(bidder, card) > say.takes_trick(bidder, other):
        return None
    return (
        f"play high to cover {say.nil(bidder)}: {say.after(bidder)}, and can get under "
        f"{say.the(card)} more easily than under {say.the(other) if top == other else say.winning()}"
    )


def _needs_no_more(say: Speaker, bidder: Seat, card: Card, other: Card) -> str | None:
    """Why `other` is not needed to cover the partner's nil on this trick."""
    memory, best, led = say.memory, say.memory.best, say.memory.led or SPADES
    assert best
    if bidder not in memory.to_play:
        say.note(Claim.TO_PLAY, bidder, False)
        return f"{say.nil(bidder)} is safe on this trick"
    if not say.beats(other):
        return trick_is_gone(say)
    if say.is_void(bidder, led):
        return f"{say.void(bidder, led)}, so {say.nil(bidder)} needs no cover here"
    top = card if say.beats(card) else best.card
    words = say.the(card) if top == card else say.winning()
    if memory.suit[top] is not led or not memory.above(top):
        return f"{words} should be cover enough here"
    if not say.seldom_takes(bidder, card) or memory.below(top) <= memory.above(top):
        return None
    return f"{words} should be cover enough here, as {say.lower(top)}"


def _covers_less(say: Speaker, bidder: Seat, card: Card, other: Card) -> bool:
    """Whether `other` is plainly the more useful card for covering later tricks."""
    memory = say.memory
    suit, kept = memory.suit[card], memory.suit[other]
    if suit is kept:
        return is_lower(say, card, other) and not say.lacks(bidder, suit)
    if SPADES in (suit, kept):
        return kept is SPADES
    if say.lacks(bidder, kept):
        return False
    return say.is_void(bidder, suit) or memory.above(other) + 1 < memory.above(card)


def attack_nil(say: Speaker, bidder: Seat, card: Card, other: Card) -> str | None:
    """The tactic that makes `card` the better attack on a rival's nil, if one is known."""
    memory, best, led = say.memory, say.memory.best, say.memory.led
    if best is None or led is None:
        return lead_to_attack(say, bidder, card, other)
    wins, other_wins = say.beats(card), say.beats(other)
    if best.seat is bidder and other_wins and not wins:
        breaks = "that breaks" if not memory.to_play else "if it holds, that breaks"
        return f"leave {say.winning()} winning: {breaks} {say.nil(bidder)}, while {say.the(other)} would rescue it"
    exposed = is_exposed(say, bidder)
    if exposed and other_wins and (not wins or (is_lower(say, card, other) and memory.suit[card] is led)):
        if not say.exceeds(say.takes_trick(bidder, card), say.takes_trick(bidder, other)):
            return None
        duck = "keep the trick low with" if memory.suit[card] is led else f"leave {say.winning()} winning and throw"
        return (
            f"{duck} {say.the(card)}: {say.after(bidder)} and may have to win it, "
            f"while {say.the(other)} would give {say.nil(bidder)} room to duck"
        )
    suit, kept = memory.suit[card], memory.suit[other]
    if wins != other_wins and (other_wins or exposed or best.seat is bidder or say.tentative):
        return None
    # It is no reason to throw a winner, or for a seat whose own nil keeps low cards, or with another as low.
    winner = memory.above(card) <= 1 and not wins and memory.need > 0
    spare = any(memory.below(each) <= memory.below(other) for each in memory.mine[kept] if each not in (card, other))
    if (say.tentative and (suit is not kept or memory.tricks_left <= 4)) or winner or say.guards_nil or spare:
        return None
    if suit is SPADES and kept is not SPADES and not wins:
        return None
    low = memory.below(other) <= (min(3, memory.above(other)) if say.tentative else memory.above(other) + 2)
    if say.lacks(bidder, kept) or not low or not memory.above(other):
        return None
    if not (is_lower(say, other, card) or (suit is not kept and memory.below(card) > memory.below(other) + 1)):
        return None
    say.lower(other)
    if wins and not other_wins:
        if say.takes_trick(say.seat, card) < USUALLY:
            return None
        return f"go for the lead with {say.the(card)}, and keep {say.the(other)} to lead through {say.nil(bidder)}"
    spend = f"spend {say.the(card)} and keep {say.the(other)}"
    why = f"the lower the card, the likelier it is to force {say.nil(bidder)} to win a later trick"
    return f"both cards beat {say.winning()}, so {spend}: {why}" if wins else f"{trick_is_gone(say)}, so {spend}: {why}"
