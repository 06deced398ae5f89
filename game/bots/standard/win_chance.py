"""A rough chance of winning the game after a hand with given bids, over the likely numbers of tricks."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import lru_cache
from itertools import product
from math import exp, prod

from game.bots.bot import opposing_team
from game.engine import BLIND_NIL, NIL, SEATS, Bid, Rules, Seat, Side, View, is_nil
from game.engine.scoring import game_winner, score_team, team_order
from game.engine.trick import TRICKS_IN_A_HAND

SPREAD = 1.15  # the standard deviation of a team's tricks
NIL_MADE = {NIL: 0.75, BLIND_NIL: 0.6}


@lru_cache(maxsize=4)
def _outcomes(rules: Rules) -> Callable[[Bid, Bid, int, int, int], list[tuple[int, int]]]:
    """A cached function that scores a team's bids, since every bid weighs the same few scores."""

    @lru_cache(maxsize=1024)
    def outcomes(first: Bid, second: Bid, first_failed: int, second_failed: int, bags: int) -> list[tuple[int, int]]:
        """A team's points and bags for each number of tricks. A nil that fails takes one of them."""
        scores = []
        for tricks in range(TRICKS_IN_A_HAND + 1):
            if not is_nil(first):
                won = max(0, tricks - second_failed), second_failed
            else:
                won = first_failed, second_failed if is_nil(second) else max(0, tricks - first_failed)
            scores.append(score_team(rules, (first, second), won, bags))
        return [(score.total, score.bags_after) for score in scores]

    return outcomes


def winning_chance(view: View, seat: Seat, bids: Mapping[Seat, Bid], expected: float, nil: float) -> float:
    """The chance that the seat's team wins the game, if the hand is played with these bids.

    `expected` is the tricks of the seat's team, and `nil` the chance that the seat would make a nil.
    """
    rules, team = view.rules, view.rules.team(seat)
    other, outcomes = opposing_team(rules, team), _outcomes(rules)
    nils = {each: nil if each is seat else NIL_MADE[bid] for each in SEATS if isinstance(bid := bids[each], str)}

    def side_outcomes(side: Side, failed: Mapping[Seat, int]) -> list[tuple[int, int]]:
        first, second = team_order(rules, view.dealer, side)
        return outcomes(bids[first], bids[second], failed.get(first, 0), failed.get(second, 0), view.bags[side])

    cases = []
    for failures in product((0, 1), repeat=len(nils)):
        failed = dict(zip(nils, failures, strict=True))
        chance = prod([1 - made if failed[each] else made for each, made in nils.items()])
        cases.append((chance, side_outcomes(team, failed), side_outcomes(other, failed)))
    total = weights = 0.0
    for taken in range(max(0, round(expected) - 3), min(TRICKS_IN_A_HAND, round(expected) + 3) + 1):
        likelihood = exp(-(((taken - expected) / SPREAD) ** 2) / 2)
        for chance, ours, theirs in cases:
            weight = likelihood * chance
            (our_points, our_bags), (their_points, their_bags) = ours[taken], theirs[TRICKS_IN_A_HAND - taken]
            we, they = view.scores[team] + our_points, view.scores[other] + their_points
            if winner := game_winner(rules, {team: we, other: they}, view.hand_number):
                total += weight * (winner is team)
            else:
                lead = we - they
                if rules.bag_limit:
                    lead -= (our_bags - their_bags) * rules.bag_penalty // (3 * rules.bag_limit)
                swing = 45 * max(1, (rules.target - max(we, they)) / 50) ** 0.5
                total += weight / (1 + exp(max(-30, min(30, -lead / swing))))
            weights += weight
    return total / weights
