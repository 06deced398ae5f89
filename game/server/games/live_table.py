"""A table in a worker's memory, and the cache that keeps it there."""

from __future__ import annotations

import asyncio
from collections import OrderedDict
from time import monotonic
from typing import Protocol
from weakref import WeakValueDictionary

from game.server.games.state import TableState
from game.server.games.views import TableViews

# Tables that nobody holds are kept up to this weight, about 40 MB. A table weighs 5, and 1 more for each hand.
CACHE_WEIGHT = 6000


class Listener(Protocol):
    """A connection over which a member is told of a table's changes."""

    player_id: str
    tables: dict[str, LiveTable]
    wants_words: bool
    first_release: bool

    def send(self, *frames: str) -> None:
        """Queues frames, and never waits."""


class LiveTable:
    """A table's latest known state, with its listeners and locks on this worker."""

    def __init__(self, table: TableState, idle_seconds: int, public_url: str | None = None) -> None:
        self.id = table.room.id
        self.table = table
        self.idle_seconds = idle_seconds
        self.listeners: set[Listener] = set()
        self.lock = asyncio.Lock()  # held to read or write the database, never while an expert thinks
        self.driving = asyncio.Lock()  # held by whoever is moving the bots
        self.pending_moves: dict[str, TableState] = {}  # by player: the table after a move that is yet to be published
        self.used_at = self.changed_at = monotonic()
        self._heard_at: dict[str, float] = {}
        self._views = TableViews(table, public_url=public_url)

    @property
    def views(self) -> TableViews:
        if self._views.table is not self.table:
            self._views = TableViews(self.table, self._views)
        return self._views

    def add_listener(self, listener: Listener) -> None:
        self.listeners.add(listener)
        listener.tables[self.id] = self

    def remove_listener(self, listener: Listener) -> None:
        self.listeners.discard(listener)
        listener.tables.pop(self.id, None)

    def has_listener(self, player_id: str) -> bool:
        return any(listener.player_id == player_id for listener in self.listeners)

    def keeps_on_result(self, listener: Listener) -> bool:
        """Whether this listener must be sent no view until the next game.

        The first release's client crashes if a waiting view follows a game's, even on a new socket.
        """
        room = self.table.room
        if not listener.first_release or room.game_id is not None:
            return False
        member = room.member(listener.player_id)
        return member is not None and member.stayed

    def heard_from(self, player_id: str) -> None:
        """Notes a member's request. It is kept in memory only, so that reading a table never writes to it."""
        if player_id not in self._heard_at:
            self._heard_at = {each: at for each, at in self._heard_at.items() if self.table.room.member(each)}
        self._heard_at[player_id] = monotonic()

    def is_here(self, player_id: str) -> bool:
        """Whether a player has a socket on this worker, or has made a request to it within `idle_seconds`."""
        heard_at = self._heard_at.get(player_id)
        return self.has_listener(player_id) or (heard_at is not None and monotonic() - heard_at < self.idle_seconds)


class TableCache:
    """Keeps the most recently used tables, and any that a request or a socket holds, so that none has two copies."""

    def __init__(self, idle_seconds: int, public_url: str | None = None) -> None:
        self._idle_seconds, self._public_url = idle_seconds, public_url
        self._live: WeakValueDictionary[str, LiveTable] = WeakValueDictionary()
        self._recent: OrderedDict[LiveTable, int] = OrderedDict()
        self._weight = 0

    def get(self, table_id: str) -> LiveTable | None:
        return self._live.get(table_id)

    def all(self) -> list[LiveTable]:
        return list(self._live.values())

    def add(self, table: TableState) -> LiveTable:
        """Adds a loaded table, unless another request has done so meanwhile."""
        return self._live.setdefault(table.room.id, LiveTable(table, self._idle_seconds, self._public_url))

    def mark_used(self, live: LiveTable) -> None:
        live.used_at = monotonic()
        weight = 5 + len(live.table.history)
        self._weight += weight - self._recent.pop(live, 0)
        self._recent[live] = weight
        while self._weight > CACHE_WEIGHT:
            self._evict_oldest()

    def evict_unused(self, since: float) -> None:
        while self._recent and next(iter(self._recent)).used_at < since:
            self._evict_oldest()

    def _evict_oldest(self) -> None:
        self._weight -= self._recent.popitem(last=False)[1]
