"""Group commit: writes that are waiting at the same moment share one transaction.

A transaction costs much the same for one row as for fifty, so the busier a worker is, the less each move costs it.
"""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable
from typing import Generic, TypeVar

from game.server.errors import Unavailable

Write = TypeVar("Write")
LARGE_GROUP = 28  # so many writes wait for no more, or the worker would idle while all its tables await one sync


class GroupCommit(Generic[Write]):
    """Queues writes, and passes all that have gathered to `commit`, one group at a time."""

    def __init__(self, commit: Callable[[list[Write]], Awaitable[None]]) -> None:
        self._commit = commit
        self._queue: list[tuple[Write, asyncio.Future[None]]] = []
        self._task: asyncio.Task[None] | None = None

    async def submit(self, write: Write) -> None:
        """Waits until `write` is committed, or raises what committing it raised."""
        done: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._queue.append((write, done))
        self._task = self._task or asyncio.create_task(self._drain())
        await done

    async def _drain(self) -> None:
        while self._queue:
            await self._gather()
            group, self._queue = self._queue, []
            await self._commit_group(group)
        self._task = None

    async def _gather(self) -> None:
        """Waits while each turn of the event loop brings more writes. An idle worker waits one turn."""
        seen = 0
        while seen < len(self._queue) < LARGE_GROUP:
            seen = len(self._queue)
            await asyncio.sleep(0)

    async def _commit_group(self, group: list[tuple[Write, asyncio.Future[None]]]) -> None:
        failure = None
        try:
            await self._commit([write for write, _ in group])
        except Exception as error:
            failure = error
        if failure and len(group) > 1 and not isinstance(failure, Unavailable):
            for entry in group:  # one write's fault must not fail the others
                await self._commit_group([entry])
            return
        for _, done in group:
            if done.cancelled():
                continue
            if failure:
                done.set_exception(failure)
            else:
                done.set_result(None)
