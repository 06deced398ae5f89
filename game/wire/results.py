"""A finished hand as an entry of `handHistory`."""

from __future__ import annotations

from game.engine import SEATS, TEAMS, HandResult, Team, TeamScore
from game.wire.values import (
    Json,
    bids_from_json,
    bids_to_json,
    by_team,
    counts_from_json,
    expect,
    field,
    optional,
    seat_from_json,
    trick_from_json,
    trick_to_json,
)


def result_to_json(result: HandResult) -> Json:
    """Writes a finished hand, with each line of its score."""
    teams = result.teams
    return {
        "handNumber": result.number,
        "dealerSeat": result.dealer,
        "lastTrick": trick_to_json(result.last_trick),
        "bids": bids_to_json(result.bids),
        "tricksWon": dict(result.tricks_won),
        "teamBids": by_team(lambda team: teams[team].contract),
        "scoreDelta": by_team(lambda team: teams[team].before_penalties),
        "newBags": by_team(lambda team: teams[team].new_bags),
        "bagPenalty": by_team(lambda team: teams[team].penalties),
        "scoresBefore": dict(result.scores_before),
        "bagsBefore": dict(result.bags_before),
        "scoresAfter": result.scores_after,
        "bagsAfter": result.bags_after,
        "countedTricks": by_team(lambda team: teams[team].counted_tricks),
        "contractPoints": by_team(lambda team: teams[team].contract_points),
        "nilPoints": by_team(lambda team: list(teams[team].nil_points)),
        "penaltyPoints": by_team(lambda team: teams[team].penalty_points),
    }


def result_from_json(value: object) -> HandResult:
    """Reads an entry of `handHistory`."""
    data = expect(value, dict, "a hand's result")
    dealer = seat_from_json(data.get("dealerSeat"), "dealerSeat")
    return HandResult(
        number=field(data, "handNumber", int),
        dealer=dealer,
        bids=bids_from_json(data.get("bids"), dealer.left.clockwise()),
        tricks_won=counts_from_json(data, "tricksWon", SEATS),
        last_trick=trick_from_json(data.get("lastTrick")),
        scores_before=counts_from_json(data, "scoresBefore", TEAMS),
        bags_before=counts_from_json(data, "bagsBefore", TEAMS),
        teams={team: _team_score(data, team) for team in TEAMS},
    )


def _team_score(data: Json, team: Team) -> TeamScore:
    def number(key: str) -> int:
        return counts_from_json(data, key, [team])[team]

    nils = field(field(data, "nilPoints", dict), team, list)
    return TeamScore(
        contract=optional(field(data, "teamBids", dict), team, int),
        counted_tricks=number("countedTricks"),
        contract_points=number("contractPoints"),
        nil_points=tuple(expect(points, int, "each of nilPoints") for points in nils),
        new_bags=number("newBags"),
        penalties=number("bagPenalty"),
        penalty_points=number("penaltyPoints"),
        bags_after=number("bagsAfter"),
    )
