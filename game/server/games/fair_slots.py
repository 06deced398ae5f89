"""A semaphore at which players take turns."""

from __future__ import annotations

import asyncio
from collections import Counter, deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager


class FairSlots:
    """Gives each free slot to the waiting player who holds the fewest, and among equals to each in turn.

    Nobody holds more than half of the slots, so one player's many tables never make another's wait.
    """

    def __init__(self, slots: int) -> None:
        self._slots, self._most_each = slots, max(1, slots // 2)
        self._held: Counter[str] = Counter()
        self._waiting: dict[str, deque[asyncio.Event]] = {}  # the player whose turn is next comes first

    @asynccontextmanager
    async def slot(self, player_id: str) -> AsyncIterator[None]:
        granted = asyncio.Event()
        self._waiting.setdefault(player_id, deque()).append(granted)
        self._grant()
        try:
            await granted.wait()
            yield
        finally:
            if granted.is_set():
                self._held -= Counter([player_id])
            else:
                self._waiting[player_id].remove(granted)
            if queue := self._waiting.pop(player_id, None):
                self._waiting[player_id] = queue  # to the back of the line
            self._grant()

    def _grant(self) -> None:
        while self._waiting and self._held.total() < self._slots:
            player_id = min(self._waiting, key=self._held.__getitem__)
            if self._held[player_id] >= self._most_each:
                return
            queue = self._waiting.pop(player_id)
            queue.popleft().set()
            self._held[player_id] += 1
            if queue:
                self._waiting[player_id] = queue
