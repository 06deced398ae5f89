"""A side's chance of winning the game, between equal players, as one seat could know it."""

from __future__ import annotations

from collections.abc import Callable
from itertools import islice
from statistics import fmean

from game.bots.expert.evaluation import Evaluator, Result, ResultCache
from game.bots.expert.options.decision import seeded_layouts
from game.bots.expert.packed import SEAT_NUMBERS, with_tricks
from game.bots.expert.playout import play_out
from game.bots.expert.positions import bids_of, led_by_holder, opening_code, position_of
from game.bots.expert.win_chance import win_chance
from game.engine import SEATS, HandResult, View
from game.jobs import Cancelled


def chance_before_deal(view: View) -> float:
    """The chance from the scores and bags alone, for a view of any moment of the hand."""
    evaluator = Evaluator(view)
    return win_chance(view.rules, evaluator.scores, evaluator.bags, view.hand_number - 1)


def chance_in_play(view: View, seed: int, layouts: int, cancelled: Callable[[], bool]) -> float:
    """The chance between two tricks: the mean over so many layouts of the hidden cards, each played out."""
    evaluator = Evaluator(view, for_points=True)
    position, results = position_of(view, evaluator.ignore_bags), ResultCache(evaluator, bids_of(view))
    first_card, chances = 0 if view.tricks else opening_code(view.rules), []
    for layout in islice(seeded_layouts(view, seed), layouts):
        if cancelled():
            raise Cancelled
        start = led_by_holder(position, layout, first_card) if first_card else position
        chances.append(results[play_out(start, layout, first_card)].win_chance)
    return fmean(chances)


def value_of(evaluator: Evaluator, hand: HandResult) -> Result:
    """What a scored hand is worth to the evaluator's side, with its chance of winning the game from there."""
    tally = 0
    for seat, tricks in hand.tricks_won.items():
        tally = with_tricks(tally, SEAT_NUMBERS[seat], tricks)
    return evaluator.result(tuple(map(hand.bids.get, SEATS)), tally)


def chance_once_scored(view: View, hand: HandResult) -> float:
    """The chance after a hand, from its result and a view of any moment of its play."""
    return value_of(Evaluator(view), hand).win_chance
