"""Why one lead rather than another, for a seat that wants no more tricks: to keep its nil, or to avoid bags."""

from __future__ import annotations

from game.bots.standard.memory import SPADES
from game.coach.reasons.leads import merit_and_fault
from game.coach.reasons.speaker import RARELY, Speaker, one
from game.coach.reasons.throwing import is_lower
from game.engine import Card


def lead_to_lose(say: Speaker, card: Card, other: Card) -> str | None:
    """The tactic that makes `card` the better lead for losing tricks, if one is known."""
    memory, suit = say.memory, say.memory.suit[card]
    if suit is not memory.suit[other]:
        return merit_and_fault(say, _NIL_MERITS if say.guards_nil else _MERITS, _FAULTS, card, other)
    if is_lower(say, card, other):
        say.higher_out(other)
        return f"lead {say.the(card)}: {say.higher(card)}, so it is easier to overtake than {say.the(other)}"
    if say.guards_nil:
        return None
    if merit := _gets_trumped(say, card):
        return f"lead {say.the(card)}: {merit}. Keep {say.the(other)} to duck with later"
    if memory.above(card):
        return f"lead {say.the(card)} while {say.still_out(card)} to beat it, and keep {say.the(other)} to duck with"
    if memory.need > 0:
        say.need(say.team)
        return f"go for a trick that you need with {say.the(card)}, and keep {say.the(other)} to get off lead later"
    return None


def _gets_off_lead(say: Speaker, card: Card) -> str | None:
    memory, suit = say.memory, say.memory.suit[card]
    if memory.below(card) > 1 or memory.above(card) <= memory.below(card) or not say.holder(suit):
        return None
    say.higher_out(card)
    return f"{say.lower(card)}, so someone is likely to have to beat it"


def _gets_trumped(say: Speaker, card: Card) -> str | None:
    suit = say.memory.suit[card]
    trumper = say.trumper(suit)
    if not trumper or not say.need(say.rules.team(trumper)):
        return None
    return f"{say.void(trumper, suit)} and still wants tricks, so may trump it"


def _takes_what_is_needed(say: Speaker, card: Card) -> str | None:
    memory, suit = say.memory, say.memory.suit[card]
    if memory.above(card) or memory.need <= memory.sure_trumps() or say.trumper(suit):
        return None
    say.need(say.team)
    return f"{say.higher(card)}, so it can win a trick that you need, and your losers stay for later"


def _sheds_a_trump(say: Speaker, card: Card) -> str | None:
    if say.memory.suit[card] is not SPADES or not say.memory.above(card) or not say.follower(SPADES):
        return None
    return f"{say.still_out(card)} to beat it now, while later it could win a trick that you do not want"


def _empties_a_suit(say: Speaker, card: Card) -> str | None:
    memory, suit = say.memory, say.memory.suit[card]
    if suit is SPADES or len(memory.mine[suit]) > 1 or memory.unseen(suit) < 4 or memory.tricks_left < 4:
        return None
    say.length(suit)
    return f"it is your only {one(suit)}, so you can throw high cards when {suit} are led again"


def _can_be_beaten(say: Speaker, card: Card) -> str | None:
    if not say.memory.above(card) or not say.follower(say.memory.suit[card]):
        return None
    return f"it can lose the lead, as {say.still_out(card)}"


def _would_win(say: Speaker, card: Card) -> str | None:
    memory, suit = say.memory, say.memory.suit[card]
    if memory.above(card):
        return None
    if say.takes_trick(say.seat, card) < RARELY:
        return None if memory.unseen(suit) else f"{say.out(suit)}, so {say.the(card)} can wait to be trumped later"
    if suit is not SPADES and memory.unseen(SPADES) and not memory.unseen(suit):
        return f"{say.out(suit)}, so the others could throw losers and leave {say.the(card)} to win"
    unless = "" if suit is SPADES or not memory.unseen(SPADES) else " unless it is trumped"
    return f"{say.the(card)} would win{unless}, as {say.higher(card) if memory.unseen(suit) else say.out(suit)}"


def _can_be_ducked(say: Speaker, card: Card) -> str | None:
    if say.memory.below(card) < 3 or say.memory.below(card) <= say.memory.above(card):
        return None
    return f"{say.the(card)} is easy to duck, as {say.lower(card)}"


def _is_an_exit(say: Speaker, card: Card) -> str | None:
    memory = say.memory
    if say.guards_nil or memory.below(card) > 1 or memory.above(card) < 2 or memory.tricks_left < 3:
        return None
    return f"{say.the(card)} is worth keeping to lose a later trick, as {say.lower(card)}"


_NIL_MERITS = (_gets_off_lead, _can_be_beaten)
_MERITS = (_gets_off_lead, _gets_trumped, _takes_what_is_needed, _sheds_a_trump, _empties_a_suit, _can_be_beaten)
_FAULTS = (_would_win, _can_be_ducked, _is_an_exit)
