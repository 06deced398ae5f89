"""Tasks that no request waits for."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from typing import Any

from game.server.errors import Refused
from game.server.log import log


class BackgroundTasks:
    """Runs coroutines until they end or the worker stops. A refusal is dropped: maintenance finds the work undone."""

    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[None]] = set()

    def spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(_logging_failure(work))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        task.add_done_callback(lambda _: work.close())  # it never started, if the task was cancelled at once

    def every(self, seconds: float, work: Callable[[], Awaitable[None]], *, first: float | None = None) -> None:
        """Repeats `work`, with this long between one run and the next. `first` is another wait for the first run."""

        async def repeat() -> None:
            await asyncio.sleep(seconds if first is None else first)
            while True:
                await _logging_failure(work())
                await asyncio.sleep(seconds)

        self.spawn(repeat())

    async def cancel(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)


async def _logging_failure(work: Awaitable[None]) -> None:
    try:
        with suppress(Refused):
            await work
    except Exception:
        log.exception("Work in the background failed")
