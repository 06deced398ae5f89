"""Try every option on the same layouts, and stop spending playouts on those that fall clearly behind."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from math import sqrt
from time import perf_counter

from game.bots.search.outlook import Result
from game.engine.actions import Action

Trial = Callable[[list[int]], Result]

FIRST_CUT = 24
CLEARLY = 2.3  # standard errors
UNSEEN_SWING = 4000  # a cut allows for one swing this large that the layouts so far have missed
MOST_LAYOUTS = 3000


@dataclass(slots=True)
class Option:
    """A choice, with the actions that come to the same thing; the most natural of them is first."""

    actions: Sequence[Action]
    trial: Trial
    results: list[Result] = field(default_factory=list)
    head_start: int = 0  # worth that the playouts are known to miss
    racing: bool = True


@dataclass(frozen=True, slots=True)
class Budget:
    """Spent at `playouts` or at the `deadline` on `perf_counter`, whichever is given and comes first."""

    playouts: int | None
    deadline: float | None
    cancelled: Callable[[], bool]

    def spent(self, playouts: int) -> bool:
        return (
            (self.playouts is not None and playouts >= self.playouts)
            or (self.deadline is not None and perf_counter() >= self.deadline)
            or self.cancelled()
        )


def shortfall(option: Option, best: Option, unseen_swing: int = 0) -> tuple[float, float]:
    """How far an option falls below another on the layouts that they share, and the standard error of that."""
    gaps = [theirs[0] - ours[0] for ours, theirs in zip(option.results, best.results, strict=False)]
    count, total = len(gaps), sum(gaps)
    squares = sum([gap * gap for gap in gaps]) - total * total / count + unseen_swing**2
    return total / count + best.head_start - option.head_start, sqrt(max(squares, 0) / count / max(count - 1, 1))


def leader(options: Sequence[Option]) -> Option:
    """The best of those still racing, and the first of any that tie."""
    racing = (option for option in options if option.racing)
    return max(racing, key=lambda each: sum([r[0] for r in each.results]) + each.head_start * len(each.results))


def race(options: Sequence[Option], layouts: Iterator[list[int]], budget: Budget, *, cuts: bool = True) -> None:
    """Fill in the options' results. Each gets one at least, however small the budget."""
    racing, playouts, next_cut = list(options), 0, FIRST_CUT
    for count, layout in enumerate(layouts, 1):
        for option in racing:
            option.results.append(option.trial(layout))
        playouts += len(racing)
        if cuts and count == next_cut:
            next_cut += next_cut // 2
            best = leader(racing)
            for option in racing:
                if option is not best:
                    behind, error = shortfall(option, best, UNSEEN_SWING)
                    option.racing = behind <= CLEARLY * error
            racing = [option for option in racing if option.racing]
            if len(racing) == 1:
                return
        if count == MOST_LAYOUTS or budget.spent(playouts):
            return
