"""Two choices tried against each other on the same layouts, with neither dropped early, for a close price."""

from __future__ import annotations

from collections.abc import Callable
from statistics import fmean
from typing import NamedTuple

from game.bots.search.decision import options_for, seeded_layouts
from game.bots.search.outlook import Outlook
from game.bots.search.race import Budget, race, shortfall
from game.engine import Action, View


class Gap(NamedTuple):
    """How far one choice falls below another."""

    points: float
    error: float  # the standard error of `points`
    win_chance: float


def duel(view: View, played: Action, better: Action, seed: int, playouts: int, cancelled: Callable[[], bool]) -> Gap:
    options = options_for(view, Outlook(view, for_points=True), [played, better])
    ours, best = (next(option for option in options if action in option.actions) for action in (played, better))
    race([ours, best], seeded_layouts(view, seed), Budget(playouts, None, cancelled), cuts=False)
    behind, error = shortfall(ours, best)
    chance = fmean(b.win_chance - o.win_chance for o, b in zip(ours.results, best.results, strict=True))
    return Gap(behind / 100, error / 100, chance)
