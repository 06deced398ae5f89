"""Finished games: a record each in `history/`, and an index of summaries that can always be made again."""

from __future__ import annotations

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from hashlib import sha256
from threading import Lock
from typing import Any

from game.engine import InvalidRecord, Phase, Record, dump_record, load_record, replay
from game.engine.record_json import MAX_RECORD_BYTES
from game.profile.index import append_row, read_rows
from game.profile.setup import Setup
from game.profile.store import Store
from game.profile.summary import Summary, summarise

_FOLDER = "history"
_PLAY = ("rules", "start", "hands")  # the bulk of a record
_INDEX = "history-index-v1.txt"
# What the first release wrote in the index for all rules but an exact named game. Such a row is made again.
_UNNAMED = "House rules"


class History:
    """The player's finished games. Nothing is read until it is asked for, and any thread may ask."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._known: dict[str, Summary] = {}
        self._extras: dict[str, dict[str, Any]] = {}
        self._index_read = False
        self._reading = Lock()
        self.damaged: set[str] = set()  # keys of the records that could not be read

    def add(self, record: Record) -> Summary:
        """Keep a finished game. Its name comes from its content, so keeping it twice keeps it once."""
        key = key_of(record)
        summary = _summary(key, record)
        self._store.write(f"{_FOLDER}/{key}.json", dump_record(record).encode())
        self._index(summary)
        return summary

    def has(self, key: str) -> bool:
        """Whether a game is kept."""
        with suppress(OSError):
            return self._store.read(f"{_FOLDER}/{key}.json", 1) is not None
        return False

    def games(self, report: Callable[[float], object] | None = None) -> list[Summary]:
        """Every game that can be read, newest first. `report` hears how far indexing has got, and may raise to stop."""
        with self._reading:
            if not self._index_read:
                self._read_index()
            keys = {name.removesuffix(".json") for name in self._store.names(_FOLDER) if name.endswith(".json")}
            current = (key for key, game in self._known.items() if game.daily or game.game != _UNNAMED)
            missing = keys.difference(current, self.damaged)
            for done, key in enumerate(missing):
                if report:
                    report(round(done / len(missing), 2))
                try:
                    self._index(_summary(key, self.record(key)))
                except InvalidRecord:
                    self.damaged.add(key)
            games = [self._known[key] for key in keys if key in self._known]
        return sorted(games, key=lambda game: (game.date, game.key), reverse=True)

    def record(self, key: str) -> Record:
        """One game, checked. Raises `InvalidRecord` if its file is damaged or gone."""
        try:
            data = self._store.read(f"{_FOLDER}/{key}.json", MAX_RECORD_BYTES + 1)
        except OSError as error:
            raise InvalidRecord(f"this game's record cannot be read ({error.strerror})") from error
        if data is None:
            raise InvalidRecord("this game's record is gone")
        record = load_record(data)
        replay(record)
        return record

    def extra(self, key: str) -> dict[str, Any] | None:
        """What a game's file says beside the play, read without replaying it, or None if the file is damaged."""
        if key not in self._extras:
            with suppress(OSError, ValueError, AttributeError, RecursionError):
                data = json.loads(self._store.read(f"{_FOLDER}/{key}.json", MAX_RECORD_BYTES + 1) or b"")
                self._extras[key] = {name: value for name, value in data.items() if name not in _PLAY}
        return self._extras.get(key)

    def _index(self, summary: Summary) -> None:
        self._known[summary.key] = summary
        append_row(self._store, _INDEX, summary)

    def _read_index(self) -> None:
        self._index_read = True
        with suppress(OSError, TypeError, ValueError):
            self._known.update({row[0]: Summary._make(row) for row in read_rows(self._store, _INDEX)})


def key_of(record: Record) -> str:
    """The name under which the history keeps a game."""
    game = replace(record, extra={"date": Setup.of(record).date})
    return sha256(dump_record(game).encode()).hexdigest()[:20]


def _summary(key: str, record: Record) -> Summary:
    state = replay(record)
    if state.phase is not Phase.GAME_OVER:
        raise InvalidRecord("this game is not finished")
    return summarise(key, record, state)
