"""Stored reviews: a file each in `reviews/`, and an index of their totals that can always be made again.

A review follows from its game's record, so one that cannot be read counts as absent, and is made afresh.
"""

from __future__ import annotations

import json
from contextlib import suppress
from threading import Lock
from typing import Any, NamedTuple

from game.profile.index import append_row, read_rows
from game.profile.store import Store

REVIEW_VERSION = 1
_FOLDER = "reviews"
_INDEX = "reviews-index-v1.txt"
_MOST_BYTES = 4_000_000
_MOST_TOTAL = 10**9


class Totals(NamedTuple):
    """A review's sums. The costs are in points."""

    hands: int
    bids: int  # decisions in the bidding
    bid_cost: int
    plays: int  # and in the passing and the play
    play_cost: int
    luck: int


class ReviewFiles:
    """The files of reviews, each named for its game's key in the history, or for a game in progress.

    It knows their version and totals, and leaves the hands to the coach. Any thread may use it.
    """

    def __init__(self, store: Store) -> None:
        self._store = store
        self._totals: dict[str, Totals | None] = {}  # None for a file that has none
        self._index_read = False
        self._reading = Lock()

    def read(self, name: str) -> Any:
        """The hands in a file, as unchecked JSON, or None if this version cannot read it."""
        document = self._document(name)
        return document.get("hands") if document.get("version") == REVIEW_VERSION else None

    def write(self, name: str, hands: object, totals: Totals | None = None) -> None:
        """Replace a file, unless a newer version wrote it. `totals` are for the whole review of a finished game."""
        if type(version := self._document(name).get("version")) is int and version > REVIEW_VERSION:
            return
        document = {"version": REVIEW_VERSION, "totals": totals and totals._asdict(), "hands": hands}
        self._store.write(f"{_FOLDER}/{name}.json", json.dumps(document, separators=(",", ":")).encode())
        if totals:
            self._index(name, totals)

    def totals(self) -> dict[str, Totals]:
        """The totals of every game whose review is whole, by its key in the history."""
        with self._reading:
            if not self._index_read:
                self._read_index()
            names = self._names()
            for name in names.difference(self._totals):
                self._totals[name] = None
                if totals := self._totals_in(name):
                    self._index(name, totals)
            return {name: totals for name in names if (totals := self._totals[name])}

    def _names(self) -> set[str]:
        return {name.removesuffix(".json") for name in self._store.names(_FOLDER) if name.endswith(".json")}

    def _document(self, name: str) -> dict[str, Any]:
        with suppress(OSError, ValueError, RecursionError):
            if isinstance(document := json.loads(self._store.read(f"{_FOLDER}/{name}.json", _MOST_BYTES) or b""), dict):
                return document
        return {}

    def _totals_in(self, name: str) -> Totals | None:
        document = self._document(name)
        with suppress(KeyError, TypeError):
            totals = Totals(**document["totals"])
            sane = all(type(each) is int and abs(each) < _MOST_TOTAL for each in totals) and min(totals[:-1]) >= 0
            if sane and document["version"] == REVIEW_VERSION:
                return totals
        return None

    def _index(self, name: str, totals: Totals) -> None:
        self._totals[name] = totals
        append_row(self._store, _INDEX, [name, *totals])

    def _read_index(self) -> None:
        self._index_read = True
        with suppress(OSError, TypeError, ValueError):
            self._totals.update({row[0]: Totals._make(row[1:]) for row in read_rows(self._store, _INDEX)})
