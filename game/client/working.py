"""A background job as a screen sees it."""

from __future__ import annotations

from collections.abc import Callable
from typing import Generic, TypeVar

from game.coach.job import Job, Progress

T = TypeVar("T")


class Working(Generic[T]):
    """`result` and `fraction` move only in `changed`, so a screen draws what it was last told."""

    def __init__(self, work: Callable[[Progress], T]) -> None:
        self._job: Job[T] | None = Job(work)
        self.result: T | None = None
        self.fraction = 0.0

    def changed(self) -> bool:
        """Ask on each turn of the loop: True when there is something new to draw."""
        if self._job is None:
            return False
        if self._job.done:
            self.result, self.fraction, self._job = self._job.result(), 1.0, None
            return True
        before, self.fraction = self.fraction, self._job.fraction
        return before != self.fraction

    def cancel(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = None
