"""What each choice in a position is worth in points, judged on what the seat could know."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple

from game.bots.bot import never, seat_on_turn
from game.bots.expert.evaluation import Evaluator
from game.bots.expert.options.decision import options_for, seeded_layouts
from game.bots.expert.search import Budget, Option, best_option, search, shortfall
from game.bots.standard.bot import StandardBot
from game.engine import Action, PlaceBid, View


class Candidate(NamedTuple):
    """One choice in a position, with what the search found it to be worth."""

    action: Action
    points: float  # the team's gain over the other team in this hand, with a bag at its likely cost
    error: float  # the standard error of its difference from the best
    win_chance: float


@dataclass(frozen=True, slots=True)
class Appraisal:
    """The choices in a position, with the most points first.

    Near the end of a game the expert may prefer fewer points and a better `win_chance`.
    """

    candidates: tuple[Candidate, ...]

    @property
    def best(self) -> Candidate:
        """The candidate with the most points."""
        return self.candidates[0]

    def of(self, action: Action) -> Candidate | None:
        """The candidate for an action, or None if the search did not try it."""
        return next((candidate for candidate in self.candidates if candidate.action == action), None)

    def cost(self, action: Action) -> float:
        """How many points an action falls below the best. It must be one of the candidates."""
        return self.best.points - {each.action: each.points for each in self.candidates}[action]


def appraise(
    view: View,
    seed: int | None,
    playouts: int,
    cancelled: Callable[[], bool] = never,
    *,
    including: Action | None = None,
) -> Appraisal:
    """Value every legal card or bid, or the likelier passes and `including`, with `playouts` shared among them."""
    seat, conventional = seat_on_turn(view), StandardBot().act(view)
    wanted = [conventional, *(PlaceBid(seat, bid) for bid in view.legal_bids), *([including] if including else [])]
    options = options_for(view, Evaluator(view, for_points=True), wanted)
    options.sort(key=lambda option: conventional not in option.actions)
    search(options, seeded_layouts(view, seed), Budget(playouts, None, cancelled))
    best = best_option(options)
    points = (fmean(result.points for result in best.results) + best.worth_offset) / 100
    win_chance = fmean(result.win_chance for result in best.results)

    def candidates(option: Option) -> list[Candidate]:
        # An option that dropped out met fewer layouts, so it is placed by its gap to the best on those.
        behind, error = shortfall(option, best)
        gap = fmean(b.win_chance - o.win_chance for o, b in zip(option.results, best.results, strict=False))
        chance = min(max(win_chance - gap, 0), 1)
        actions = sorted(option.actions, key=lambda action: action != conventional)
        return [Candidate(action, points - max(behind, 0) / 100, error / 100, chance) for action in actions]

    found = (each for option in sorted(options, key=lambda option: option is not best) for each in candidates(option))
    return Appraisal(tuple(sorted(found, key=lambda candidate: -candidate.points)))
