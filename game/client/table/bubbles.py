"""Drawing a remark: in a bubble from a seat, or beside a small face on the score sheet and the end screen."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator

from game.client.layout.metrics import Point, Rect
from game.client.layout.table import Side, TableLayout
from game.client.table.sheet import sheet_rect
from game.client.widgets import palette as p
from game.client.widgets.canvas import LINE_SPACING
from game.client.widgets.palette import Face
from game.client.widgets.portraits import framed
from game.client.widgets.ui import Ui
from game.engine import View
from game.text.expressions import Expression

_TAIL, _PADDING = 10.0, 10.0
_WRAP = 8.2  # the width of a bubble's lines, in heights of its type


def from_seat(ui: Ui, layout: TableLayout, side: Side, text: str) -> None:
    """Draw a bubble by a seat's face, in the first of a few places where it covers no words."""
    size = ui.larger(14 if layout.avatar_size < 60 else 15) * layout.zoom
    lines = _lines(ui, text, size)
    width = max(ui.measure(line, size) for line in lines) + 2 * _PADDING
    places = list(_places(layout, side, width, len(lines) * size * LINE_SPACING + _PADDING))
    free = (rect for rect in places if not any(rect.inset(-5).overlaps(label.rect) for label in ui.labels))
    _bubble(ui, next(free, places[0]), layout.places[side].avatar, lines, size)


def _lines(ui: Ui, text: str, size: float) -> list[str]:
    """A remark in one line if it fits, or else broken after a sentence, or else wherever it must be."""
    width, sentences = size * _WRAP, re.split(r"(?<=[.!?]) ", text, maxsplit=1)
    if ui.measure(text, size) > width and all(ui.measure(each, size) <= width for each in sentences):
        return sentences
    return ui.wrap(text, width, size, Face.SEMIBOLD)


def _places(layout: TableLayout, side: Side, width: float, height: float) -> Iterator[Rect]:
    """Over the seat's own cards, and then step by step round its face."""
    face, reach, safe = layout.places[side].avatar, layout.avatar_size / 2 + _TAIL + 2, layout.metrics.safe
    for step in range(0, 80, 8):
        down = -step if side is Side.BOTTOM else step if side is Side.TOP else -step / 2
        across = math.sqrt(max(0, reach**2 - max(0, abs(down) - height / 2) ** 2))
        x = face.x + across if side is Side.LEFT else face.x - across - width
        yield Rect(x, min(max(safe.y + 2, face.y + down - height / 2), safe.bottom - height - 2), width, height)


def on_score_sheet(ui: Ui, view: View, portrait: int, expression: Expression, text: str) -> None:
    """Draw a remark at the right of the score sheet's title."""
    sheet = sheet_rect(ui, view)
    _beside_face(ui, Point(sheet.right - 14 - _width(ui, text, 38), sheet.y + 26), portrait, expression, text, 38)


def over_end_panel(ui: Ui, portrait: int, expression: Expression, text: str) -> None:
    """Draw a remark above the end screen's panel, if there is room for it."""
    y = min((label.rect.y for label in ui.labels), default=ui.safe.cy) - 52
    if y - 24 >= ui.safe.y:
        backing = Rect.around(ui.safe.cx, y, _width(ui, text, 48), 48)
        ui.box(backing.inset(-6, -2).moved(4, 0), p.PANEL, 26, to=p.PANEL_DEEP)  # a winner's cards lie behind it
        _beside_face(ui, Point(backing.x, y), portrait, expression, text, 48)


def _width(ui: Ui, text: str, face_size: float) -> float:
    return face_size + _TAIL + 2 + ui.measure(text, 15) + 2 * _PADDING


def _beside_face(ui: Ui, left: Point, portrait: int, expression: Expression, text: str, size: float) -> None:
    face = Point(left.x + size / 2, left.y)
    x = left.x + size + _TAIL + 2
    _bubble(ui, Rect(x, left.y - 15, left.x + _width(ui, text, size) - x, 30), face, [text], 15)
    framed(ui, portrait, *face, size, expression=expression)


def _bubble(ui: Ui, rect: Rect, toward: Point, lines: list[str], size: float) -> None:
    root = Point(min(max(toward.x, rect.x + 8), rect.right - 8), min(max(toward.y, rect.y + 10), rect.bottom - 10))
    angle = math.atan2(toward.y - root.y, toward.x - root.x)
    dx, dy = math.cos(angle), math.sin(angle)
    tip = (root.x + dx * (_TAIL + 7), root.y + dy * (_TAIL + 7))
    ui.glow(rect.moved(0, 2), 12, 10)
    for spread in range(-8, 9, 2):
        ui.line([tip, (root.x - dy * spread, root.y + dx * spread)], p.IVORY, 2.2)
    ui.box(rect, p.IVORY, 12)
    for n, line in enumerate(lines):
        y = rect.cy + (n - (len(lines) - 1) / 2) * size * LINE_SPACING
        ui.text(line, rect.cx, y, size, p.INK, align="centre")
