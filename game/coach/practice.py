"""The player's practice: which of their mistakes come back, in what order, and which theme costs them most."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

from game.coach.findings import MISTAKE
from game.coach.puzzles import Entry, Puzzle, graded_entries, graded_puzzle, own_puzzle, position_of
from game.coach.stored_reviews import ReviewedGame
from game.coach.themes import Theme, theme_of
from game.engine import InvalidRecord, view_for
from game.jobs import Progress
from game.profile import Profile
from game.profile.practice import Attempts, SavedMistake
from game.profile.summary import Summary

KEPT_GAMES = 200  # the latest reviewed games, whose mistakes are kept
RECENT_GAMES = 20  # over which a theme's cost is taken
RETURNS_AFTER = 3  # other answers, when a missed puzzle comes back
_THEMES = {theme.value: theme for theme in Theme}


class ThemeCost(NamedTuple):
    """What the mistakes of one theme have cost lately."""

    theme: Theme
    mistakes: int
    points_a_hand: float


class Practice:
    """The puzzles of one profile, and the player's progress through them."""

    def __init__(self, profile: Profile) -> None:
        self._profile, self._file = profile, profile.practice

    def collect(self, games: Sequence[Summary], progress: Progress) -> None:
        """Take the mistakes from the stored reviews of `games`, which come newest first. It makes no review."""
        reviewed, known = self._profile.reviews.totals(), self._file.mistakes
        kept = [game.key for game in games if game.key in reviewed or game.key in known][:KEPT_GAMES]
        new = [key for key in kept if key not in known]
        found: dict[str, list[SavedMistake]] = {}
        for done, key in enumerate(new):
            progress.report(round(done / len(new), 2))
            with suppress(InvalidRecord):
                if (game := ReviewedGame(self._profile, self._profile.history.record(key))).review.complete:
                    found[key] = _mistakes_in(game)
        mistakes = {**known, **found}
        self._file.keep_mistakes({key: mistakes[key] for key in kept if key in mistakes})
        self._file.forget({entry.id for key in known.keys() - kept for entry in _entries(key, known[key])})

    def own(self) -> list[Entry]:
        """The player's mistakes, costliest first. A slip of a few points is too close to make a fair puzzle."""
        entries = (entry for key, mistakes in self._file.mistakes.items() for entry in _entries(key, mistakes))
        return sorted((entry for entry in entries if entry.cost >= MISTAKE), key=lambda entry: -entry.cost)

    def of_theme(self, theme: Theme) -> list[Entry]:
        """A theme's puzzles: the player's own, and then the graded ones."""
        return [entry for entry in (*self.own(), *graded_entries()) if entry.theme is theme]

    def attempts(self, entry: Entry) -> Attempts:
        """How a puzzle has gone."""
        return self._file.attempts.get(entry.id, Attempts())

    def unsolved(self, entries: Iterable[Entry]) -> list[Entry]:
        """Those of some puzzles that the player has yet to get right."""
        return [entry for entry in entries if not self.attempts(entry).solved]

    def next_of(self, entries: Iterable[Entry], besides: Entry | None = None) -> Entry | None:
        """The puzzle to put next: one missed a little while ago, else the first untried, else the oldest miss."""
        waiting = [entry for entry in self.unsolved(entries) if entry != besides]
        missed = sorted((each for each in waiting if self.attempts(each).last), key=lambda e: self.attempts(e).last)
        turn = max((each.last for each in self._file.attempts.values()), default=0)
        due = [entry for entry in missed if turn - self.attempts(entry).last >= RETURNS_AFTER]
        return next(iter([*due, *(entry for entry in waiting if entry not in missed), *missed]), None)

    def load(self, entry: Entry) -> Puzzle | None:
        """A puzzle's position and answers. One whose game or review has gone is struck off, and gives None."""
        if not entry.game:
            return graded_puzzle(entry)
        if (puzzle := own_puzzle(self._profile, entry)) is None:
            self._file.keep_mistakes({key: each for key, each in self._file.mistakes.items() if key != entry.game})
        return puzzle

    def answered(self, entry: Entry, *, right: bool) -> None:
        """Save an answer. A right one takes the puzzle off the list."""
        self._file.answered(entry.id, right=right)

    def start_again(self, entries: Iterable[Entry]) -> None:
        """Put solved puzzles back on the list."""
        self._file.forget({entry.id for entry in entries})

    def theme_costs(self, games: Iterable[Summary]) -> list[ThemeCost]:
        """The themes of the mistakes in the latest reviewed of `games`, which come newest first; costliest first."""
        known, totals = self._file.mistakes, self._profile.reviews.totals()
        recent = [game.key for game in games if game.key in known and game.key in totals][:RECENT_GAMES]
        hands, costs, counts = sum(totals[key].hands for key in recent), Counter[Theme](), Counter[Theme]()
        for entry in (entry for key in recent for entry in _entries(key, known[key])):
            costs[entry.theme] += entry.cost
            counts[entry.theme] += 1
        return [ThemeCost(theme, counts[theme], cost / max(1, hands)) for theme, cost in costs.most_common() if cost]


def _entries(key: str, mistakes: Iterable[SavedMistake]) -> list[Entry]:
    return [
        Entry(f"{key}.{hand}.{action}", _THEMES[theme], game=key, hand=hand, action=action, cost=cost)
        for hand, action, theme, cost in mistakes
        if theme in _THEMES
    ]


def _mistakes_in(game: ReviewedGame) -> list[SavedMistake]:
    return [
        SavedMistake(
            each.hand,
            each.action,
            theme_of(view_for(position_of(game, each), game.seat), each.played, each.better),
            each.cost,
        )
        for each in game.review.mistakes
    ]
