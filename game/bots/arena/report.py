"""The totals that a match counts, and the report that is made from them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from math import sqrt
from statistics import stdev
from typing import NamedTuple

from game.engine import BLIND_NIL, NIL, SEATS, HandResult, Rules, Side

Z95 = 1.96


@dataclass(slots=True)
class Totals:
    """One team's totals over a pair of duplicate games or hands. Three solo seats count three times."""

    counts: Counter[str] = field(default_factory=Counter)
    points: float = 0
    seconds: float = 0

    def add_hand(self, rules: Rules, result: HandResult, team: Side) -> None:
        """Count a finished hand for `team`."""
        score, counts = result.teams[team], self.counts
        counts["hands"] += 1
        counts["contracts"] += bool(score.contract)
        counts["contracts made"] += bool(score.contract) and score.made
        counts["tricks bid"] += score.contract or 0
        counts["bags"] += score.new_bags
        counts["blind calls"] += score.blind
        counts["blind calls made"] += score.blind and score.made
        for seat in rules.seats_of(team):
            if isinstance(bid := result.bids.get(seat), str):
                counts[bid] += 1
                counts[f"{bid} made"] += not result.tricks_won[seat]
        self.points += score.total


Pair = tuple[Totals, Totals]


class Estimate(NamedTuple):
    """A figure and its 95% interval. One pair of deals gives no interval."""

    value: float
    low: float | None
    high: float | None


@dataclass(frozen=True, slots=True)
class TeamReport:
    """One team's figures over a match. Shares run from 0 to 1, and are None where nothing was tried."""

    name: str
    games_won: int
    points_a_hand: float
    contracts_made: float | None
    nil_rate: float  # of a player's bids
    nils_made: float | None
    blind_nil_rate: float
    blind_nils_made: float | None
    bid_a_hand: float
    bags_a_hand: float
    ms_a_decision: float
    blind_call_rate: float  # of a team's hands
    blind_calls_made: float | None


@dataclass(frozen=True, slots=True)
class Report:
    """The outcome of a match.

    `won` and `margin`, in points a hand, are the first team's. Duplicate hands have no games to win.
    """

    games: int
    hands: int
    won: Estimate | None
    margin: Estimate
    table_bid: float
    teams: tuple[TeamReport, TeamReport]


def report(names: tuple[str, str], pairs: Sequence[Pair], sides: int = 2) -> Report:
    """The report on a match between two named teams, from their totals in each pair.

    The first team played one of the game's `sides`, and is measured against the mean of the others.
    """
    seats, rivals = len(SEATS) // sides, sides - 1
    first, second = (_team(name, [pair[at] for pair in pairs], seats) for at, name in enumerate(names))
    games = first.games_won + second.games_won
    hands = [ours.counts["hands"] for ours, _ in pairs]
    margin = _ratio([ours.points - theirs.points / rivals for ours, theirs in pairs], hands)
    won = _share_won([ours.counts["games won"] / sides for ours, _ in pairs], sides) if games else None
    return Report(games, sum(hands), won, margin, first.bid_a_hand + second.bid_a_hand * rivals, (first, second))


def _team(name: str, all_totals: Sequence[Totals], seats: int) -> TeamReport:
    counts = sum((totals.counts for totals in all_totals), Counter[str]())
    hands = counts["hands"]

    def made(kind: str) -> float | None:
        return counts[f"{kind} made"] / counts[kind] if counts[kind] else None

    return TeamReport(
        name=name,
        games_won=counts["games won"],
        points_a_hand=sum(totals.points for totals in all_totals) / hands,
        contracts_made=made("contracts"),
        nil_rate=counts[NIL] / (seats * hands),
        nils_made=made(NIL),
        blind_nil_rate=counts[BLIND_NIL] / (seats * hands),
        blind_nils_made=made(BLIND_NIL),
        bid_a_hand=counts["tricks bid"] / hands,
        bags_a_hand=counts["bags"] / hands,
        ms_a_decision=1000 * sum(totals.seconds for totals in all_totals) / max(1, counts["decisions"]),
        blind_call_rate=counts["blind calls"] / hands,
        blind_calls_made=made("blind calls"),
    )


def _ratio(amounts: Sequence[float], sizes: Sequence[int]) -> Estimate:
    """A ratio of two sums, with its interval.

    The two games of a pair share their deals, so it is the pairs that are independent.
    """
    value = sum(amounts) / sum(sizes)
    if len(sizes) < 2:
        return Estimate(value, None, None)
    residuals = [amount - value * size for amount, size in zip(amounts, sizes, strict=True)]
    reach = Z95 * stdev(residuals) * sqrt(len(sizes)) / sum(sizes)
    return Estimate(value, value - reach, value + reach)


def _share_won(shares: Sequence[float], games_a_pair: int) -> Estimate:
    """Wilson's interval, which holds near 100%, for as many independent games as the pairs' spread is worth."""
    value = sum(shares) / len(shares)
    if len(shares) < 2:
        return Estimate(value, None, None)
    variance = stdev(shares) ** 2 / len(shares)
    games = value * (1 - value) / variance if variance else games_a_pair * len(shares)
    pull = Z95**2 / games
    middle = (value + pull / 2) / (1 + pull)
    reach = sqrt(pull * value * (1 - value) + pull**2 / 4) / (1 + pull)
    return Estimate(value, max(0, middle - reach), min(1, middle + reach))
