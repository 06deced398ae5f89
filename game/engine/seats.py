"""The four seats, the two teams, and the sides that score."""

from __future__ import annotations

from enum import StrEnum

from game.engine.errors import InvalidRecord, quoted


class Seat(StrEnum):
    """One of the four places at the table, in clockwise order."""

    NORTH = "north"
    EAST = "east"
    SOUTH = "south"
    WEST = "west"

    left: Seat  # the next seat clockwise
    partner: Seat
    right: Seat
    seats: tuple[Seat]  # as a side of its own, in solo

    def clockwise(self) -> tuple[Seat, ...]:
        """All four seats, starting with this one."""
        return _CLOCKWISE[self]


class Team(StrEnum):
    """One of the two partnerships. To learn a game's sides, ask its `Rules`."""

    NS = "ns"
    EW = "ew"

    other: Team
    seats: tuple[Seat, Seat]


# Who scores: a partnership, or in solo a single seat.
Side = Team | Seat

SEATS = tuple(Seat)
TEAMS = tuple(Team)
_CLOCKWISE = {seat: SEATS[n:] + SEATS[:n] for n, seat in enumerate(SEATS)}
_BY_NAME = {name: seat for seat in SEATS for name in (seat.value, seat[0])}

# Plain attributes, since every move reads several and a property costs a call.
for _seat in SEATS:
    _, _seat.left, _seat.partner, _seat.right = _CLOCKWISE[_seat]
    _seat.seats = (_seat,)
Team.NS.other, Team.NS.seats = Team.EW, (Seat.NORTH, Seat.SOUTH)
Team.EW.other, Team.EW.seats = Team.NS, (Seat.EAST, Seat.WEST)


def is_seat(text: str) -> bool:
    """Whether `parse_seat` can read the text."""
    return text.strip().lower() in _BY_NAME


def parse_seat(text: str) -> Seat:
    """Read a seat's name or its initial, in any letter case."""
    seat = _BY_NAME.get(text.strip().lower())
    if seat is None:
        raise InvalidRecord(f"{quoted(text)} is not a seat (north, east, south or west, or N, E, S or W)")
    return seat
