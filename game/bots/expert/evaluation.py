"""What the end of a hand is worth: its points, and the chance of winning the game from there."""

from __future__ import annotations

from math import exp, sqrt
from typing import NamedTuple

from game.bots.bot import opposing_team
from game.bots.expert.packed import SEAT_NUMBERS, partner_of, pooled, set_of, team_of, tricks_won
from game.bots.expert.positions import team_seats
from game.engine.bidding import Bid, is_nil
from game.engine.options import LONGEST_GAME, MOST_POINTS
from game.engine.rules import Rules
from game.engine.scoring import TeamScore, game_winner, score_team
from game.engine.view import View

POINTS_A_HAND = 52
SWING, LAST_SWING = 46, 0.25  # a lead of SWING * sqrt(hands left + LAST_SWING) multiplies the odds by e
BAGS_A_HAND = 0.85
LONG_RUN = 6  # with this many hands left, a bag costs its full share of the penalty
POINTS_WEIGHT = 0.06  # so that a game that is as good as decided is still played properly


class Result(NamedTuple):
    """The value of one playout to the searching seat's team."""

    worth: int  # what the search maximises, in hundredths of a point or thereabouts
    points: int  # over the other team, in hundredths, with a bag at its likely cost
    win_chance: float
    made: bool  # the seat's nil, or else its team's contract


def _logistic(x: float) -> float:
    return 1 / (1 + exp(-max(x, -50)))


def hands_left(rules: Rules, scores: tuple[int, int], played: int) -> float:
    """About how many more hands the game will last, after `played` of them."""
    to_target = max(rules.target - max(scores), 0) / POINTS_A_HAND
    return min(to_target, max((rules.hand_limit or LONGEST_GAME) - played - 0.25, 0))


def expected_bag_penalty(rules: Rules, bags: int, left: float) -> float:
    """The penalty that these bags are likely to bring before the game ends."""
    if not rules.bag_limit:
        return 0
    share = bags / rules.bag_limit
    if left < LONG_RUN:
        to_come, spread = BAGS_A_HAND * (left + 0.5), 0.6 * sqrt(left + 0.7)
        soon = _logistic((bags + to_come + 0.5 - rules.bag_limit) / spread)
        share += (soon - share) * (1 - left / LONG_RUN)
    return rules.bag_penalty * share


def swing(left: float) -> float:
    """The lead in points that multiplies the odds of winning by e, with `left` hands to go."""
    return SWING * sqrt(left + LAST_SWING)


def win_chance(rules: Rules, scores: tuple[int, int], bags: tuple[int, int], played: int) -> float:
    """The chance of winning the game after `played` hands, for the team whose score and bags come first."""
    if played and (winner := game_winner(rules, dict(zip(rules.teams, scores, strict=True)), played)):
        return float(winner is rules.teams[0])
    left = hands_left(rules, scores, played)
    our_penalty, their_penalty = expected_bag_penalty(rules, bags[0], left), expected_bag_penalty(rules, bags[1], left)
    lead = scores[0] - scores[1] - our_penalty + their_penalty
    chance = _logistic(lead / swing(left))
    if rules.lose_at is not None and min(scores) < rules.lose_at + 300:
        ours, theirs = (0.4 * exp(min(rules.lose_at - score, 0) / 60) for score in scores)
        chance = chance * (1 - ours) + (1 - chance) * theirs
    return chance


class Evaluator:
    """Values the playouts of one decision. With `for_points` the chance of winning does not enter their worth."""

    def __init__(self, view: View, *, for_points: bool = False) -> None:
        assert view.seat is not None
        self.rules, self.seat, self.hand_number = view.rules, SEAT_NUMBERS[view.seat], view.hand_number
        self.leader = SEAT_NUMBERS[view.dealer.left]
        us = team_of(self.seat)
        ours = self.rules.team(view.seat)
        theirs = opposing_team(self.rules, ours)
        self.scores = view.scores[ours], view.scores[theirs]
        self.bags = view.bags[ours], view.bags[theirs]
        self.orders = team_seats(self.leader, us), team_seats(self.leader, 1 - us)
        left = hands_left(self.rules, self.scores, self.hand_number - 1)
        self.ending = left < 2.5 or (self.rules.lose_at is not None and min(self.scores) < self.rules.lose_at + 100)
        self.left_after = max(left - 1, 0)
        chance = win_chance(self.rules, self.scores, self.bags, self.hand_number - 1)
        self.points_weight = 1 if for_points else POINTS_WEIGHT
        self.points_a_win = 0 if for_points else swing(left) / max(chance * (1 - chance), 0.03)
        # The network knows the usual price of a bag and a contract, which the end of a game or a house rule upsets.
        unusual = self.rules.ten_for_200 or self.rules.bag_penalty > 20 * (self.rules.bag_limit or MOST_POINTS)
        self.network_discount = 4 if left < 1.5 and not for_points else 2 if self.ending or unusual else 1
        self.ignore_bags = set_of(team for side, team in enumerate((us, 1 - us)) if self._can_ignore_bags(side))
        self._scored: dict[tuple[int, Bid, Bid, int, int], tuple[TeamScore, float]] = {}

    def _can_ignore_bags(self, side: int) -> bool:
        """Whether three more bags would cost a team next to nothing."""
        return self._added_penalty(side, self.bags[side] + 3) < 6

    def _added_penalty(self, side: int, bags: int) -> float:
        """What having this many bags in all costs a side, beyond what it owes already."""
        penalties, bags = divmod(bags, self.rules.bag_limit or bags + 1)
        before = expected_bag_penalty(self.rules, self.bags[side], self.left_after)
        after = expected_bag_penalty(self.rules, bags, self.left_after)
        return penalties * self.rules.bag_penalty + (after - before)

    def _score(self, side: int, bids: tuple[Bid, ...], tally: int) -> tuple[TeamScore, float]:
        first, second = self.orders[side]
        key = side, bids[first], bids[second], tricks_won(tally, first), tricks_won(tally, second)
        if key not in self._scored:
            score = score_team(self.rules, key[1:3], key[3:], self.bags[side])
            penalty = self._added_penalty(side, self.bags[side] + score.new_bags)
            self._scored[key] = score, score.before_penalties - penalty
        return self._scored[key]

    def result(self, bids: tuple[Bid, ...], tally: int) -> Result:
        """The value of a hand with these bids that ends in this tally of tricks."""
        (ours, gained), (theirs, lost) = self._score(0, bids, tally), self._score(1, bids, tally)
        scores = self.scores[0] + ours.total, self.scores[1] + theirs.total
        chance = win_chance(self.rules, scores, (ours.bags_after, theirs.bags_after), self.hand_number)
        worth = chance * self.points_a_win + (gained - lost) * self.points_weight
        made = not tricks_won(tally, self.seat) if is_nil(bids[self.seat]) else ours.made
        return Result(round(100 * worth), round(100 * (gained - lost)), chance, made)


class ResultCache(dict[int, Result]):
    """The result of each tally under one set of bids, worked out when first needed."""

    def __init__(self, evaluator: Evaluator, bids: tuple[Bid, ...]) -> None:
        self.evaluator, self.bids = evaluator, bids
        self.without_nil = [seat for seat in (0, 1) if not is_nil(bids[seat]) and not is_nil(bids[partner_of(seat)])]

    def __missing__(self, tally: int) -> Result:
        # Without a nil it does not matter which partner took a trick, which leaves far fewer tallies to score.
        shared = tally
        for seat in self.without_nil:
            shared = pooled(shared, seat)
        self[tally] = result = self.evaluator.result(self.bids, tally) if shared == tally else self[shared]
        return result
