"""What the end of a hand is worth: its points, and the chance of winning the game from there."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from game.bots.expert.packed import SEAT_NUMBERS, partner_of, pooled, set_of, tricks_won
from game.bots.expert.positions import Bids
from game.bots.expert.win_chance import expected_bag_penalty, hands_left, swing, win_chance
from game.bots.sets import chance_with_sets, set_price, sets_left
from game.engine.bidding import Bid, is_nil
from game.engine.endings import boston
from game.engine.options import MOST_POINTS
from game.engine.scoring import TeamScore, game_winner, score_team, team_order
from game.engine.view import View

POINTS_WEIGHT = 0.06  # so that a game that is as good as decided is still played properly


class Result(NamedTuple):
    """The value of one playout to the searching seat's side."""

    worth: int  # what the search maximises, in hundredths of a point or thereabouts
    points: int  # over the mean of the other sides, in hundredths, with a bag at its likely cost
    win_chance: float
    made: bool  # the seat's nil, or else its side's contract
    hand: tuple[TeamScore, ...] = ()  # each side's score for the hand, the seat's own first
    tally: int = 0  # the tricks taken; partners' may be pooled unless one of them bid nil


class Evaluator:
    """Values the playouts of one decision. With `for_points` the chance of winning does not enter their worth.

    Its tuples have an entry for each side, starting with the seat's own.
    """

    def __init__(self, view: View, *, for_points: bool = False) -> None:
        assert view.seat is not None
        rules, ours = view.rules, view.rules.team(view.seat)
        self.rules, self.seat, self.hand_number = rules, SEAT_NUMBERS[view.seat], view.hand_number
        self.leader = SEAT_NUMBERS[view.dealer.left]
        self.sides = sides = ours, *rules.rivals(ours)
        self.scores, self.bags = [view.scores[side] for side in sides], [view.bags[side] for side in sides]
        self.sets, self.sets_left = view.sets, [count for side in sides if (count := sets_left(view, side))]
        self.called = [side in view.blind_calls for side in sides]
        self.orders = [[SEAT_NUMBERS[seat] for seat in team_order(rules, view.dealer, side)] for side in sides]
        left = hands_left(rules, self.scores, self.hand_number - 1)
        self.ending = left < 2.5 or (rules.lose_at is not None and min(self.scores) < rules.lose_at + 100)
        self.left_after = max(left - 1, 0)
        chance = win_chance(rules, self.scores, self.bags, self.hand_number - 1)
        if self.sets_left:
            chance = chance_with_sets(chance, self.sets_left[0], self.sets_left[1], left)
        self.points_weight = 1 if for_points else POINTS_WEIGHT
        self.points_a_win = 0 if for_points else swing(rules, left) / max(chance * (1 - chance), 0.03)
        # The network knows the usual price of a bag and a contract, which the end of a game or a house rule upsets.
        # It has never seen solo, a hand with no bids, or bags that cost only a point.
        cheap_bags = rules.bag_points < 0 and not (rules.bag_limit and rules.bag_penalty)
        self.network_applies = not rules.solo and rules.has_bids(self.hand_number) and not cheap_bags
        decisive = not for_points and (left < 1.5 or 1 in self.sets_left)
        self.network_discount = 4 if decisive else 2 if self.ending or self._has_unusual_prices() else 1
        fearless = [side for at, side in enumerate(sides) if self._can_ignore_bags(at)]
        self.ignore_bags = set_of(map(rules.teams.index, fearless))
        self._scored: dict[tuple[int, bool, Bid | None, Bid | None, int, int], tuple[TeamScore, float]] = {}

    def _has_unusual_prices(self) -> bool:
        rules = self.rules
        dear_bags = rules.bag_penalty > 20 * (rules.bag_limit or MOST_POINTS)
        contracts = rules.ten_for_200 or set_price(rules) < 1 or any(self.called) or bool(self.sets_left)
        return dear_bags or contracts

    def _can_ignore_bags(self, side: int) -> bool:
        """Whether three more bags would cost a side next to nothing."""
        cost = self.added_penalty(side, self.bags[side] + 3) + 3 * (1 - self.rules.bag_points)
        return cost < 6 or not self.rules.has_bids(self.hand_number)

    def added_penalty(self, side: int, bags: int) -> float:
        """What having this many bags in all costs a side, beyond what it owes already."""
        penalties, bags = divmod(bags, self.rules.bag_limit or bags + 1)
        before = expected_bag_penalty(self.rules, self.bags[side], self.left_after)
        after = expected_bag_penalty(self.rules, bags, self.left_after)
        return penalties * self.rules.bag_penalty + (after - before)

    def _score(self, side: int, bids: Bids, tally: int, called: bool) -> tuple[TeamScore, float]:
        seats = self.orders[side]
        first, last = seats[0], seats[-1]
        key = side, called, bids[first], bids[last], tricks_won(tally, first), tricks_won(tally, last)
        if key not in self._scored:
            placed = [bid for seat in seats if (bid := bids[seat]) is not None]
            won = [tricks_won(tally, seat) for seat in seats]
            score = score_team(self.rules, placed, won, self.bags[side], called)
            penalty = self.added_penalty(side, self.bags[side] + score.new_bags)
            self._scored[key] = score, score.before_penalties - penalty
        return self._scored[key]

    def result(self, bids: Bids, tally: int, *, calling: bool = False) -> Result:
        """The value of a hand with these bids that ends in this tally. `calling` adds a blind call by our side."""
        ours, gained = self._score(0, bids, tally, calling or self.called[0])
        hand, scores, bags, lost = [ours], [self.scores[0] + ours.total], [ours.bags_after], 0.0
        for side in range(1, len(self.sides)):
            theirs, points = self._score(side, bids, tally, self.called[side])
            hand.append(theirs)
            scores.append(self.scores[side] + theirs.total)
            bags.append(theirs.bags_after)
            lost += points
        margin = gained - lost / (len(hand) - 1)
        chance = win_chance(self.rules, scores, bags, self.hand_number)
        if self.sets_left or self.rules.boston_wins:
            chance = self._with_sudden_endings(chance, hand, scores, tally)
        worth = chance * self.points_a_win + margin * self.points_weight
        made = not tricks_won(tally, self.seat) if is_nil(bids[self.seat]) else ours.made
        return Result(round(100 * worth), round(100 * margin), chance, made, tuple(hand), tally)

    def _with_sudden_endings(self, on_points: float, hand: Sequence[TeamScore], scores: list[int], tally: int) -> float:
        """The chance of winning when a Boston or too many sets can end the game, now or later."""
        rules, sides = self.rules, self.sides
        sweep = boston(rules, {seat: tricks_won(tally, number) for seat, number in SEAT_NUMBERS.items()})
        sets = {side: self.sets.get(side, 0) + score.missed for side, score in zip(sides, hand, strict=True)}
        if winner := game_winner(rules, dict(zip(sides, scores, strict=True)), self.hand_number, sets, sweep):
            return float(winner is sides[0])
        if not self.sets_left:
            return on_points
        ours, theirs = (left - score.missed for left, score in zip(self.sets_left, hand, strict=True))
        return chance_with_sets(on_points, ours, theirs, hands_left(rules, scores, self.hand_number))


class ResultCache(dict[int, Result]):
    """The result of each tally under one set of bids, worked out when first needed."""

    def __init__(self, evaluator: Evaluator, bids: Bids, *, calling: bool = False) -> None:
        self.evaluator, self.bids, self.calling = evaluator, bids, calling
        teams = () if evaluator.rules.solo else (0, 1)
        self.without_nil = [seat for seat in teams if not is_nil(bids[seat]) and not is_nil(bids[partner_of(seat)])]

    def __missing__(self, tally: int) -> Result:
        # Without a nil it does not matter which partner took a trick, which leaves far fewer tallies to score.
        shared = tally
        for seat in self.without_nil:
            shared = pooled(shared, seat)
        result = self.evaluator.result(self.bids, tally, calling=self.calling) if shared == tally else self[shared]
        self[tally] = result
        return result
