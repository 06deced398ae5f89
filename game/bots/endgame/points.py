"""What each tally is worth to a seat in points, without the expert's model of the rest of the game."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import lru_cache, partial
from operator import sub

from game.engine import SEATS, Bid, Rules, View
from game.engine.endings import boston, game_winner
from game.engine.scoring import TeamScore, score_team, team_order

GAME_WORTH = 300  # points, beyond the hand's own, to the side that wins the game with it
BAG_SHARE = 0.8  # of its part of the penalty, which the game may end before


class Lookup(dict[int, int]):
    """A mapping that asks a function for each value, once."""

    def __init__(self, function: Callable[[int], int]) -> None:
        self._function = function

    def __missing__(self, key: int) -> int:
        value = self[key] = self._function(key)
        return value


def opposed(worth: Callable[[int], int], seat: int) -> list[Mapping[int, int]]:
    """The four seats' worths in a game of partners, from one seat's."""
    ours = Lookup(worth)
    theirs = Lookup(lambda tally: -ours[tally])
    return [theirs, ours, theirs, ours] if seat & 1 else [ours, theirs, ours, theirs]


@lru_cache(maxsize=8)
def _scorer(rules: Rules) -> Callable[[tuple[Bid, ...], tuple[int, ...], int, bool], tuple[TeamScore, int]]:
    """A cached function for a side's score, and for its worth in hundredths once its bags are charged."""
    bag = BAG_SHARE * rules.bag_penalty / rules.bag_limit if rules.bag_limit else 0

    @lru_cache(maxsize=4096)
    def scored(bids: tuple[Bid, ...], tricks: tuple[int, ...], bags: int, called: bool) -> tuple[TeamScore, int]:
        score = score_team(rules, bids, tricks, bags, called)
        return score, round(100 * (score.total - bag * (score.bags_after - bags)))

    return scored


class HandPoints:
    """Scores the tallies that a hand can end in. Worths are in hundredths of a point."""

    def __init__(self, view: View) -> None:
        rules = view.rules
        self._view, self._scored, self._sides = view, _scorer(rules), rules.teams
        orders = [team_order(rules, view.dealer, side) for side in self._sides]
        self._bids = [tuple([view.bids[seat] for seat in seats if view.bids]) for seats in orders]
        self._shifts = [[SEATS.index(seat) * 4 for seat in seats] for seats in orders]
        self._known: dict[int, list[int]] = {}

    def worths(self) -> list[Mapping[int, int]]:
        """Each seat's worths, for the solver: a team's margin, or in solo a seat's own points."""
        if len(self._sides) == 2:
            return opposed(lambda tally: sub(*self._points(tally)), 0)
        return [Lookup(partial(self._own, seat)) for seat in range(4)]

    def _own(self, seat: int, tally: int) -> int:
        return self._points(tally)[seat]

    def _points(self, tally: int) -> list[int]:
        if points := self._known.get(tally):
            return points
        view, sides = self._view, self._sides
        points, scores, sets = [], {}, dict(view.sets)
        for side, bids, shifts in zip(sides, self._bids, self._shifts, strict=True):
            tricks = tuple([tally >> shift & 15 for shift in shifts])
            score, worth = self._scored(bids, tricks, view.bags[side], side in view.blind_calls)
            points.append(worth)
            scores[side] = view.scores[side] + score.total
            if sets:
                sets[side] += score.missed
        sweep = None
        if view.rules.boston_wins:
            sweep = boston(view.rules, {seat: tally >> number * 4 & 15 for number, seat in enumerate(SEATS)})
        if winner := game_winner(view.rules, scores, view.hand_number, sets, sweep):
            points[sides.index(winner)] += 100 * GAME_WORTH
        self._known[tally] = points
        return points
