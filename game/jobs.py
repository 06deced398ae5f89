"""Slow work on a thread of its own, for a screen that must keep drawing."""

from __future__ import annotations

from collections.abc import Callable
from concurrent.futures import Future
from threading import Event, Thread
from typing import Generic, TypeVar

T = TypeVar("T")


class Cancelled(Exception):
    """The work was stopped before it had a result."""


class Progress:
    """What slow work reports to, and is stopped through."""

    def __init__(self, on_report: Callable[[float], object] | None = None) -> None:
        self.fraction = 0.0
        self._on_report = on_report
        self._stop = Event()

    def report(self, fraction: float) -> None:
        """Raises `Cancelled` once the work is no longer wanted."""
        if self.cancelled():
            raise Cancelled
        self.fraction = fraction
        if self._on_report:
            self._on_report(fraction)

    def cancel(self) -> None:
        self._stop.set()

    def cancelled(self) -> bool:
        return self._stop.is_set()


class Job(Generic[T]):
    """`Job(lambda progress: review_hand(record, 3, progress=progress))` starts at once."""

    def __init__(self, work: Callable[[Progress], T]) -> None:
        self._progress = Progress()
        self._outcome: Future[T] = Future()
        Thread(target=self._run, args=(work,), name="coach", daemon=True).start()

    def _run(self, work: Callable[[Progress], T]) -> None:
        try:
            self._outcome.set_result(work(self._progress))
        except Exception as error:
            self._outcome.set_exception(error)

    @property
    def fraction(self) -> float:
        return self._progress.fraction

    @property
    def done(self) -> bool:
        return self._outcome.done()

    def result(self) -> T:
        """Waits unless `done`, and raises whatever the work raised."""
        return self._outcome.result()

    def cancel(self) -> None:
        self._progress.cancel()
