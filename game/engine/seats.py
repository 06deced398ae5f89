"""The four seats and the two teams."""

from __future__ import annotations

from enum import StrEnum


class Seat(StrEnum):
    NORTH = "north"
    EAST = "east"
    SOUTH = "south"
    WEST = "west"

    left: Seat  # the next seat clockwise
    partner: Seat
    right: Seat

    def clockwise(self) -> tuple[Seat, ...]:
        """All four seats, starting with this one."""
        return _CLOCKWISE[self]


class Team(StrEnum):
    NS = "ns"
    EW = "ew"

    other: Team
    seats: tuple[Seat, Seat]


SEATS = tuple(Seat)
TEAMS = tuple(Team)
_CLOCKWISE = {seat: SEATS[n:] + SEATS[:n] for n, seat in enumerate(SEATS)}

# Plain attributes, since every move reads several and a property costs a call.
for _seat in SEATS:
    _, _seat.left, _seat.partner, _seat.right = _CLOCKWISE[_seat]
Team.NS.other, Team.NS.seats = Team.EW, (Seat.NORTH, Seat.SOUTH)
Team.EW.other, Team.EW.seats = Team.NS, (Seat.EAST, Seat.WEST)
