"""The search's other packed values, with a name for each operation. `game.bots.card_sets` has the sets of cards.

Seats are numbered clockwise from north, and sides in the order of the rules' sides.

- A *set of seats*, or of sides, has one bit for each.
- A *tally* has four bits for each seat: the tricks that it has won.
- *Voids* have a set of seats for each suit: those who have shown that they hold none.
- A *layout* is the four hands, one after another, in one list of 16 masks.

The two innermost loops, in `playout` and `layouts`, write these operations out, since a call would cost too much.
The functions that `features` calls keep to the subset that `tools.training.to_c` translates.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from game.bots.card_sets import TRUMPS
from game.bots.expert.playout import RUFFED, SITUATION, SOLO, TABLE_NEED_SHIFT, VOIDS_AROUND
from game.engine import SEATS

SEAT_NUMBERS = {seat: number for number, seat in enumerate(SEATS)}


def team_of(seat: int) -> int:
    """The number of a seat's team."""
    return seat & 1


def partner_of(seat: int) -> int:
    """The seat across the table."""
    return seat ^ 2


def seat_after(seat: int, steps: int) -> int:
    """The seat that is `steps` places clockwise from this one."""
    return seat + steps & 3


def set_of(members: Iterable[int]) -> int:
    """Some seats, or teams, as a set."""
    return sum(1 << member for member in members)


def is_in(member: int, members: int) -> int:
    """1 if a set has this seat or team, and otherwise 0."""
    return members >> member & 1


def without_seat(seats: int, seat: int) -> int:
    """A set of seats less one."""
    return seats & ~(1 << seat)


def tricks_won(tally: int, seat: int) -> int:
    """The tricks that a tally gives to one seat."""
    return tally >> seat * 4 & 15


def with_tricks(tally: int, seat: int, tricks: int) -> int:
    """A tally in which a seat has this many more tricks."""
    return tally + (tricks << seat * 4)


def pooled(tally: int, seat: int) -> int:
    """A tally in which a seat has its partner's tricks as well as its own."""
    partner = (seat ^ 2) * 4
    tricks = tally >> partner & 15
    return tally - (tricks << partner) + (tricks << seat * 4)


def solo_needs_of(needs: Sequence[int]) -> int:
    """The tricks that each of four lone seats still needs, as `Position.solo_needs` holds them."""
    return SOLO + (sum(needs) << TABLE_NEED_SHIFT) + sum(need << seat * 4 for seat, need in enumerate(needs))


def void_seats(voids: int, suit: int) -> int:
    """The set of seats that have shown a void in a suit."""
    return voids >> suit * 4 & 15


def with_void(voids: int, suit: int, seat: int) -> int:
    """The voids, once this seat has shown one in this suit."""
    return voids | 1 << suit * 4 + seat


def voids_around(voids: int, suit: int, seat: int) -> int:
    """Who is void in a suit, as a seat sees it: 1 for its left, plus 2 for its partner, plus 4 for its right."""
    return VOIDS_AROUND[void_seats(voids, suit) * 4 + seat]


def slot(seat: int, suit: int) -> int:
    """Where a layout has a seat's mask for a suit."""
    return seat * 4 + suit


def hand_of(layout: Sequence[int], seat: int) -> Sequence[int]:
    """A seat's four masks in a layout."""
    return layout[seat * 4 : seat * 4 + 4]


def power_of(suit: int, bit: int, led: int) -> int:
    """A card's power in a trick, as in `Position.to_beat`: the highest wins, and a discard has none."""
    return bit if suit == led else bit * RUFFED if suit == TRUMPS else 0


def situation_of(place: int, winner: int, seat: int) -> int:
    """A number under 6 for a seat's place in the trick together with who is winning it."""
    return SITUATION[place * 4 + (winner - seat & 3)]
