"""The search loop: it tries every option on the same layouts, and drops those that fall clearly behind."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from math import sqrt
from time import perf_counter

from game.bots.expert.evaluation import Result
from game.engine.actions import Action

Trial = Callable[[list[int]], Result]

FIRST_PRUNING = 12
PRUNING_ERRORS = 2.0  # standard errors
UNSEEN_SWING = 4000  # allow for one swing this large that the layouts so far have missed
LAYOUTS_A_SAMPLE = 2.0  # each layout is much like the last, so it takes this many to tell as much as a fresh one
MOST_LAYOUTS = 3000
FEWEST_PLAYOUTS = 250  # for which a search that is short of time goes on past its deadline


@dataclass(slots=True)
class Option:
    """One choice that the search compares, with its results so far.

    `actions` all come to the same thing, and the most natural is first. `trial` plays the choice out on a layout.
    """

    actions: Sequence[Action]
    trial: Trial
    results: list[Result] = field(default_factory=list)
    worth_offset: int = 0  # worth that the playouts are known to miss
    estimate: int = 0  # its worth before any playout
    estimate_weight: float = 0  # the number of layouts that the estimate counts for
    active: bool = True
    exact: bool = False  # whether `trial` solves its layout, so that the least gap is a real one


@dataclass(frozen=True, slots=True)
class Budget:
    """The limit of a search: `playouts` or the `deadline` on `perf_counter`, whichever is given and comes first.

    Until it has made `FEWEST_PLAYOUTS`, it may run `overtime` seconds past the deadline.
    """

    playouts: int | None
    deadline: float | None
    cancelled: Callable[[], bool]
    overtime: float = 0

    def spent(self, playouts: int) -> bool:
        """Whether a search that has made this many playouts must stop."""
        overtime = self.overtime if playouts < FEWEST_PLAYOUTS else 0
        return (
            (self.playouts is not None and playouts >= self.playouts)
            or (self.deadline is not None and perf_counter() >= self.deadline + overtime)
            or self.cancelled()
        )


def shortfall(option: Option, best: Option) -> tuple[float, float]:
    """How far an option falls below another, and the standard error of that.

    The layouts that the two share are pooled with their first estimates.
    """
    if option is best:
        return 0, 0
    gaps = [theirs[0] - ours[0] for ours, theirs in zip(option.results, best.results, strict=False)]
    count, total = len(gaps), sum(gaps)
    squares = (sum([gap * gap for gap in gaps]) * count - total * total) / count
    variance = LAYOUTS_A_SAMPLE * (squares + UNSEEN_SWING**2) / count**2
    gap = total / count + best.worth_offset - option.worth_offset
    trust = option.estimate_weight / (option.estimate_weight + count)
    return gap + trust * (best.estimate - option.estimate - gap), sqrt(variance * (1 - trust))


def best_option(options: Sequence[Option]) -> Option:
    """The best of the options that have not been dropped, and the first of any that tie."""
    best, *rest = (option for option in options if option.active)
    for option in rest:
        if shortfall(option, best)[0] < 0:
            best = option
    return best


def search(options: Sequence[Option], layouts: Iterator[list[int]], budget: Budget, *, prune: bool = True) -> None:
    """Play the options out until the budget is spent, filling in their results.

    Each gets one at least, however small the budget. With `prune`, those that are clearly behind stop early.
    """
    active, playouts, next_pruning = list(options), 0, FIRST_PRUNING
    for count, layout in enumerate(layouts, 1):
        for option in active:
            option.results.append(option.trial(layout))
        playouts += len(active)
        if prune and count == next_pruning:
            next_pruning += next_pruning // 2
            best = best_option(active)
            for option in active:
                behind, error = shortfall(option, best)
                option.active = behind <= PRUNING_ERRORS * error
            active = [option for option in active if option.active]
            if len(active) == 1:
                return
        if count == MOST_LAYOUTS or budget.spent(playouts):
            return
