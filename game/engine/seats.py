"""The four seats and the two teams."""

from __future__ import annotations

from enum import StrEnum


class Seat(StrEnum):
    NORTH = "north"
    EAST = "east"
    SOUTH = "south"
    WEST = "west"

    @property
    def left(self) -> Seat:
        """The next seat clockwise."""
        return _CLOCKWISE[self][1]

    @property
    def partner(self) -> Seat:
        return _CLOCKWISE[self][2]

    @property
    def right(self) -> Seat:
        return _CLOCKWISE[self][3]

    def clockwise(self) -> tuple[Seat, ...]:
        """All four seats, starting with this one."""
        return _CLOCKWISE[self]


class Team(StrEnum):
    NS = "ns"
    EW = "ew"

    @property
    def other(self) -> Team:
        return Team.EW if self is Team.NS else Team.NS

    @property
    def seats(self) -> tuple[Seat, Seat]:
        return (Seat.NORTH, Seat.SOUTH) if self is Team.NS else (Seat.EAST, Seat.WEST)


SEATS = tuple(Seat)
TEAMS = tuple(Team)
_CLOCKWISE = {seat: SEATS[n:] + SEATS[:n] for n, seat in enumerate(SEATS)}
