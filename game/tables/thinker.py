"""One thread on which a table's bots think, one decision at a time."""

from __future__ import annotations

import logging
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from threading import Event
from typing import NamedTuple

from game.bots import Bot, make_bot
from game.engine import Action, View

log = logging.getLogger(__name__)

_may_think, _kept_waiting = Event(), Event()
_may_think.set()


@contextmanager
def thinking_paused() -> Iterator[None]:
    """Keep the bots off the processor for a moment.

    A software renderer needs every core, and a bot on one of them doubles its frame.
    """
    _may_think.clear()
    try:
        yield
    finally:
        _may_think.set()


def kept_waiting() -> bool:
    """Whether a pause has held a bot up since this was last asked."""
    waited = _kept_waiting.is_set()
    _kept_waiting.clear()
    return waited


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
