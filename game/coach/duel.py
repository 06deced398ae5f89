"""Two choices played out on the same layouts, for a closer price than the expert needs to choose between them."""

from __future__ import annotations

from collections.abc import Callable
from itertools import islice
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from game.bots.search.decision import options_for, seeded_layouts
from game.bots.search.outlook import Outlook
from game.coach.job import Cancelled
from game.engine import Action, View

# Each layout is much like the last, so the error is taken between rounds and not between layouts.
ROUNDS = 12
MOST_ROUNDS = 4 * ROUNDS
LEAST_COST = 4.0  # points; the playouts' own imperfect play can account for less
SURE = 2.5  # standard errors


class Gap(NamedTuple):
    """How far one choice falls below another."""

    points: float
    error: float  # the standard error of `points`
    win_chance: float

    @property
    def is_clear(self) -> bool:
        """Giving up points for a better chance of the game is no mistake."""
        return self.points >= max(LEAST_COST, SURE * self.error) and self.win_chance >= 0


def duel(view: View, played: Action, better: Action, seed: int, playouts: int, cancelled: Callable[[], bool]) -> Gap:
    """Spends about `playouts`, and up to four times as many on a gap that may or may not be worth a mention."""
    options = options_for(view, Outlook(view, for_points=True), [played, better])
    ours, best = (next(option for option in options if action in option.actions) for action in (played, better))
    layouts, size = seeded_layouts(view, seed), max(1, playouts // (2 * ROUNDS))
    points: list[float] = []
    chances: list[float] = []
    while True:
        pairs = []
        for layout in islice(layouts, size):
            if cancelled():
                raise Cancelled
            pairs.append((ours.trial(layout), best.trial(layout)))
        points.append((fmean(b.points - o.points for o, b in pairs) + best.head_start - ours.head_start) / 100)
        chances.append(fmean(b.win_chance - o.win_chance for o, b in pairs))
        if len(points) < 2:
            continue
        gap = Gap(fmean(points), stdev(points) / sqrt(len(points)), fmean(chances))
        too_small = gap.points + SURE * gap.error < LEAST_COST
        settled = gap.points - SURE * gap.error >= LEAST_COST
        if len(points) == MOST_ROUNDS or (len(points) % ROUNDS == 0 and (too_small or settled)):
            return gap
