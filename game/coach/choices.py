"""Plays every choice of a position out on the same layouts, and measures what differs between any two."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from math import sqrt
from statistics import fmean
from typing import NamedTuple

from game.bots.bot import seat_on_turn
from game.bots.expert.evaluation import Evaluator, Result
from game.bots.expert.options.decision import options_for, seeded_layouts
from game.bots.expert.packed import SEAT_NUMBERS, tricks_won
from game.bots.expert.search import LAYOUTS_A_SAMPLE, Budget, Option, search, shortfall
from game.coach.forecast import forecast_of
from game.coach.reasons.lines import Forecast
from game.coach.reasons.reason import CLOSE, Cause, Contrast, Difference
from game.engine import Action, PlaceBid, Seat, Side, View, is_nil
from game.engine.scoring import nil_stake

MOST_LAYOUTS = 400
FEWEST_FOLLOWED, MOST_FOLLOWED = 30, 100  # layouts, for the forecast
LEAST_GAP, LEAST_PART = 1.0, 0.4  # points: of a gap between two choices, and of one cause of it
SURE, LIKELY = 2.0, 1.5  # standard errors, for the same two

Measure = tuple[Cause, Side]


class Choice(NamedTuple):
    """One way to act, and how it fared over the layouts."""

    actions: tuple[Action, ...]  # all come to the same thing
    behind: float  # the advised choice, in what the expert maximises: points, until the end of the game is near
    cost: float  # the same in points of this hand, with a bag at its likely cost
    close: bool  # whether it is about as good
    measures: Mapping[Measure, float]  # chances, and mean counts of bags and tricks


def _for_the_game(option: Option) -> float:
    """The part of an option's worth that is not points."""
    return fmean(result.worth - result.points for result in option.results) / 100


class Survey:
    """The choices of a position, played out on the same layouts. The same arguments give the same results."""

    forecast: Forecast | None = None  # for a choice of cards, once it has run

    def __init__(
        self, view: View, including: Sequence[Action], *, only: bool = False, for_points: bool = False
    ) -> None:
        """It has every card, or the likelier bids or passes with those in `including`; or `only` those.

        With `for_points`, the chance of winning the game does not enter a choice's worth.
        """
        self.view, self.seat = view, seat_on_turn(view)
        self._evaluator = Evaluator(view, for_points=for_points)
        options = options_for(view, self._evaluator, including)
        self._options = [each for each in options if not only or any(action in each.actions for action in including)]
        self._measured: dict[tuple[Result, bool], dict[Measure, tuple[float, float]]] = {}
        # The wording asks the same questions of a survey many times over.
        self.choices, self.contrast = cache(self._choices), cache(self._contrast)
        self._means = cache(self._mean_measures)

    def run(self, seed: int, playouts: int, cancelled: Callable[[], bool]) -> Survey:
        """Share the playouts equally among the choices."""
        budget = Budget(min(playouts, MOST_LAYOUTS * len(self._options)), None, cancelled)
        tried: list[list[int]] = []

        def kept(layout: list[int]) -> list[int]:
            tried.append(layout[:])
            return layout

        search(self._options, map(kept, seeded_layouts(self.view, seed)), budget, prune=False)
        if self.view.legal_cards:
            # Each layout is much like the last. An even step also skips those that doubt what the plays suggest.
            count = min(max(playouts // 20, FEWEST_FOLLOWED), MOST_FOLLOWED)
            step = 2 * max(len(tried) // (2 * count), 1)
            self.forecast = forecast_of(self.view, self._evaluator, tried[::step][:count], seed)
        return self

    def _option(self, action: Action) -> Option:
        return next(option for option in self._options if action in option.actions)

    def _choices(self, best: Action) -> Sequence[Choice]:
        """Every choice: the one with `best`, then the rest from the least behind it."""
        first = self._option(best)
        found = []
        for option in self._options:
            behind, clear = self._gap(first, option)
            measures = self._means(option.actions[0])
            actions = tuple(sorted(option.actions, key=lambda action: action != best))
            cost = behind - (_for_the_game(first) - _for_the_game(option))
            found.append(Choice(actions, behind, cost, behind <= 0 or (not clear and behind < CLOSE), measures))
        return sorted(found, key=lambda choice: (best not in choice.actions, choice.behind))

    def _mean_measures(self, action: Action) -> dict[Measure, float]:
        option = self._option(action)
        counts = Counter(option.results)
        measured, weights = [self._measure(option, result) for result in counts], list(counts.values())
        return {key: fmean([each[key][0] for each in measured], weights) for key in measured[0]}

    def made(self, action: Action) -> float:
        """The chance of making the seat's nil after a choice, or else its side's contract."""
        return fmean(result.made for result in self._option(action).results)

    def _gap(self, chosen: Option, other: Option) -> tuple[float, bool]:
        pairs = zip(chosen.results, other.results, strict=True)
        if chosen.worth_offset == other.worth_offset and all(ours.worth == theirs.worth for ours, theirs in pairs):
            return 0, False
        behind, error = (each / 100 for each in shortfall(other, chosen))
        return behind, abs(behind) >= max(LEAST_GAP, SURE * error)

    def _contrast(self, chosen: Action, other: Action) -> Contrast:
        """What differs between two of the choices."""
        ours, theirs = self._option(chosen), self._option(other)
        counts = Counter(zip(ours.results, theirs.results, strict=True))
        pairs = [(self._measure(ours, one), self._measure(theirs, two)) for one, two in counts]
        weights, differences = list(counts.values()), []
        for key in pairs[0][0].keys() & pairs[0][1].keys():
            first, second = (fmean([pair[at][key][0] for pair in pairs], weights) for at in (0, 1))
            gains = [one[key][1] - two[key][1] for one, two in pairs]
            points = fmean(gains, weights)
            spread = fmean([(gain - points) ** 2 for gain in gains], weights)
            error = sqrt(LAYOUTS_A_SAMPLE * spread / len(ours.results))
            differences.append(Difference(*key, first, second, points, max(LEAST_PART, LIKELY * error)))
        differences.sort(key=lambda each: (each.cause is Cause.GAME, -each.points, each.cause, each.subject))
        behind, clear = self._gap(ours, theirs)
        identical = not behind and all(one.worth == two.worth for one, two in counts)
        gambles = ours.exact and ours.worth_offset == 0 > theirs.worth_offset
        return Contrast(behind, clear and behind > 0, identical, tuple(differences), gambles)

    def _measure(self, option: Option, result: Result) -> dict[Measure, tuple[float, float]]:
        """Each measure of one playout, with the points that it brings the seat's side."""
        action = option.actions[0]
        bids = {**self.view.bids, self.seat: action.bid} if isinstance(action, PlaceBid) else self.view.bids
        key = result, is_nil(bids.get(self.seat))
        if key not in self._measured:
            nils = {seat: nil_stake(self.view.rules, bid) for seat, bid in bids.items() if is_nil(bid)}
            self._measured[key] = self._contracts_and_bags(result) | self._nils(result, nils)
        return self._measured[key]

    def _contracts_and_bags(self, result: Result) -> dict[Measure, tuple[float, float]]:
        view, (team, *rivals), (ours, *theirs) = self.view, self._evaluator.sides, result.hand
        tricks = sum(tricks_won(result.tally, SEAT_NUMBERS[seat]) for seat in view.rules.seats_of(team))
        found: dict[Measure, tuple[float, float]] = {
            (Cause.GAME, team): (result.win_chance, (result.worth - result.points) / 100)
        }
        if not view.rules.has_bids(view.hand_number):
            return found | {(Cause.TRICKS, team): (tricks, result.points / 100)}
        # An overtrick is a bag to avoid only where it costs more than it scores.
        bags = ours.bag_points - self._evaluator.added_penalty(0, view.bags[team] + ours.new_bags)
        costly = self._evaluator.added_penalty(0, view.bags[team] + 3) > 3 * view.rules.bag_points
        found[Cause.CONTRACT, team] = ours.made, ours.contract_points
        found[Cause.BAGS, team] = ours.new_bags, bags if costly else 0
        found[Cause.TRICKS, team] = tricks, 0 if costly else bags
        for at, (side, score) in enumerate(zip(rivals, theirs, strict=True), 1):
            penalty = self._evaluator.added_penalty(at, view.bags[side] + score.new_bags)
            found[Cause.SET, side] = score.missed, -score.contract_points / len(rivals)
            found[Cause.FEED_BAGS, side] = score.new_bags, max(penalty - score.bag_points, 0) / len(rivals)
        return found

    def _nils(self, result: Result, stakes: Mapping[Seat, int]) -> dict[Measure, tuple[float, float]]:
        found: dict[Measure, tuple[float, float]] = {}
        for seat, stake in stakes.items():
            if self.view.tricks_won[seat]:
                continue
            broken = tricks_won(result.tally, SEAT_NUMBERS[seat]) > 0
            points = -stake if broken else stake
            if seat is self.seat or seat is self.view.rules.partner(self.seat):
                found[Cause.NIL if seat is self.seat else Cause.COVER, seat] = not broken, points
            else:
                found[Cause.BREAK_NIL, seat] = broken, -points / (len(result.hand) - 1)
        return found
