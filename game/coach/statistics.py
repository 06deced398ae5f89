"""Figures over the history. The chart of one game's score is its summary's `ours` and `theirs`."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import sqrt
from typing import NamedTuple

from game.bots import LEVELS
from game.engine.trick import TRICKS_IN_A_HAND
from game.profile.summary import Summary

_DECK, _ACES = 52, 4


class Rate(NamedTuple):
    """So many successes out of so many tries."""

    hits: int
    tries: int

    @property
    def share(self) -> float | None:
        """The fraction that succeeded, or None with no tries."""
        return self.hits / self.tries if self.tries else None

    def __str__(self) -> str:
        return "none yet" if self.share is None else f"{self.share:.0%} ({self.hits} of {self.tries})"


class Luck(NamedTuple):
    """Cards of one kind dealt to the player, beside what chance predicts."""

    dealt: int
    expected: float
    spread: float  # one standard deviation

    @property
    def usual_range(self) -> tuple[int, int]:
        """The counts between which about nineteen players in twenty fall."""
        return max(0, round(self.expected - 2 * self.spread)), round(self.expected + 2 * self.spread)

    @property
    def verdict(self) -> str:
        """How the count compares with chance, in a few words."""
        low, high = self.usual_range
        if low <= self.dealt <= high:
            return "as chance predicts"
        return "luckier than most" if self.dealt > high else "unluckier than most"


@dataclass(frozen=True, slots=True)
class Statistics:
    """The player's figures over a set of finished games."""

    wins: Rate  # daily deals aside, which are played against par
    wins_by_level: dict[str, Rate]  # by the opponents' level
    assisted: int  # games with undo or hints
    hands: int
    contracts: Rate
    nils: Rate
    bags_a_hand: float | None
    exact_bids: Rate
    over_bid: dict[int, int]  # how often the player took that many tricks more than they bid
    mean_over_bid: float | None
    deals: int
    aces: Luck
    spades: Luck


class Stretch(NamedTuple):
    """The figures for a run of consecutive games: one point of the chart over time."""

    date: str  # of its last game
    figures: Statistics


def statistics(games: Sequence[Summary]) -> Statistics:
    """Add up the figures for some finished games."""
    contests = [game for game in games if not game.daily]
    by_level = {level: _wins([game for game in contests if game.opponents == level]) for level in LEVELS}
    hands = sum(game.hands for game in games)
    over = Counter(tricks for game in games for tricks in game.over_bid)
    return Statistics(
        wins=_wins(contests),
        wins_by_level={level: rate for level, rate in by_level.items() if rate.tries},
        assisted=sum(game.assisted for game in games),
        hands=hands,
        contracts=Rate(sum(game.contracts_made for game in games), sum(game.contracts for game in games)),
        nils=Rate(sum(game.nils_made for game in games), sum(game.nils for game in games)),
        bags_a_hand=sum(game.bags for game in games) / hands if hands else None,
        exact_bids=Rate(over[0], over.total()),
        over_bid=dict(sorted(over.items())),
        mean_over_bid=sum(tricks * times for tricks, times in over.items()) / over.total() if over else None,
        deals=sum(game.deals for game in games),
        aces=_luck((game.aces, game.deals, _ACES) for game in games),
        spades=_luck((game.spades, game.deals, game.spades_in_deck) for game in games),
    )


def over_time(games: Sequence[Summary], points: int = 20, fewest_games: int = 5) -> list[Stretch]:
    """The history in equal stretches, oldest first. A stretch of one or two games would chart only luck."""
    ordered = sorted((game for game in games if not game.daily), key=lambda game: game.date)
    if not ordered:
        return []
    count = max(1, min(points, len(ordered) // fewest_games))
    cuts = [len(ordered) * n // count for n in range(count + 1)]
    return [Stretch(ordered[end - 1].date, statistics(ordered[start:end])) for start, end in pairwise(cuts)]


def _wins(games: Sequence[Summary]) -> Rate:
    return Rate(sum(game.won for game in games), len(games))


def _luck(games: Iterable[tuple[int, int, int]]) -> Luck:
    """From each game's cards dealt, deals, and such cards in its deck. A hand's count is hypergeometric."""
    dealt, expected, variance = 0, 0.0, 0.0
    for cards, deals, in_deck in games:
        mean = TRICKS_IN_A_HAND * in_deck / _DECK
        dealt += cards
        expected += deals * mean
        variance += deals * mean * (1 - in_deck / _DECK) * (_DECK - TRICKS_IN_A_HAND) / (_DECK - 1)
    return Luck(dealt, expected, sqrt(variance))
