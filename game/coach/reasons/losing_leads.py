"""Why one lead rather than another, for a seat that wants no more tricks: to keep its nil, or to avoid bags."""

from __future__ import annotations

from functools import partial

from game.bots.standard.memory import SPADES
from game.coach.reasons.reader import RARELY, SOMETIMES, USUALLY
from game.coach.reasons.speaker import Speaker, one
from game.coach.reasons.throwing import is_lower
from game.coach.reasons.traits import Trait, Traits, has, is_lowest, merit_and_fault, run_of, tricks_from
from game.engine import Card


def lead_to_lose(say: Speaker, card: Card, other: Card) -> str | None:
    """The tactic that makes `card` the better lead for losing tricks, if one is known."""
    memory, suit = say.memory, say.memory.suit[card]
    exits = memory.above(other) > 0 and memory.tricks_left > memory.sure_trumps() + 1 and memory.unseen(SPADES) > 0
    if suit is SPADES and not memory.above(card) and exits and not say.guards_nil and not say.tentative:
        cash = f"lead {say.the(card)}: it wins whenever you play it, as {say.higher(card)}"
        return f"{cash}. Cash it while you still have {say.the(other)} to get off lead with"
    if suit is memory.suit[other] and is_lower(say, card, other):
        if not is_lowest(say, card) or not say.holder(suit):
            return None
        if not say.exceeds(say.takes_trick(say.seat, other), say.takes_trick(say.seat, card)):
            return None
        say.higher_out(other)
        return f"lead {say.the(card)}: {say.higher(card)}, so it is easier to overtake than {say.the(other)}"
    if words := merit_and_fault(say, losing_traits(say, card, other), card, other):
        return words
    only_exit = suit is memory.suit[other] and not run_of(say, other)[1:]
    if only_exit and _seldom_wins(say, card) and (merit := _can_be_beaten(say, card)):
        return f"lead {say.the(card)}: {merit}. Keep {say.the(other)} to duck with"
    if memory.above(card) > memory.above(other) > 0 and say.takes_trick(say.seat, card) < say.takes_trick(
        say.seat, other
    ):
        return (
            f"lead {say.the(card)}: {say.higher(card)}, so it is likelier to lose than {say.the(other)}, "
            f"where {say.higher(other)}"
        )
    return None


def losing_traits(say: Speaker, card: Card, other: Card) -> Traits:
    """What can be said of two leads, for losing tricks."""
    faults: tuple[Trait, ...] = (partial(_would_win, card), _can_be_ducked, partial(_is_an_exit, card))
    other_is_as_low = say.memory.above(other) > 0 and say.memory.below(other) <= say.memory.below(card)
    low = [] if other_is_as_low else [_gets_off_lead]
    excuses = [*[_gets_off_lead] * (say.memory.below(other) >= say.memory.below(card)), _can_be_beaten]
    if say.guards_nil:
        return Traits((*low, _empties_a_suit), excuses, faults)
    merits: tuple[Trait, ...] = (*low, _gets_trumped, _takes_what_is_needed)
    return Traits((partial(_sheds_a_trump, other), *merits), excuses, faults)


def _seldom_wins(say: Speaker, card: Card) -> bool:
    return not (SOMETIMES if say.guards_nil else USUALLY) < say.takes_trick(say.seat, card) < 1


def _gets_off_lead(say: Speaker, card: Card) -> str | None:
    memory, suit = say.memory, say.memory.suit[card]
    if memory.below(card) > 2 or memory.above(card) <= memory.below(card) or not say.holder(suit):
        return None
    takers = memory.to_play if say.guards_nil else say.rivals_to_play
    if sum(say.takes_trick(seat, card) for seat in takers) < USUALLY:
        return None
    if memory.unseen(suit) < 3 and not say.guards_nil and suit is not SPADES and say.is_contested(SPADES):
        return None  # with so few out, it is not their rank that takes it
    say.higher_out(card)
    return f"{say.lower(card)}, so someone is likely to have to beat it"


def _gets_trumped(say: Speaker, card: Card) -> str | None:
    suit = say.memory.suit[card]
    if not (trumper := say.trumper(suit)) or say.memory.tricks_left < 3:
        return None
    if 0 < say.need(say.rules.team(trumper)) <= say.memory.tricks_left and say.takes_trick(trumper, card) >= USUALLY:
        return f"{say.void(trumper, suit)} and still wants tricks, so may trump it"
    return None


def _takes_what_is_needed(say: Speaker, card: Card) -> str | None:
    memory, suit = say.memory, say.memory.suit[card]
    if memory.above(card) or say.trumper(suit) or not 0 < memory.need <= memory.tricks_left:
        return None
    if not memory.counts(say.seat) or suit is SPADES or memory.need <= memory.sure_trumps():
        return None
    if say.takes_trick(say.seat, card) < USUALLY:
        return None
    say.need(say.team)
    return f"{say.higher(card)}, so it can win a trick that you need, and your losers stay for later"


def _sheds_a_trump(instead: Card, say: Speaker, card: Card) -> str | None:
    memory = say.memory
    if memory.suit[card] is not SPADES or not memory.above(card) or not say.holder(SPADES):
        return None
    if memory.suit[instead] is SPADES or not _seldom_wins(say, card):
        return None
    if tricks_from(say, card, instead) < SOMETIMES:
        return None
    return f"{say.still_out(card)} to beat it now, while a trump that you keep may be forced to win later"


def _empties_a_suit(say: Speaker, card: Card) -> str | None:
    memory, suit = say.memory, say.memory.suit[card]
    if suit is SPADES or len(memory.mine[suit]) > 1 or memory.unseen(suit) < 4 or memory.tricks_left < 4:
        return None
    if not has(say, _can_be_beaten, card):
        return None
    others = [cards[-1] for each, cards in memory.mine.items() if cards and each not in (suit, SPADES)]
    if not any(memory.below(each) > memory.above(each) for each in others):
        return None
    say.length(suit)
    return f"it is your only {one(suit)}, so you can throw high cards when {suit} are led again"


def _can_be_beaten(say: Speaker, card: Card) -> str | None:
    if not say.memory.above(card) or not say.holder(say.memory.suit[card]) or not _seldom_wins(say, card):
        return None
    if say.guards_nil and (say.memory.below(card) > say.memory.above(card) or say.guards(card) > 2):
        return None  # the others would duck, or it is in no danger where it is
    if say.memory.below(card) <= 1 or card not in run_of(say, say.memory.mine[say.memory.suit[card]][-1]):
        return (
            f"it is likely to lose, as {say.still_out(card)}"
            if say.memory.above(card) > 2 * say.memory.below(card)
            else None
        )
    if len(run_of(say, card)) > say.memory.above(card):
        return None  # that would make winners of its equals
    return f"get rid of it while {say.still_out(card)} to beat it"


def _would_win(first: Card, say: Speaker, card: Card) -> str | None:
    memory, suit = say.memory, say.memory.suit[card]
    if memory.above(card):
        return None
    if suit is SPADES and memory.tricks_left == 2:
        return None  # it takes one of the two tricks in either order
    if suit is SPADES:
        return f"{say.the(card)} would only leave you on lead, as {say.higher(card)}"
    if say.takes_trick(say.seat, card) < RARELY:
        waits = not memory.unseen(suit) and say.wins_later(card, first) < SOMETIMES
        return f"{say.out(suit)}, so {say.the(card)} can wait: it cannot win unless you lead it" if waits else None
    if not say.guards_nil and say.takes_trick(say.seat, card) < USUALLY:
        return None
    if memory.unseen(SPADES) and not memory.unseen(suit):
        return f"{say.out(suit)}, so the others could throw losers and leave {say.the(card)} to win"
    return f"{say.the(card)} would win{' unless it is trumped' * bool(memory.unseen(SPADES))}, as {say.higher(card)}"


def _can_be_ducked(say: Speaker, card: Card) -> str | None:
    memory = say.memory
    if memory.suit[card] is SPADES or memory.below(card) < 3 or not 0 < memory.above(card) < memory.below(card):
        return None
    if say.takes_trick(say.seat, card) < (RARELY if say.guards_nil else SOMETIMES):
        return None
    return f"{say.the(card)} is easy to duck, as {say.lower(card)}"


def _is_an_exit(first: Card, say: Speaker, card: Card) -> str | None:
    memory = say.memory
    if memory.below(card) > 1 or memory.above(card) <= memory.below(card) or memory.tricks_left < 3:
        return None
    if memory.below(first) <= memory.below(card) and not run_of(say, first)[1:]:
        return None  # that is as true of the card led
    if run_of(say, card)[1:] or SOMETIMES < say.wins_later(card, first) < 1 or not say.holder(memory.suit[card]):
        return None
    return f"{say.the(card)} is worth keeping to lose a later trick, as {say.lower(card)}"
