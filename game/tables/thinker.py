"""One thread on which a table's bots think, one decision at a time."""

from __future__ import annotations

import logging
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from threading import Event
from typing import NamedTuple

from game.bots import Bot, make_bot
from game.engine import Action, View

log = logging.getLogger(__name__)

_OWED_SECONDS = 0.008
_may_think, _kept_waiting = Event(), Event()
_may_think.set()


@contextmanager
def thinking_paused() -> Iterator[None]:
    """Keep the bots off the processor for a moment. One that had to wait then gets a short turn of its own.

    A software renderer needs every core, and a bot on one of them doubles its frame.
    """
    _may_think.clear()
    try:
        yield
    finally:
        _may_think.set()
    if _kept_waiting.is_set():
        _kept_waiting.clear()
        time.sleep(_OWED_SECONDS)


class _Thought(NamedTuple):
    view: View
    answer: Future[Action]
    abandoned: Event


class Thinker:
    def __init__(self) -> None:
        self._worker = ThreadPoolExecutor(1, "bot")
        self._thought: _Thought | None = None

    def start(self, bot: Callable[[], Bot], view: View) -> None:
        """Think about `view` in place of anything else. The bot is made on the thread: an expert loads slowly."""
        if self._thought is None or self._thought.view != view:
            self.abandon()
            abandoned = Event()
            self._thought = _Thought(view, self._worker.submit(_decide, bot, view, abandoned), abandoned)

    def take(self) -> Action | None:
        """The decision, if it is ready."""
        if self._thought is None or not self._thought.answer.done():
            return None
        answer, self._thought = self._thought.answer, None
        return answer.result()

    def abandon(self) -> None:
        if self._thought is not None:
            self._thought.abandoned.set()
            self._thought.answer.cancel()
            self._thought = None

    def close(self) -> None:
        self.abandon()
        self._worker.shutdown(wait=False)


def _decide(bot: Callable[[], Bot], view: View, abandoned: Event) -> Action:
    def cancelled() -> bool:
        if not _may_think.is_set():
            _kept_waiting.set()
            _may_think.wait()
        return abandoned.is_set()

    try:
        return bot().act(view, cancelled)
    except Exception:
        if abandoned.is_set():
            raise
        # The position is saved, so a fault in the search would otherwise end the game at every start.
        log.exception("A bot failed, and the standard bot decides in its place")
        return make_bot("standard").act(view)
