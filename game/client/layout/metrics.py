"""Rectangles, and the size of a dp. Layout is in dp from the top left corner, with y downward."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

SMALLEST = (800, 360)
TOUCH = 44.0
DESKTOP_ZOOM = 0.8

Insets = tuple[int, int, int, int]


class Point(NamedTuple):
    """A position on the screen, in dp."""

    x: float
    y: float


class Rect(NamedTuple):
    """A rectangle on the screen, in dp, with ways to cut it up."""

    x: float
    y: float
    w: float
    h: float

    @staticmethod
    def around(x: float, y: float, w: float, h: float) -> Rect:
        return Rect(x - w / 2, y - h / 2, w, h)

    @staticmethod
    def enclosing(rects: Sequence[Rect]) -> Rect:
        x, y = min(rect.x for rect in rects), min(rect.y for rect in rects)
        return Rect(x, y, max(rect.right for rect in rects) - x, max(rect.bottom for rect in rects) - y)

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def cx(self) -> float:
        return self.x + self.w / 2

    @property
    def cy(self) -> float:
        return self.y + self.h / 2

    @property
    def centre(self) -> Point:
        return Point(self.cx, self.cy)

    def inset(self, dx: float, dy: float | None = None) -> Rect:
        dy = dx if dy is None else dy
        return Rect(self.x + dx, self.y + dy, self.w - 2 * dx, self.h - 2 * dy)

    def moved(self, dx: float, dy: float) -> Rect:
        return Rect(self.x + dx, self.y + dy, self.w, self.h)

    def contains(self, point: Point) -> bool:
        return self.x <= point.x < self.right and self.y <= point.y < self.bottom

    def encloses(self, other: Rect) -> bool:
        return self.x <= other.x and self.y <= other.y and other.right <= self.right and other.bottom <= self.bottom

    def overlaps(self, other: Rect) -> bool:
        return self.x < other.right and other.x < self.right and self.y < other.bottom and other.y < self.bottom

    def columns(self, count: int, gap: float = 6) -> list[Rect]:
        w = (self.w - gap * (count - 1)) / count
        return [Rect(self.x + n * (w + gap), self.y, w, self.h) for n in range(count)]

    def rows(self, count: int, gap: float = 6) -> list[Rect]:
        h = (self.h - gap * (count - 1)) / count
        return [Rect(self.x, self.y + n * (h + gap), self.w, h) for n in range(count)]


class Metrics(NamedTuple):
    """A window's size in dp, its pixels to a dp, and the part of it that is clear of cut-outs."""

    width: float
    height: float
    scale: float
    safe: Rect
    large_type: bool = False

    @property
    def screen(self) -> Rect:
        return Rect(0, 0, self.width, self.height)

    @property
    def portrait(self) -> bool:
        return self.height > self.width

    @property
    def tallness(self) -> float:
        """0 at 4:3 and wider, rising to 1 at 8:9, which is half of a 16:9 screen."""
        return _tallness(self.safe.w, self.safe.h)


def _tallness(width: float, height: float) -> float:
    return max(0.0, min((height / width - 3 / 4) / (9 / 8 - 3 / 4), 1.0))


def measure(
    width: int,
    height: int,
    *,
    phone: bool = False,
    insets: Insets = (0, 0, 0, 0),
    zoom: float = 1.0,
    large_type: bool = False,
) -> Metrics:
    """Metrics for a window in pixels. `insets` are left, top, right and bottom, and `zoom` is the display's.

    A desktop window of any size holds at least 800x360 dp, so one under 800 logical pixels wide is drawn smaller.
    For `large_type` a dp is as large as it can be, as it always is on a phone.
    """
    left, top, right, bottom = insets
    clear_w, clear_h = max(1, width - left - right), max(1, height - top - bottom)
    if phone:
        scale = min(max(clear_w, clear_h) / SMALLEST[0], min(clear_w, clear_h) / SMALLEST[1])
    else:
        fit = min(clear_w / SMALLEST[0], clear_h / SMALLEST[1])
        # A tall window has no width to spare for a roomier table.
        share = 1.0 if large_type else DESKTOP_ZOOM + (1 - DESKTOP_ZOOM) * _tallness(clear_w, clear_h)
        scale = max(fit * share, min(fit, zoom))
    safe = Rect(left / scale, top / scale, clear_w / scale, clear_h / scale)
    return Metrics(width / scale, height / scale, scale, safe, large_type)
