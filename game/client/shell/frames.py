"""The one place that knows whether a frame is needed, and how long the loop may sleep."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator

AMBIENT_SECONDS = 10.0
_EASE_SECONDS = 2.0
_BUSY, _SETTLED, _HIDDEN = 1 / 60, 1 / 30, 0.4
# Android brings an app back in three steps, and each waits for a turn of the loop.
_HIDDEN_ON_A_PHONE = 0.05
_AMBIENT = 1 / 31
_STRETCH, _MOST_SPARE, _SPARE_WHEN_STILL = 1.4, 0.008, 0.025
_REMEMBERED, _RECOUNT = 2000, 64  # frames
# X11 does not say when a window is uncovered, so a still picture is painted again now and then. One that is in front is
# seldom covered.
REPAINT_SECONDS, _REPAINT_BEHIND_SECONDS = 30, 5


class FrameScheduler:
    """Decides whether a turn of the loop draws a frame, and how long the loop then sleeps."""

    def __init__(self, *, phone: bool = False) -> None:
        self._hidden_period = _HIDDEN_ON_A_PHONE if phone else _HIDDEN
        self.hidden, self.in_front = False, True
        self.drawn = 0
        self.idle_work: Iterator[None] = iter(())  # short steps, which the loop takes while nothing is moving
        self._recent: deque[float] = deque(maxlen=_REMEMBERED)
        self._wanted = True
        self._woken = self._wanted_at = self._last = self._usual = 0.0

    def want(self) -> None:
        self._wanted = True

    def wake(self, now: float) -> None:
        """Input or an event: draw, and set the ambient motion going again."""
        self._wanted, self._woken = True, now

    def ambience(self, now: float) -> float:
        """The strength of ambient motion, which eases from 1 to 0."""
        left = min(1.0, max(0.0, (self._woken + AMBIENT_SECONDS - now) / _EASE_SECONDS))
        return left * left * (3 - 2 * left)

    def due(self, now: float, *, ambient: bool) -> bool:
        """Whether to draw this turn of the loop."""
        still = REPAINT_SECONDS if self.in_front else _REPAINT_BEHIND_SECONDS
        gap = _AMBIENT if ambient and self.ambience(now) else still
        if self.hidden or not (self._wanted or now - self._last >= gap):
            return False
        if self._wanted:
            self._wanted_at = now
        self._wanted, self._last = False, now
        self.drawn += 1
        return True

    def spare(self, took: float, *, moving: bool = True) -> float:
        """How long a bot may think after a frame that took this long.

        While cards move, only a frame that is quick for this machine has time to give. The measure is the median of a
        whole hand or so, since frames with thirteen cards in every hand are the slowest, and must not be stretched.
        """
        if len(self._recent) < _RECOUNT or not self.drawn % _RECOUNT:
            self._usual = sorted((*self._recent, took))[len(self._recent) // 2]
        self._recent.append(took)
        return min(_MOST_SPARE, max(0.0, _STRETCH * self._usual - took)) if moving else _SPARE_WHEN_STILL

    def period(self, now: float) -> float:
        """How long a turn of the loop should last."""
        if self.hidden:
            return self._hidden_period
        return _BUSY if self.ambience(now) or now - self._wanted_at < 1 else _SETTLED
