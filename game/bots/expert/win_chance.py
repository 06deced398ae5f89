"""The chance of winning the game from its scores and bags, between two hands."""

from __future__ import annotations

from collections.abc import Sequence
from math import exp, sqrt
from typing import NamedTuple

from game.engine.options import LONGEST_GAME
from game.engine.rules import Rules
from game.engine.scoring import game_winner

LAST_SWING = 0.25


class Pace(NamedTuple):
    """How fast a side's score and bags move."""

    points_a_hand: float  # for the side that ends the game
    bags_a_hand: float
    swing: float  # a lead of swing * sqrt(hands left + LAST_SWING) multiplies the odds by e
    long_run: float  # with this many hands left, a bag costs its full share of the penalty


PACES = {"partners": Pace(52, 0.85, 46, 6), "solo": Pace(28, 0.5, 22, 14)}


def _logistic(x: float) -> float:
    return 1 / (1 + exp(-max(x, -50)))


def hands_left(rules: Rules, scores: Sequence[int], played: int) -> float:
    """About how many more hands the game will last, after `played` of them."""
    to_target = max(rules.target - max(scores), 0) / PACES[rules.sides].points_a_hand
    return min(to_target, max((rules.hand_limit or LONGEST_GAME) - played - 0.25, 0))


def expected_bag_penalty(rules: Rules, bags: int, left: float) -> float:
    """The penalty that these bags are likely to bring before the game ends."""
    if not rules.bag_limit:
        return 0
    share, pace = bags / rules.bag_limit, PACES[rules.sides]
    if left < pace.long_run:
        to_come, spread = pace.bags_a_hand * (left + 0.5), 0.6 * sqrt(left + 0.7)
        soon = _logistic((bags + to_come + 0.5 - rules.bag_limit) / spread)
        share += (soon - share) * (1 - left / pace.long_run)
    return rules.bag_penalty * share


def swing(rules: Rules, left: float) -> float:
    """The lead in points that multiplies the odds of winning by e, with `left` hands to go."""
    return PACES[rules.sides].swing * sqrt(left + LAST_SWING)


def win_chance(rules: Rules, scores: Sequence[int], bags: Sequence[int], played: int) -> float:
    """The chance of winning on points after `played` hands, for the side whose score and bags come first."""
    if played and (winner := game_winner(rules, dict(zip(rules.teams, scores, strict=True)), played)):
        return float(winner is rules.teams[0])
    left = hands_left(rules, scores, played)
    if len(scores) > 2:
        return _among_four(rules, scores, bags, left)
    our_penalty, their_penalty = expected_bag_penalty(rules, bags[0], left), expected_bag_penalty(rules, bags[1], left)
    lead = scores[0] - scores[1] - our_penalty + their_penalty
    chance = _logistic(lead / swing(rules, left))
    if rules.lose_at is not None and min(scores) < rules.lose_at + 300:
        ours, theirs = (0.4 * exp(min(rules.lose_at - score, 0) / 60) for score in scores)
        chance = chance * (1 - ours) + (1 - chance) * theirs
    return chance


def _among_four(rules: Rules, scores: Sequence[int], bags: Sequence[int], left: float) -> float:
    """A softmax of the scores. A rival counts by its own chance, which is why the search goes after the leader."""
    ours, *others = [score - expected_bag_penalty(rules, held, left) for score, held in zip(scores, bags, strict=True)]
    scale = swing(rules, left)
    return 1 / (1 + sum([exp(min((other - ours) / scale, 50)) for other in others]))
