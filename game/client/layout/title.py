"""Where the title screen puts its logo, its two fans of cards and its buttons."""

from __future__ import annotations

from typing import NamedTuple

from game.client.layout.metrics import TOUCH, Metrics, Point, Rect

_LOGO_ASPECT = 1024 / 384
_WIDTHS = (1, 1.3, 1, 1, 1, 1, 1)  # the second button has the longest label


class TitleLayout(NamedTuple):
    """Where everything on the title screen goes."""

    zoom: float  # 1 on the smallest phone
    logo: Rect
    fans: tuple[Point, Point]
    card: float
    play: Rect
    rules: Rect
    buttons: list[Rect]  # the seven lesser ones


def lay_out_title(metrics: Metrics) -> TitleLayout:
    """Work out the title screen's layout for a window."""
    return _stacked(metrics.safe) if metrics.portrait else _wide(metrics.safe)


def _wide(safe: Rect) -> TitleLayout:
    """The fans flank Play, over one row of buttons."""
    zoom = max(1.0, min(safe.w / 800, safe.h / 400, 1.3))
    frame = Rect.around(safe.cx, safe.cy, 800 * zoom, min(safe.h, 440 * zoom))
    spare = frame.h - 360 * zoom
    logo = Rect(frame.cx - 190 * zoom, frame.y + 16 * zoom + spare * 0.55, 380 * zoom, 380 * zoom / _LOGO_ASPECT)
    left, right = (Point(frame.cx + toward * 246 * zoom, frame.cy + 16 * zoom) for toward in (-1, 1))
    play = Rect(frame.cx - 120 * zoom, logo.bottom + 8 * zoom, 240 * zoom, 58 * zoom)
    rules = Rect(frame.cx - 150 * zoom, play.bottom + 8 * zoom, 300 * zoom, TOUCH)
    row = Rect(frame.cx - 372 * zoom, frame.bottom - 70 * zoom, 744 * zoom, 58 * zoom)
    return TitleLayout(zoom, logo, (left, right), 78 * zoom, play, rules, _shared(row, _WIDTHS, 7))


def _shared(row: Rect, shares: tuple[float, ...], gap: float) -> list[Rect]:
    unit = (row.w - gap * (len(shares) - 1)) / sum(shares)
    return [row._replace(x=row.x + unit * sum(shares[:n]) + gap * n, w=unit * share) for n, share in enumerate(shares)]


def _stacked(safe: Rect) -> TitleLayout:
    """One column: the logo, the fans, Play, and two rows of buttons."""
    zoom = min(safe.h / 750, 1.5)
    gap = min((safe.h - 750 * zoom) * 0.1, 30)
    # The column sits low, since the far rail takes the top of the window.
    top = safe.y + (safe.h - 560 * zoom - 3 * gap) * 0.74 - gap * 1.5
    logo = Rect(safe.cx - 195 * zoom, top, 390 * zoom, 390 * zoom / _LOGO_ASPECT)
    left, right = (Point(safe.cx + toward * 106 * zoom, logo.bottom + gap + 62 * zoom) for toward in (-1, 1))
    play = Rect(safe.cx - 120 * zoom, left.y + gap + 84 * zoom, 240 * zoom, 58 * zoom)
    rules = Rect(safe.cx - 150 * zoom, play.bottom + 8 * zoom, 300 * zoom, TOUCH)
    grid = Rect(safe.cx - 205 * zoom, rules.bottom + gap + 18 * zoom, 410 * zoom, 128 * zoom + 10)
    upper, lower = grid.rows(2, 10)
    buttons = [*upper.columns(3, 10), *lower.columns(4, 10)]
    return TitleLayout(zoom, logo, (left, right), 74 * zoom, play, rules, buttons)
