"""Scoring a hand, line by line."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from game.engine.bidding import BLIND_NIL, Bid, contract, is_nil
from game.engine.blind_call import BLIND_MULTIPLIER
from game.engine.endings import Ending, ending_after
from game.engine.endings import game_winner as game_winner
from game.engine.rules import Rules
from game.engine.seats import Seat, Side
from game.engine.trick import Trick


class TeamScore(NamedTuple):
    """One side's score for one hand, by where the points came from."""

    contract: int | None
    counted_tricks: int
    contract_points: int
    nil_points: tuple[int, ...]  # one for each partner, in bidding order; 0 beside a number
    new_bags: int
    penalties: int
    penalty_points: int
    bags_after: int
    blind: bool = False  # whether the contract was called blind, and so `contract_points` are doubled
    bag_value: int = 1  # what each new bag scores

    @property
    def made(self) -> bool:
        """Whether the side had a contract and made it."""
        return self.contract is not None and self.counted_tricks >= self.contract

    @property
    def missed(self) -> bool:
        """Whether the side had a contract and was set."""
        return self.contract is not None and self.counted_tricks < self.contract

    @property
    def bag_points(self) -> int:
        return self.new_bags * self.bag_value

    @property
    def before_penalties(self) -> int:
        return self.contract_points + sum(self.nil_points) + self.bag_points

    @property
    def total(self) -> int:
        return self.before_penalties + self.penalty_points


def nil_stake(rules: Rules, bid: Bid) -> int:
    """What a bid wins or loses as a nil."""
    if not is_nil(bid):
        return 0
    return rules.blind_nil_points if bid == BLIND_NIL else rules.nil_points or 0


def contract_worth(rules: Rules, tricks_bid: int) -> int:
    """What a contract scores when it is made."""
    return 200 if rules.ten_for_200 and tricks_bid >= 10 else 10 * tricks_bid


def contract_cost(rules: Rules, tricks_bid: int, taken: int) -> int:
    """What a contract loses when it is missed."""
    if rules.set_penalty == "none":
        return 0
    return 10 * (tricks_bid - taken if rules.set_penalty == "short" else tricks_bid)


def _score_unbid(tricks: Sequence[int], bags: int) -> TeamScore:
    """A first hand that bids itself: 10 a trick, with no bags and no set."""
    return TeamScore(None, sum(tricks), 10 * sum(tricks), (0,) * len(tricks), 0, 0, 0, bags)


def score_team(rules: Rules, bids: Sequence[Bid], tricks: Sequence[int], bags: int, blind: bool = False) -> TeamScore:
    """Score one side from its seats' bids and tricks, both in bidding order. A hand that bids itself has no bids."""
    if not bids:
        return _score_unbid(tricks, bags)
    goal = contract(rules, bids[0], bids[1] if len(bids) > 1 else None)
    partners = list(zip(bids, tricks, strict=True))
    nils = tuple(nil_stake(rules, bid) * (-1 if taken else 1) for bid, taken in partners)
    counted = sum(taken for bid, taken in partners if rules.nil_tricks_count or not is_nil(bid))
    if goal is None:
        points, new_bags = 0, sum(tricks)
    elif counted >= goal:
        points, new_bags = contract_worth(rules, goal), sum(tricks) - goal
    else:
        points, new_bags = -contract_cost(rules, goal, counted), sum(tricks) - counted
    if blind:
        points *= BLIND_MULTIPLIER
    penalties, left = divmod(bags + new_bags, rules.bag_limit) if rules.bag_limit else (0, bags + new_bags)
    return TeamScore(
        goal, counted, points, nils, new_bags, penalties, -penalties * rules.bag_penalty, left, blind, rules.bag_points
    )


def team_order(rules: Rules, dealer: Seat, team: Side) -> tuple[Seat, ...]:
    """A team's seats in bidding order."""
    return tuple(filter(rules.seats_of(team).__contains__, dealer.left.clockwise()))


@dataclass(frozen=True, slots=True)
class HandResult:
    """A finished hand: its bids, tricks and scores. All of it is public."""

    number: int
    dealer: Seat
    bids: Mapping[Seat, Bid]
    tricks_won: Mapping[Seat, int]
    last_trick: Trick
    scores_before: Mapping[Side, int]
    bags_before: Mapping[Side, int]
    teams: Mapping[Side, TeamScore]
    sets_after: Mapping[Side, int] = field(default_factory=dict)  # missed contracts so far, if they can lose the game

    @property
    def scores_after(self) -> dict[Side, int]:
        return {team: self.scores_before[team] + score.total for team, score in self.teams.items()}

    @property
    def bags_after(self) -> dict[Side, int]:
        return {team: score.bags_after for team, score in self.teams.items()}


def score_hand(
    rules: Rules,
    dealer: Seat,
    bids: Mapping[Seat, Bid],
    tricks_won: Mapping[Seat, int],
    bags: Mapping[Side, int],
    blind_calls: Collection[Side] = (),
) -> dict[Side, TeamScore]:
    """Each side's score for a hand, from the bids, the tricks won and the bags carried in."""
    orders = {team: team_order(rules, dealer, team) for team in rules.teams}
    return {
        team: score_team(
            rules,
            [bids[seat] for seat in seats if bids],
            [tricks_won[seat] for seat in seats],
            bags[team],
            team in blind_calls,
        )
        for team, seats in orders.items()
    }


def ending_of(rules: Rules, history: Sequence[HandResult], *, conceded: bool) -> Ending:
    """What ended a game that is over."""
    if conceded:
        return Ending.CONCESSION
    return ending_after(rules, history[-1].tricks_won, history[-1].sets_after) if history else Ending.POINTS
