"""Scoring a hand, line by line, and deciding the game."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.engine.bidding import BLIND_NIL, Bid, contract, is_nil
from game.engine.options import LONGEST_GAME
from game.engine.rules import Rules
from game.engine.seats import Seat, Team
from game.engine.trick import Trick


class TeamScore(NamedTuple):
    """One side's score for one hand, by where the points came from."""

    contract: int | None
    counted_tricks: int
    contract_points: int
    nil_points: tuple[int, ...]  # one for each partner, in bidding order; 0 beside a number
    new_bags: int  # each is also a point
    penalties: int
    penalty_points: int
    bags_after: int

    @property
    def made(self) -> bool:
        """Whether the side had a contract and made it."""
        return self.contract is not None and self.counted_tricks >= self.contract

    @property
    def before_penalties(self) -> int:
        return self.contract_points + sum(self.nil_points) + self.new_bags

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


def score_team(rules: Rules, bids: Sequence[Bid], tricks: Sequence[int], bags: int) -> TeamScore:
    """Score one team from its partners' bids and tricks, both in bidding order."""
    goal = contract(rules, *bids)
    partners = list(zip(bids, tricks, strict=True))
    nils = tuple(nil_stake(rules, bid) * (-1 if taken else 1) for bid, taken in partners)
    counted = sum(taken for bid, taken in partners if rules.nil_tricks_count or not is_nil(bid))
    if goal is None:
        points, new_bags = 0, sum(tricks)
    elif counted >= goal:
        points, new_bags = contract_worth(rules, goal), sum(tricks) - goal
    else:
        points, new_bags = -10 * goal, sum(tricks) - counted
    penalties, left = divmod(bags + new_bags, rules.bag_limit) if rules.bag_limit else (0, bags + new_bags)
    return TeamScore(goal, counted, points, nils, new_bags, penalties, -penalties * rules.bag_penalty, left)


def team_order(rules: Rules, dealer: Seat, team: Team) -> tuple[Seat, ...]:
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
    scores_before: Mapping[Team, int]
    bags_before: Mapping[Team, int]
    teams: Mapping[Team, TeamScore]

    @property
    def scores_after(self) -> dict[Team, int]:
        return {team: self.scores_before[team] + score.total for team, score in self.teams.items()}

    @property
    def bags_after(self) -> dict[Team, int]:
        return {team: score.bags_after for team, score in self.teams.items()}


def score_hand(
    rules: Rules, dealer: Seat, bids: Mapping[Seat, Bid], tricks_won: Mapping[Seat, int], bags: Mapping[Team, int]
) -> dict[Team, TeamScore]:
    """Each side's score for a hand, from the bids, the tricks won and the bags carried in."""
    orders = {team: team_order(rules, dealer, team) for team in rules.teams}
    return {
        team: score_team(rules, [bids[seat] for seat in seats], [tricks_won[seat] for seat in seats], bags[team])
        for team, seats in orders.items()
    }


def game_winner(rules: Rules, scores: Mapping[Team, int], hands_played: int) -> Team | None:
    """The winner, if these scores end the game. A tie plays on."""
    ranked = sorted(scores.values())
    low, runner_up, high = ranked[0], ranked[-2], ranked[-1]
    ended = (
        high >= rules.target
        or (rules.lose_at is not None and low <= rules.lose_at)
        or hands_played >= (rules.hand_limit or LONGEST_GAME)
    )
    return max(rules.teams, key=scores.__getitem__) if ended and high > runner_up else None
