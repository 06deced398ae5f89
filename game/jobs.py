"""Background jobs: slow work on another thread, so that the frame loop keeps drawing."""

from __future__ import annotations

import logging
import weakref
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from enum import IntEnum
from functools import partial
from queue import SimpleQueue
from threading import Condition, Event, Thread
from typing import Generic, TypeVar

T = TypeVar("T")

log = logging.getLogger(__name__)
_FAILED = "Work in the background failed"


class Priority(IntEnum):
    """A job waits, at each check for cancellation, while one of a higher priority is running.

    Threads share one interpreter, so two that think at once each get half the playouts.
    """

    IDLE = 0
    LOW = 1
    NORMAL = 2


_unpaused, _kept_waiting = Event(), Event()
_unpaused.set()
_running, _scheduling = Counter(dict.fromkeys(Priority, 0)), Condition()


@contextmanager
def jobs_paused() -> Iterator[None]:
    """Hold each pausable job at its next check for cancellation, until the block ends.

    A software renderer needs every core, and a bot that thinks on one of them doubles the time of a frame.
    """
    _unpaused.clear()
    try:
        yield
    finally:
        _unpaused.set()


def kept_waiting() -> bool:
    """Whether a pause has held a job up since this was last asked."""
    waited = _kept_waiting.is_set()
    _kept_waiting.clear()
    return waited


class Cancelled(Exception):
    """The work was stopped before it had a result."""


class Progress:
    """The handle through which slow work reports how far it has got, and learns that it should stop."""

    def __init__(
        self,
        on_report: Callable[[float], object] | None = None,
        *,
        pausable: bool = False,
        priority: Priority = Priority.NORMAL,
    ) -> None:
        self.fraction, self.priority = 0.0, priority
        self._on_report, self._pausable = on_report, pausable
        self._higher = [each for each in Priority if each > priority]
        self._stop, self._held = Event(), False

    def report(self, fraction: float) -> None:
        """Record the fraction that is done. Raises `Cancelled` once the work is no longer wanted."""
        if self.cancelled():
            raise Cancelled
        self.fraction = fraction
        if self._on_report:
            self._on_report(fraction)

    def part(self, index: int, parts: int) -> Progress:
        """The handle for one of so many equal parts of this work, counting from 0."""
        return _Part(self, index, parts)

    def cancel(self) -> None:
        """Ask the work to stop."""
        with _scheduling:
            self._stop.set()
            _scheduling.notify_all()

    def hold(self, held: bool) -> None:
        """Keep the work waiting at its next check for cancellation, or let it go on."""
        with _scheduling:
            self._held = held
            _scheduling.notify_all()

    def cancelled(self) -> bool:
        """Whether the work should stop. It waits here while it is held or outranked, or pausable and paused."""
        if not self._may_run():
            with _scheduling:
                _scheduling.wait_for(self._may_run)
        if self._pausable and not _unpaused.is_set():
            _kept_waiting.set()
            _unpaused.wait()
        return self._stop.is_set()

    def _may_run(self) -> bool:
        return not (self._held or any(map(_running.get, self._higher))) or self._stop.is_set()


class _Part(Progress):
    """A part of some work, which reports to the whole and stops with it."""

    def __init__(self, whole: Progress, index: int, parts: int) -> None:
        super().__init__(lambda fraction: whole.report((index + fraction) / parts))
        self._whole = whole

    def cancelled(self) -> bool:
        return self._whole.cancelled()


@contextmanager
def _counted_as_running(priority: Priority) -> Iterator[None]:
    with _scheduling:
        _running[priority] += 1
    try:
        yield
    finally:
        with _scheduling:
            _running[priority] -= 1
            _scheduling.notify_all()


class JobQueue:
    """One thread that runs jobs in order, and never keeps the program from ending."""

    def __init__(self, name: str) -> None:
        self._waiting: SimpleQueue[Callable[[], object] | None] = SimpleQueue()
        self._end = weakref.finalize(self, self._waiting.put, None)
        Thread(target=_run_in_order, args=(self._waiting,), name=name, daemon=True).start()

    def add(self, work: Callable[[], object]) -> None:
        """Run a function after those already added."""
        self._waiting.put(work)

    def close(self) -> None:
        """End the thread once it has run what is waiting."""
        self._end()


def _run_in_order(waiting: SimpleQueue[Callable[[], object] | None]) -> None:
    while work := waiting.get():
        work()
        del work  # It may hold the queue's owner, and so keep an abandoned queue's thread alive.


class Job(Generic[T]):
    """A function that runs in the background: at once on a thread of its own, or in its turn on a `queue`.

    For example, `Job(lambda progress: review(record, 3, progress=progress))`.
    """

    def __init__(
        self,
        work: Callable[[Progress], T],
        *,
        queue: JobQueue | None = None,
        pausable: bool = False,
        priority: Priority = Priority.NORMAL,
        held: bool = False,
    ) -> None:
        self._progress = Progress(pausable=pausable, priority=priority)
        self._progress.hold(held)
        self._outcome: Future[T] = Future()
        self._skip = False
        if queue:
            queue.add(partial(self._run_unless_cancelled, work))
        else:
            Thread(target=self._run, args=(work,), name="job", daemon=True).start()

    @property
    def fraction(self) -> float:
        """How far the work has got, from 0 to 1."""
        return self._progress.fraction

    @property
    def done(self) -> bool:
        """Whether the work has returned or raised."""
        return self._outcome.done()

    def result(self) -> T:
        """Return what the work returned, or raise what it raised. Waits unless `done`."""
        return self._outcome.result()

    def failed(self) -> bool:
        """Whether work that is `done` raised, which is then logged. For work that the game can do without."""
        if (error := self._outcome.exception()) and not isinstance(error, Cancelled):
            log.error(_FAILED, exc_info=error)
        return error is not None

    def cancel(self) -> None:
        """Ask the work to stop. If it is still in its queue, it never starts."""
        self._skip = True
        self._progress.cancel()

    def hold(self, held: bool) -> None:
        """Keep the work waiting at its next check for cancellation, or let it go on."""
        self._progress.hold(held)

    def _run_unless_cancelled(self, work: Callable[[Progress], T]) -> None:
        if self._skip:
            self._outcome.set_exception(Cancelled())
        else:
            self._run(work)

    def _run(self, work: Callable[[Progress], T]) -> None:
        try:
            with _counted_as_running(self._progress.priority):
                result = work(self._progress)
            self._outcome.set_result(result)
        except Exception as error:
            self._outcome.set_exception(error)


class PolledJob(Generic[T]):
    """A job whose `result` and `fraction` move only in `changed`, so that a screen draws what it was last told.

    If the work raises, that is logged, `failed` is set and there is no result.
    """

    def __init__(self, work: Callable[[Progress], T]) -> None:
        self._job: Job[T] | None = Job(work)
        self.result: T | None = None
        self.fraction, self.failed = 0.0, False

    def changed(self) -> bool:
        """Catch up with the job, and say whether there is something new to draw."""
        if self._job is None:
            return False
        if self._job.done:
            self.failed = self._job.failed()
            self.result, self.fraction, self._job = None if self.failed else self._job.result(), 1.0, None
            return True
        before, self.fraction = self.fraction, self._job.fraction
        return before != self.fraction

    def cancel(self) -> None:
        """Ask the work to stop, and ignore whatever comes of it."""
        if self._job:
            self._job.cancel()
        self._job = None


class IdleQueue:
    """Runs work that nobody waits for, in order, and only while no other job is running and no frame is being made."""

    def __init__(self, name: str) -> None:
        self._queue, self._held = JobQueue(name), False
        self._jobs: list[Job[None]] = []

    @property
    def idle(self) -> bool:
        """Whether all that was added is done."""
        return all(job.done for job in self._jobs)

    def add(self, work: Callable[[Progress], object]) -> Job[None]:
        """Run a function after those already added, through `run_logged`."""
        job = Job(partial(run_logged, work), queue=self._queue, pausable=True, priority=Priority.IDLE, held=self._held)
        self._jobs = [*(each for each in self._jobs if not each.done), job]
        return job

    def hold(self, held: bool) -> None:
        """Keep all the work waiting, or let it go on."""
        if held != self._held:
            self._held = held
            for job in self._jobs:
                job.hold(held)

    def close(self) -> None:
        """Cancel all the work, and end the thread."""
        for job in self._jobs:
            job.cancel()
        self._queue.close()


def run_logged(work: Callable[[Progress], object], progress: Progress) -> None:
    """Run work that the game can do without: a fault in it is logged, and goes no further."""
    try:
        if not progress.cancelled():
            work(progress)
    except Cancelled:
        pass
    except Exception:
        log.exception(_FAILED)
