"""What a finger on the hand means, from points and times alone."""

from __future__ import annotations

import math
from enum import Enum, auto
from typing import NamedTuple

from game.client.layout.metrics import Point
from game.engine import Card

TAP_SLOP = 10.0
DOUBLE_TAP_SECONDS = 0.4
DOUBLE_TAP_SLOP = 20.0
# Steeper than the hand's arc, and shallower than a throw from its end to the middle of the table.
_DRAG_SLOPE = 0.3
_LIFT = 20.0


class Stage(Enum):
    PRESS = auto()
    SLIDE = auto()
    DRAG = auto()


class Meaning(Enum):
    SELECT = auto()
    PLAY = auto()
    RETURN = auto()


class _Tap(NamedTuple):
    card: Card
    point: Point
    time: float
    live: bool


class HandGesture:
    """`live` says that a card may be played. A gesture that was not live throughout never means play."""

    def __init__(self) -> None:
        self.card: Card | None = None
        self.stage = Stage.PRESS
        self.anchor = self._last = Point(0, 0)  # where the finger took hold of the card
        self._live = False
        self._tap: _Tap | None = None

    def press(self, point: Point, now: float, under: Card | None, *, live: bool) -> None:
        tap = self._tap
        if tap and now - tap.time <= DOUBLE_TAP_SECONDS and math.dist(point, tap.point) <= DOUBLE_TAP_SLOP:
            # A finger wobbles, and the fan has moved: the second tap belongs to the first one's card and turn.
            under, live = tap.card, live and tap.live
        self.card, self.stage, self.anchor, self._last, self._live = under, Stage.PRESS, point, point, live

    def move(self, point: Point, under: Card | None) -> None:
        across, up = abs(point.x - self.anchor.x), self.anchor.y - point.y
        if self.stage is Stage.PRESS and math.hypot(across, up) >= TAP_SLOP:
            self.stage = Stage.DRAG if up > _DRAG_SLOPE * across else Stage.SLIDE
        if self.stage is Stage.DRAG and up < across * _DRAG_SLOPE / 2 and up < _LIFT:
            self.stage = Stage.SLIDE
        if self.stage is Stage.SLIDE:
            rising = self._last.y - point.y > _DRAG_SLOPE * abs(point.x - self._last.x)
            if not rising:
                self.anchor, self.card = point, under or self.card
            elif up >= _LIFT:
                self.stage = Stage.DRAG
        self._last = point

    def release(self, point: Point, now: float, *, armed: bool, play_line: float, live: bool) -> Meaning:
        """`armed`: a tap on this card would play it, because it is raised or one click plays."""
        card, live = self.card, live and self._live
        self.card = self._tap = None
        if self.stage is Stage.DRAG:
            return Meaning.PLAY if live and point.y < play_line else Meaning.RETURN
        if self.stage is Stage.SLIDE or card is None:
            return Meaning.SELECT
        plays = armed and live
        self._tap = _Tap(card, point, now, live and not plays)
        return Meaning.PLAY if plays else Meaning.SELECT

    def spoil(self) -> None:
        """The turn has moved on under the finger."""
        self._live = False

    def cancel(self) -> None:
        self.card = self._tap = None
