"""Compares a choice with its rivals by playing all out on the same layouts, more closely than the expert needs to."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from math import hypot, sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from game.bots.expert.evaluation import Evaluator, Result
from game.bots.expert.options.decision import options_for, seeded_layouts
from game.bots.expert.search import Option
from game.engine import Action, View
from game.jobs import Cancelled

# Each layout is much like the last, so the error is taken between rounds and not between layouts.
ROUNDS = 12  # that the stated playouts buy for two choices
LOOK_EVERY = 4  # rounds
MOST_SIFTING_ROUNDS, MOST_ROUNDS = 2 * ROUNDS, 6 * ROUNDS
MOST_RIVALS = 4
UNSEEN_SWING = 100  # points; allow for one lost contract or nil that the layouts so far have missed
LEAST_COST = 3.0  # points; the playouts' own imperfect play can account for less
SURE, LIKELY = 2.5, 1.5  # standard errors, to blame a choice and to stop trying one
CLOSE_ENOUGH = 0.1  # of a price, as its standard error


class Gap(NamedTuple):
    """How far one choice falls below another."""

    points: float
    error: float  # the standard error of `points`
    win_chance: float

    @property
    def is_clear(self) -> bool:
        """Whether the gap is surely a mistake. Giving up points for a better chance of the game is none."""
        return self.points >= max(LEAST_COST, SURE * self.error) and self.win_chance >= 0

    @property
    def may_matter(self) -> bool:
        """Whether more layouts could still show the gap to be a mistake."""
        return self.points + LIKELY * self.error >= LEAST_COST


class Candidate:
    """A choice, with its mean points and chance of the game in each round."""

    def __init__(self, action: Action, option: Option) -> None:
        self.action, self.option = action, option
        self.points: list[float] = []
        self.chances: list[float] = []
        self.layouts = 0

    def score(self, results: Sequence[Result]) -> None:
        """Add one round's results."""
        self.points.append((fmean([result.points for result in results]) + self.option.worth_offset) / 100)
        self.chances.append(fmean([result.win_chance for result in results]))
        self.layouts += len(results)

    def behind(self, other: Candidate) -> Gap:
        """How far this choice falls below another, over the rounds so far."""
        gaps = [theirs - ours for ours, theirs in zip(self.points, other.points, strict=True)]
        error = hypot(stdev(gaps) / sqrt(len(gaps)), UNSEEN_SWING / self.layouts)
        return Gap(fmean(gaps), error, fmean(other.chances) - fmean(self.chances))


def better_rival(
    view: View, played: Action, rivals: Sequence[Action], seed: int, playouts: int, cancelled: Callable[[], bool]
) -> tuple[Action, Gap] | None:
    """The best of `rivals`, which come likeliest first, if it clearly beats what was played.

    Playouts go where the doubt is: from a third of `playouts` to about ten times as many.
    """
    ours, *remaining = _candidates(view, [played, *rivals])
    layouts, size = seeded_layouts(view, seed), max(1, playouts // (2 * ROUNDS))
    while len(remaining) > 1:
        sample([ours, *remaining], layouts, size, cancelled)
        remaining = [rival for rival in remaining if ours.behind(rival).may_matter]
        if remaining:
            remaining = _still_close(remaining)[: 1 if len(ours.points) >= MOST_SIFTING_ROUNDS else None]
    if not remaining:
        return None
    # The best of many noisy estimates is too high, so the price comes from fresh layouts.
    ours, best = (Candidate(each.action, each.option) for each in (ours, remaining[0]))
    while len(ours.points) < MOST_ROUNDS:
        sample([ours, best], layouts, size, cancelled)
        gap = ours.behind(best)
        if not gap.may_matter or (len(ours.points) >= ROUNDS and _is_settled(gap)):
            break
    return (best.action, gap) if gap.is_clear else None


def as_good_as(
    view: View, best: Action, others: Sequence[Action], seed: int, playouts: int, cancelled: Callable[[], bool]
) -> list[Action]:
    """`best`, the cards equal to it, and those of `others`, likeliest first, that would not be mistakes beside it."""
    first, *rest = _candidates(view, [best, *others])
    if rest:
        sample([first, *rest], seeded_layouts(view, seed), max(1, playouts // (2 * ROUNDS)), cancelled)
    close = (each for each in rest if each.behind(first).points < LEAST_COST)
    return list(dict.fromkeys([best, *(action for each in (first, *close) for action in each.option.actions)]))


def _candidates(view: View, actions: Sequence[Action]) -> list[Candidate]:
    """A candidate for each of the first few actions. Equal cards share one, so they are never priced apart."""
    options = options_for(view, Evaluator(view, for_points=True), actions)
    distinct: dict[int, Action] = {}
    for action in actions:
        distinct.setdefault(next(at for at, option in enumerate(options) if action in option.actions), action)
    return [Candidate(action, options[at]) for at, action in islice(distinct.items(), 1 + MOST_RIVALS)]


def sample(
    candidates: Sequence[Candidate], layouts: Iterator[list[int]], size: int, cancelled: Callable[[], bool]
) -> None:
    """Play the candidates out on the same layouts, for a few more rounds of `size` layouts each."""
    for _ in range(LOOK_EVERY):
        results = []
        for layout in islice(layouts, size):
            if cancelled():
                raise Cancelled
            results.append([candidate.option.trial(layout) for candidate in candidates])
        for candidate, own in zip(candidates, zip(*results, strict=True), strict=True):
            candidate.score(own)


def _still_close(remaining: Sequence[Candidate]) -> list[Candidate]:
    """The leader, then those that may yet pass it by a point."""
    leader, *rest = sorted(remaining, key=lambda candidate: -sum(candidate.points))
    return [leader, *(each for each in rest if (gap := each.behind(leader)).points + 1 < LIKELY * gap.error)]


def _is_settled(gap: Gap) -> bool:
    """Whether a gap is sure to be worth a mention, and close enough to rank among the hand's other mistakes."""
    return gap.points - SURE * gap.error >= LEAST_COST and gap.error <= CLOSE_ENOUGH * gap.points
