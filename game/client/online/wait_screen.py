"""Waiting for the network without holding up a frame."""

from __future__ import annotations

from collections.abc import Callable
from threading import Thread
from typing import Generic, TypeVar

from game.client.layout.metrics import TOUCH, Rect
from game.client.shell.context import Context
from game.client.shell.screen import Screen
from game.client.widgets import controls
from game.client.widgets import palette as p
from game.client.widgets.ui import Ui
from game.jobs import Job
from game.tables.remote.api import NetworkError

T = TypeVar("T")
_SUITS = ("spade", "heart", "club", "diamond")


def outcome_of(work: Callable[[], T]) -> Job[T | NetworkError]:
    """Run network work in the background, with a `NetworkError` as a result in place of an exception."""

    def run(_: object) -> T | NetworkError:
        try:
            return work()
        except NetworkError as trouble:
            return trouble

    return Job(run)


class WaitScreen(Screen, Generic[T]):
    """A cancellable wait for network work.

    It closes, and hands over what `work` gave or raised. After a cancel, a late result goes to `discard`.
    """

    def __init__(
        self,
        ctx: Context,
        words: str,
        work: Callable[[], T],
        done: Callable[[T], object],
        failed: Callable[[NetworkError], object],
        discard: Callable[[T], object] | None = None,
    ) -> None:
        super().__init__(ctx)
        self._words, self._done, self._failed, self._discard = words, done, failed, discard
        self._job = outcome_of(work)
        self._lit = 0

    def update(self) -> None:
        if self._job.done:
            self._discard, outcome = None, self._job.result()
            self.close()
            self._failed(outcome) if isinstance(outcome, NetworkError) else self._done(outcome)
        elif not self.ctx.settings.reduced_motion and (lit := int(self.ctx.clock.now * 4) % len(_SUITS)) != self._lit:
            self._lit = lit
            self.refresh()

    def closed(self) -> None:
        def tidy() -> None:
            if self._discard and not isinstance(outcome := self._job.result(), NetworkError):
                self._discard(outcome)

        if self._discard:
            Thread(target=tidy, daemon=True).start()

    def draw(self, ui: Ui) -> None:
        rect = Rect.around(ui.safe.cx, ui.safe.cy, 380, 164)
        controls.scrim(ui)
        controls.panel(ui, rect)
        for n, suit in enumerate(_SUITS):
            lit = n == self._lit
            ui.icon(suit, rect.cx + (n - 1.5) * 36, rect.y + 38 - 3 * lit, 26, p.faded(p.GOLD, 1 if lit else 0.3))
        ui.text(self._words, rect.cx, rect.y + 78, 16, align="centre", fit=rect.w - 28, typed=True)
        controls.button(ui, Rect(rect.cx - 70, rect.bottom - TOUCH - 14, 140, TOUCH), "cancel", "Cancel", self.close)
