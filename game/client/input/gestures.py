"""Recognising a tap, a double tap, a slide and a drag on the hand, from points and times alone."""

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


class Motion(Enum):
    """How a finger that is down has moved: not at all, along the hand, or up out of it."""

    PRESS = auto()
    SLIDE = auto()
    DRAG = auto()


class GestureIntent(Enum):
    """What a finished gesture asks for: to raise the card, to play it, or to put it back."""

    SELECT = auto()
    PLAY = auto()
    RETURN = auto()


class _Tap(NamedTuple):
    """The last tap, kept so that the next can be known as a double tap."""

    card: Card
    point: Point
    time: float
    live: bool


class HandGesture:
    """Recognises one finger's taps, double taps, slides and drags on the player's cards.

    A double tap is two taps on one card: the first raises it, `press` ties the second to it, and `release` then plays
    it. `live` says that a card may be played; a gesture that was not live throughout never means play.
    """

    def __init__(self) -> None:
        self.card: Card | None = None
        self.motion = Motion.PRESS
        self.anchor = self._last = Point(0, 0)  # where the finger took hold of the card
        self._live = False
        self._tap: _Tap | None = None

    def press(self, point: Point, now: float, under: Card | None, *, live: bool) -> None:
        tap = self._tap
        if tap and now - tap.time <= DOUBLE_TAP_SECONDS and math.dist(point, tap.point) <= DOUBLE_TAP_SLOP:
            # A finger wobbles, and the fan has moved: the second tap belongs to the first one's card and turn.
            under, live = tap.card, live and tap.live
        self.card, self.motion, self.anchor, self._last, self._live = under, Motion.PRESS, point, point, live

    def move(self, point: Point, under: Card | None) -> None:
        across, up = abs(point.x - self.anchor.x), self.anchor.y - point.y
        if self.motion is Motion.PRESS and math.hypot(across, up) >= TAP_SLOP:
            self.motion = Motion.DRAG if up > _DRAG_SLOPE * across else Motion.SLIDE
        if self.motion is Motion.DRAG and up < across * _DRAG_SLOPE / 2 and up < _LIFT:
            self.motion = Motion.SLIDE
        if self.motion is Motion.SLIDE:
            rising = self._last.y - point.y > _DRAG_SLOPE * abs(point.x - self._last.x)
            if not rising:
                self.anchor, self.card = point, under or self.card
            elif up >= _LIFT:
                self.motion = Motion.DRAG
        self._last = point

    def release(self, point: Point, now: float, *, armed: bool, play_line: float, live: bool) -> GestureIntent:
        """`armed`: a tap on this card would play it, because it is raised or one click plays."""
        card, live = self.card, live and self._live
        self.card = self._tap = None
        if self.motion is Motion.DRAG:
            return GestureIntent.PLAY if live and point.y < play_line else GestureIntent.RETURN
        if self.motion is Motion.SLIDE or card is None:
            return GestureIntent.SELECT
        plays = armed and live
        self._tap = _Tap(card, point, now, live and not plays)
        return GestureIntent.PLAY if plays else GestureIntent.SELECT

    def disarm(self) -> None:
        """Keep the gesture in progress from playing a card, as the turn has moved on under the finger."""
        self._live = False

    def cancel(self) -> None:
        self.card = self._tap = None
