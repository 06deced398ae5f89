"""The ways to divide the table into sides: two partnerships, or solo."""

from __future__ import annotations

from game.engine.seats import SEATS, TEAMS, Seat, Side


class Division:
    """One division of the four seats into sides, with tables of each seat's side and partner and each side's rivals."""

    def __init__(self, sides: tuple[Side, ...]) -> None:
        self.sides = sides
        self.side_of = {seat: side for side in sides for seat in side.seats}
        self.partners: dict[Seat, Seat | None] = {
            seat: seat.partner if seat.partner in side.seats else None for seat, side in self.side_of.items()
        }
        self.rivals = {side: sides[n + 1 :] + sides[:n] for n, side in enumerate(sides)}


DIVISIONS = {"partners": Division(TEAMS), "solo": Division(SEATS)}
