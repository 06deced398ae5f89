"""The sides in order of their scores, as a scoreboard or an end screen ranks them."""

from __future__ import annotations

from typing import NamedTuple

from game.engine import Side, View
from game.text.names import SEAT_NAMES, Names, team_names

_PLACES = ("1st", "2nd", "3rd", "4th")


class Rank(NamedTuple):
    """One side's row of a ranking. Sides with equal scores share a place."""

    side: Side
    name: str
    score: int
    place: int  # from 1

    @property
    def place_name(self) -> str:
        """The place in words: "2nd"."""
        return _PLACES[self.place - 1]


def ranking(view: View, names: Names = SEAT_NAMES) -> list[Rank]:
    """The sides, best first. The winner leads whatever the scores, as after a Boston or a concession."""
    called = team_names(view, names)
    merit = {side: (side is view.winner, view.scores[side]) for side in called}
    return [
        Rank(side, called[side], view.scores[side], 1 + sum(other > merit[side] for other in merit.values()))
        for side in sorted(called, key=merit.__getitem__, reverse=True)
    ]
