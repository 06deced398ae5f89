"""The player's progress in practice: the mistakes taken from their games, and how each puzzle has gone."""

from __future__ import annotations

import json
from collections.abc import Callable, Collection, Iterable, Mapping
from contextlib import suppress
from threading import RLock
from typing import Any, NamedTuple

from game.profile.store import Store

PRACTICE_VERSION = 1
_MOST_BYTES = 2_000_000
_MOST = 10**9


class SavedMistake(NamedTuple):
    """Where a mistake stands in a game's record, with its theme and its cost in points."""

    hand: int
    action: int
    theme: str
    cost: int


class Attempts(NamedTuple):
    """How one puzzle has gone."""

    misses: int = 0
    solved: bool = False
    last: int = 0  # the place of its latest answer among all that the player has given, from 1


class PracticeFile:
    """`practice.json`, which is read when it is first asked for. Any thread may use it.

    An entry that cannot be read is left out and the rest are kept. The mappings are replaced, never changed in place.
    """

    def __init__(self, store: Store, name: Callable[[], str]) -> None:
        self._store, self._find_name, self._name = store, name, ""
        self._mistakes: dict[str, tuple[SavedMistake, ...]] = {}
        self._attempts: dict[str, Attempts] = {}
        self._lock = RLock()

    @property
    def mistakes(self) -> Mapping[str, tuple[SavedMistake, ...]]:
        """The mistakes of each game that has been looked through, by its key in the history."""
        self._read()
        return self._mistakes

    @property
    def attempts(self) -> Mapping[str, Attempts]:
        """Each puzzle that has been answered, by its id."""
        self._read()
        return self._attempts

    def keep_mistakes(self, mistakes: Mapping[str, Iterable[SavedMistake]]) -> None:
        """Replace the mistakes."""
        with self._lock:
            if (new := {key: tuple(each) for key, each in mistakes.items()}) != self.mistakes:
                self._mistakes = new
                self._write()

    def answered(self, id: str, *, right: bool) -> None:
        """Note an answer to a puzzle."""
        with self._lock:
            turn = 1 + max((each.last for each in self.attempts.values()), default=0)
            misses = self._attempts.get(id, Attempts()).misses + (not right)
            self._attempts = self._attempts | {id: Attempts(misses, right, turn)}
            self._write()

    def forget(self, ids: Collection[str]) -> None:
        """Forget the answers to some puzzles."""
        with self._lock:
            if not self.attempts.keys().isdisjoint(ids):
                self._attempts = {id: each for id, each in self._attempts.items() if id not in ids}
                self._write()

    def _write(self) -> None:
        document = {"version": PRACTICE_VERSION, "mistakes": self._mistakes, "attempts": self._attempts}
        self._store.write(self._name, json.dumps(document, separators=(",", ":")).encode())

    def _read(self) -> None:
        with self._lock:
            if self._name:
                return
            self._name, document = self._find_name(), None
            with suppress(OSError, ValueError, RecursionError):
                document = json.loads(self._store.read(self._name, _MOST_BYTES) or b"")
            for key, rows in _entries(document, "mistakes").items():
                if isinstance(rows, list) and all(_is_row(row, (int, int, str, int)) for row in rows):
                    self._mistakes[key] = tuple(map(SavedMistake._make, rows))
            for id, row in _entries(document, "attempts").items():
                if _is_row(row, (int, bool, int)):
                    self._attempts[id] = Attempts._make(row)


def _entries(document: Any, key: str) -> dict[str, Any]:
    entries = document.get(key) if isinstance(document, dict) else None
    return entries if isinstance(entries, dict) else {}


def _is_row(row: Any, kinds: tuple[type, ...]) -> bool:
    """Whether this is a list of values of these types, whose numbers could be counts."""
    if not isinstance(row, list) or tuple(map(type, row)) != kinds:
        return False
    return all(0 <= value < _MOST for value in row if isinstance(value, int))
