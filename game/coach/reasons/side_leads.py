"""The merits and faults of a lead in a side suit, for a seat that wants tricks. Each is in words, or None."""

from __future__ import annotations

from game.bots.standard.memory import SPADES
from game.coach.reasons.reader import RARELY, SOMETIMES, USUALLY
from game.coach.reasons.speaker import Speaker, listed, one
from game.coach.reasons.throwing import may_win_later
from game.coach.reasons.traits import has, is_lowest, run_of, tricks_from
from game.engine import Card, Suit
from game.engine.cards import JACK

LIKELY_TRUMPED = 0.5
SLIGHT = 0.2  # of a trick, which a winner may lose by waiting and still be said to wait


def _trump_risk(say: Speaker, suit: Suit) -> float:
    rivals = (seat for seat in say.rivals_to_play if seat not in say.memory.nils and not say.lacks(seat, SPADES))
    return sum(say.memory.ruffs(seat, suit) for seat in rivals)


def _trumpers(say: Speaker, suit: Suit) -> str:
    """The rivals who may trump a suit: "Mei and Otis have no hearts"."""
    seats = [seat for seat in say.rivals_to_play if say.may_trump(seat, suit)]
    if not say.memory.unseen(suit):
        return say.out(suit)
    first, *rest = [say.void(seat, suit) for seat in seats]
    return f"{listed(map(say.who, seats))} have no {suit}" if rest else first


def only_out(say: Speaker, suit: Suit) -> str:
    """How little of a suit the others hold: "only 4 hearts are out"."""
    return f"{'only ' * (say.memory.unseen(suit) > 3)}{say.out(suit)}"


def cashes(say: Speaker, card: Card) -> str | None:
    memory, suit = say.memory, say.memory.suit[card]
    if suit is SPADES or memory.above(card) or say.trumper(suit) or _trump_risk(say, suit) > LIKELY_TRUMPED:
        return None
    if sum(say.takes_trick(seat, card) for seat in say.rules.seats_of(say.team)) < USUALLY:
        return None
    if not memory.unseen(SPADES):
        return f"{say.higher(card)} and {say.out(SPADES)}, so it wins while you have the lead"
    if all(say.is_void(seat, SPADES) for seat in say.rivals_to_play):
        for seat in say.rivals_to_play:
            say.void(seat, SPADES)
        return f"{say.higher(card)}, and {listed(map(say.who, say.rivals_to_play))} have no spades to trump it"
    if 2 * sum(not memory.above(each) for each in memory.mine[SPADES]) >= memory.unseen(SPADES):
        return None  # the seat could draw the trumps first
    if any(say.is_void(seat, suit) for seat in memory.to_play if seat not in memory.nils):
        return None  # it is too late to hurry
    if not say.is_contested(SPADES):
        return f"{say.higher(card)}, so it should win while you have the lead"
    if memory.unseen(suit) < 4 or say.fears_a_ruff(suit):
        return None  # somebody may well be void already
    if memory.unseen(suit) > 9 and [memory.above(each) for each in memory.mine[suit]] == [1, 0]:
        return None  # a bare ace and queen gain more by waiting
    if say.length(suit) == 1 and (ruff := is_single(say, card)):
        return f"{say.higher(card)}, and {ruff}"
    return f"{say.higher(card)}, and the longer it waits the likelier it is to be trumped"


def gives_a_ruff(say: Speaker, card: Card) -> str | None:
    memory, partner, suit = say.memory, say.partner, say.memory.suit[card]
    if not partner or not say.may_trump(partner, suit) or not memory.counts(partner):
        return None
    if say.takes_trick(partner, card) < SOMETIMES or (memory.above(card) and not is_lowest(say, card)):
        return None
    if (trumper := say.trumper(suit)) and trumper is memory.left and memory.unseen(suit):
        return f"{say.void(trumper, suit)}, but {say.void(partner, suit)} either and plays later, so can overtrump"
    if trumper or not memory.above(card):
        return None
    return f"{say.void(partner, suit)}, so your side may win it with a ruff"


def may_give_a_ruff(say: Speaker, card: Card) -> str | None:
    memory, partner, suit = say.memory, say.partner, say.memory.suit[card]
    if not partner or partner in memory.nils or not memory.counts(partner) or say.is_void(partner, suit):
        return None
    if memory.ruffs(partner, suit) < SOMETIMES or say.lacks(partner, SPADES) or say.trumper(suit):
        return None
    if say.lacks(memory.right, suit) and not say.lacks(memory.right, SPADES):
        return None  # the last player would overtrump
    if not memory.above(memory.mine[suit][-1]) or not is_lowest(say, card) or say.takes_trick(partner, card) < 0.4:
        return None
    if say.forecast and say.forecast.holds(partner, suit) > 1 - SOMETIMES:
        return None
    return f"{only_out(say, suit)}, so {say.who(partner)} may have none and win it with a ruff"


def forces_a_trump(say: Speaker, card: Card) -> str | None:
    suit = say.memory.suit[card]
    if not say.trumper(suit) or not say.length(SPADES) or say.higher_out(card) or not _wins_or_forces(say, card):
        return None
    if all(say.may_trump(seat, suit) for seat in say.rivals_to_play) and not say.is_solved:
        return None  # one would ruff cheaply and the other throw a loser
    if sum(say.wins_later(each, card) for each in say.memory.mine[SPADES]) < USUALLY:
        return None  # the trumps that are kept come to nothing
    return f"{_trumpers(say, suit)}, so it either wins or forces out a trump, while you keep yours"


def _ruffs_add_nothing(say: Speaker) -> bool:
    """Whether all the seat's trumps win without a ruff: each is sure, or its top ones draw the others'."""
    memory, trumps = say.memory, say.memory.mine[SPADES]
    tops = sum(not memory.above(each) for each in trumps)
    return (
        len(trumps) == memory.sure_trumps()
        or tops >= min(memory.unseen(SPADES), 4)
        or (len(trumps) > 2 and memory.above(trumps[0]) <= 1)
    )


def _has_a_void(say: Speaker) -> bool:
    """Whether the seat lacks a suit that is likely to be led."""
    return any(not say.memory.mine[suit] and say.memory.unseen(suit) > 2 for suit in Suit)


def _can_ruff_soon(say: Speaker, card: Card) -> bool:
    memory, suit = say.memory, say.memory.suit[card]
    length, trumps = say.length(suit), say.length(SPADES)
    if suit is SPADES or _ruffs_add_nothing(say) or length + trumps == memory.tricks_left:
        return False
    voids = (seat for seat in say.rivals_to_play if say.is_void(seat, suit) and seat not in memory.nils)
    if not all(say.is_void(seat, SPADES) for seat in voids):
        return False  # the seat would be overtrumped
    if trumps == 1 and _has_a_void(say):
        return False
    return memory.unseen(suit) > 2 * length + 2 and say.ruffs_later(suit, card) >= SOMETIMES


def is_single(say: Speaker, card: Card) -> str | None:
    suit = say.memory.suit[card]
    if say.length(suit) > 1 or not _can_ruff_soon(say, card):
        return None
    return f"it is your only {one(suit)}, so you can trump the next round"


def shortens(say: Speaker, card: Card) -> str | None:
    memory, suit = say.memory, say.memory.suit[card]
    if say.length(suit) != 2 or not _can_ruff_soon(say, card):
        return None
    if any(len(cards) == 1 and has(say.at_a_glance(), is_single, *cards) for cards in memory.mine.values()):
        return None  # that is truer of the singleton
    low, high = memory.mine[suit]
    above = memory.above(card)
    if (above <= 2 and memory.above(low) > above) or above > memory.above(high) <= 1:
        return None  # that is no reason to waste a card that could win
    return f"you hold only two {suit}, and once they are gone you can trump that suit"


def honour(say: Speaker, suit: Suit) -> Card | None:
    """The seat's top card of a suit, if it is not the best but has the guards to outlast those that are."""
    top = say.memory.mine[suit][-1]
    guarded = 0 < say.memory.above(top) <= min(say.guards(top), 2)
    return top if guarded and say.rules.strength(top) >= JACK and say.memory.below(top) > 2 else None


def _is_followed(say: Speaker, suit: Suit) -> bool:
    """Whether this is a side suit that nobody is expected to trump."""
    if say.partner and say.may_trump(say.partner, suit):
        return False
    ruffs = (say.lacks(seat, suit) and not say.lacks(seat, SPADES) for seat in say.rivals_to_play)
    return suit is not SPADES and not say.trumper(suit) and not any(ruffs)


def nears_a_ruff(say: Speaker, card: Card) -> str | None:
    """A loser from a short suit, when the ruff is only a chance."""
    memory, suit = say.memory, say.memory.suit[card]
    if not _is_followed(say, suit) or say.length(suit) > 2 or len(say.higher_out(memory.mine[suit][-1])) < 2:
        return None
    if _ruffs_add_nothing(say) or say.ruffs_later(suit, card) < RARELY * say.length(suit):
        return None
    if say.length(suit) == 2 and any(len(cards) == 1 for each, cards in memory.mine.items() if each is not SPADES):
        return None  # that is truer of the singleton
    if _has_a_void(say) or memory.unseen(suit) <= 2 * say.length(suit) + 2:
        return None  # the seat can ruff already, or the suit will run out first
    short = f"it is your only {one(suit)}" if say.length(suit) == 1 else f"you hold only two {suit}"
    return f"it is unlikely ever to win, and {short}, so leading it brings a ruff nearer"


def may_be_trumped(say: Speaker, card: Card) -> str | None:
    memory, suit = say.memory, say.memory.suit[card]
    seats = [seat for seat in say.rivals_to_play if say.may_trump(seat, suit)] or say.rivals_to_play
    if sum(say.takes_trick(seat, card) for seat in seats) < SOMETIMES:
        return None
    harm = "could give away a cheap ruff" if memory.above(card) else "may be trumped"
    cheap = not say.is_solved and not any(map(say.has_only_trumps, seats))
    if say.trumper(suit) and (cheap or not memory.above(card)):
        return f"{say.the(card)} {harm}, as {_trumpers(say, suit)}"
    if (
        not memory.above(card)
        and _trump_risk(say, suit) > LIKELY_TRUMPED
        and say.takes_trick(say.seat, card) < 1 - RARELY
    ):
        return f"{say.the(card)} {harm}, as {only_out(say, suit)}"
    return None


def can_wait(first: Card, say: Speaker, card: Card) -> str | None:
    """A top card that loses little if `first` is led before it."""
    memory, suit = say.memory, say.memory.suit[card]
    if suit is SPADES or memory.above(card) or not memory.unseen(suit) or card == first or memory.need == 1:
        return None
    kept = tricks_from(say, card, first)
    if kept < USUALLY or kept < tricks_from(say, card, card) - SLIGHT:
        return None
    say.higher_out(card)
    second = next((each for each in memory.mine[suit][::-1] if memory.above(each) == 1), None)
    if (
        second
        and len(run_of(say, card)) == 1
        and memory.unseen(suit) > 6
        and may_win_later(say, second, first, SOMETIMES)
    ):
        return f"{say.cards([card, second])} may both win if someone else leads the suit, as {say.still_out(second)}"
    if memory.unseen(suit) > 7 and say.length(suit) < 5:
        return f"{say.the(card)} can wait to get you the lead back: {say.out(suit)}, so a ruff is not yet likely"
    if not say.is_contested(SPADES):
        return f"{say.the(card)} can wait to get you the lead back"
    return None


def exposes_an_honour(first: Card, say: Speaker, card: Card) -> str | None:
    """A lead from a suit whose top card takes more if `first` is led."""
    as_exposed = say.memory.above(first) == 1 and not run_of(say, first)[1:]
    if as_exposed or not (top := lone_honour(say, say.memory.suit[card])):
        return None
    if tricks_from(say, top, first) < max(SOMETIMES, min(tricks_from(say, top, card), 1)):
        return None
    return f"your {top.name} does better if someone else leads {say.memory.suit[card]}, as {say.still_out(top)}"


def lone_honour(say: Speaker, suit: Suit) -> Card | None:
    """An `honour` of a side suit that has too few equals to drive out the higher cards."""
    top = honour(say, suit)
    if suit is SPADES or not top or len(run_of(say, top)) > say.memory.above(top) or not say.follower(suit):
        return None
    return top if _is_followed(say, suit) else None


def underleads(say: Speaker, card: Card) -> str | None:
    memory, suit = say.memory, say.memory.suit[card]
    top = memory.mine[suit][-1]
    if suit is SPADES or memory.above(top) or not memory.above(card) or not memory.unseen(SPADES) or say.trumper(suit):
        return None
    if say.is_running_out(suit) or (say.partner and say.may_trump(say.partner, suit)):
        return None
    say.higher_out(top)
    return f"leading {say.the(card)} uses up a round in which your {say.rank(top)} could win"


def wins_or_costs_a_trump(say: Speaker, card: Card) -> str | None:
    suit = say.memory.suit[card]
    if suit is SPADES or say.higher_out(card) or not _wins_or_forces(say, card):
        return None
    if not say.trumper(suit) and _trump_risk(say, suit) <= SOMETIMES:
        return None
    risk = _trumpers(say, suit) if say.trumper(suit) else only_out(say, suit)
    top = f"it is the top {one(suit)} and " if say.memory.unseen(suit) else ""
    return f"{top}{risk}, so it either wins or forces out a trump"


def _wins_or_forces(say: Speaker, card: Card) -> bool:
    """Whether a top card may win, and else costs a rival a trump while there is time for that to matter."""
    if say.partner and USUALLY <= say.takes_trick(say.partner, card) < 1:
        return False
    if any(say.shortfall(side) == 1 for side in say.rules.rivals(say.team)):
        return False  # a ruff would make their contract
    return say.memory.tricks_left > max(2, say.memory.need) and say.takes_trick(say.seat, card) >= SOMETIMES
