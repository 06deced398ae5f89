"""A finished hand as an entry of `handHistory`."""

from __future__ import annotations

from game.engine import SEATS, TEAMS, HandResult, Side, TeamScore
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
    sides_from_json,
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
        "teamBids": by_team(lambda team: teams[team].contract, teams),
        "scoreDelta": by_team(lambda team: teams[team].before_penalties, teams),
        "newBags": by_team(lambda team: teams[team].new_bags, teams),
        "bagPenalty": by_team(lambda team: teams[team].penalties, teams),
        "scoresBefore": dict(result.scores_before),
        "bagsBefore": dict(result.bags_before),
        "scoresAfter": result.scores_after,
        "bagsAfter": result.bags_after,
        "countedTricks": by_team(lambda team: teams[team].counted_tricks, teams),
        "contractPoints": by_team(lambda team: teams[team].contract_points, teams),
        "nilPoints": by_team(lambda team: list(teams[team].nil_points), teams),
        "penaltyPoints": by_team(lambda team: teams[team].penalty_points, teams),
        **_customs_to_json(result),
    }


def _customs_to_json(result: HandResult) -> Json:
    """The keys that only a table custom brings, each left out where it has nothing to say."""
    scores = result.teams.items()
    customs = {
        "blindCall": [side for side, score in scores if score.blind],
        "bagValue": {side: score.bag_value for side, score in scores if score.bag_value != 1},
        "setsAfter": dict(result.sets_after),
    }
    return {key: value for key, value in customs.items() if value}


def result_from_json(value: object) -> HandResult:
    """Reads an entry of `handHistory`."""
    data = expect(value, dict, "a hand's result")
    dealer = seat_from_json(data.get("dealerSeat"), "dealerSeat")
    sides: tuple[Side, ...] = SEATS if SEATS[0] in field(data, "scoresBefore", dict) else TEAMS
    blind_calls = sides_from_json(data, "blindCall", sides)
    return HandResult(
        number=field(data, "handNumber", int),
        dealer=dealer,
        bids=bids_from_json(data.get("bids"), dealer.left.clockwise()),
        tricks_won=counts_from_json(data, "tricksWon", SEATS),
        last_trick=trick_from_json(data.get("lastTrick")),
        scores_before=counts_from_json(data, "scoresBefore", sides),
        bags_before=counts_from_json(data, "bagsBefore", sides),
        teams={team: _team_score(data, team, blind=team in blind_calls) for team in sides},
        sets_after=counts_from_json(data, "setsAfter", sides) if "setsAfter" in data else {},
    )


def _team_score(data: Json, team: Side, *, blind: bool) -> TeamScore:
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
        blind=blind,
        bag_value=number("bagValue") if "bagValue" in data else 1,
    )
