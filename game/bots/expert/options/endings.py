"""The options when a card must be chosen in the last tricks, where each layout is solved and not played out."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import partial
from itertools import islice
from math import sqrt
from operator import sub
from random import Random
from statistics import fmean, stdev

from game.bots.card_sets import card_bits, join
from game.bots.endgame.gambles import bid_solver, gamble_penalty, is_sure
from game.bots.endgame.knowledge import possible_layouts, turn_of
from game.bots.endgame.points import HandPoints, Lookup, opposed
from game.bots.endgame.solver import Solver
from game.bots.expert.evaluation import Evaluator, Result, ResultCache
from game.bots.expert.layouts import layouts
from game.bots.expert.packed import pooled, tricks_won
from game.bots.expert.positions import bids_of
from game.bots.expert.search import Option
from game.engine.actions import PlayCard
from game.engine.cards import Card
from game.engine.seats import SEATS, Seat
from game.engine.view import View

SOLVED_TRICKS = 4
# How many possible layouts are tried before a card counts as sure, by the tricks left. Three have at most 1,680.
MOST_CHECKED = {2: 90, 3: 1680, 4: 60}
MOST_PRICED = 60
PLAIN_ERRORS = 4  # standard errors


def ending_worths(view: View, results: ResultCache, trick_bonus: int = 0) -> list[Mapping[int, int]]:
    """What each tally is worth to each seat, with a bonus for each trick of its side's."""
    seat, solo = results.evaluator.seat, view.rules.solo

    def worth(tally: int) -> int:
        return results[tally].worth + trick_bonus * tricks_won(tally if solo else pooled(tally, seat), seat)

    def own(points: Mapping[int, int], each: int) -> Lookup:
        return Lookup(lambda tally: points[tally] + trick_bonus * tricks_won(tally, each))

    if not solo:
        return opposed(worth, seat)
    return [
        Lookup(worth) if each == seat else own(points, each) for each, points in enumerate(HandPoints(view).worths())
    ]


class SolvedEnding:
    """The result of each card on each layout, with best play by all four seats after it."""

    def __init__(self, view: View, evaluator: Evaluator) -> None:
        self._results = ResultCache(evaluator, bids_of(view))
        worths = ending_worths(view, self._results)
        self._solver = Solver(turn_of(view, SEATS[evaluator.seat]), worths, partners=not view.rules.solo)
        self._solved: dict[tuple[int, ...], Result] = {}

    def result(self, card: int, hands: Sequence[int]) -> Result:
        """The result of a card, on a layout in the solver's form."""
        key = card, *hands
        if key not in self._solved:
            self._solved[key] = self._results[self._solver.solve(hands, card)]
        return self._solved[key]

    def trial(self, card: int, layout: list[int]) -> Result:
        """The result of a card, on a layout in the search's form."""
        return self.result(card, (join(layout), join(layout[4:8]), join(layout[8:12]), join(layout[12:])))


def ending_options(view: View, evaluator: Evaluator, runs: Sequence[Sequence[Card]]) -> list[Option]:
    """An option for each run of equal cards. One that risks a sure contract gets no credit for the bag it may dodge."""
    seat, ending = SEATS[evaluator.seat], SolvedEnding(view, evaluator)
    cards = [card_bits(view.rules.deck)[run[0]] for run in runs]
    penalties = _gamble_penalties(view, seat, ending, cards)
    return [
        Option(
            [PlayCard(seat, each) for each in run],
            partial(ending.trial, card),
            worth_offset=-penalties.get(card, 0),
            exact=True,
        )
        for run, card in zip(runs, cards, strict=True)
    ]


def _gamble_penalties(view: View, seat: Seat, ending: SolvedEnding, cards: Sequence[int]) -> dict[int, int]:
    """A penalty for each card that can lose the seat's bid, if another cannot. What the plays suggest has no say."""
    prover = bid_solver(view, seat, turn_of(view, seat))
    if prover is None or len(cards) == 1:
        return {}
    possible = possible_layouts(view, seat)
    checked = Random(0).sample(possible, min(len(possible), MOST_CHECKED[len(view.hand or ())]))
    sure = [card for card in cards if is_sure(prover, card, checked)]
    if len(sure) in (0, len(cards)):
        return {}
    worths = {card: [ending.result(card, hands).worth for hands in checked[:MOST_PRICED]] for card in cards}
    safest = max(sure, key=lambda card: sum(worths[card]))
    likely = [layout[:] for layout in islice(layouts(view, Random(0)), MOST_PRICED)]

    def penalty(card: int) -> int:
        # A gamble that plainly loses on the likely layouts has its true price already.
        gains = [ending.trial(card, each).worth - ending.trial(safest, each).worth for each in likely]
        if fmean(gains) + PLAIN_ERRORS * stdev(gains) / sqrt(len(gains)) < 0:
            return 0
        return gamble_penalty(map(sub, worths[card], worths[safest]))

    return {card: penalty(card) for card in cards if card not in sure}
