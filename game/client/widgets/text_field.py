"""Drawing a line that is being typed."""

from __future__ import annotations

from game.client.input.text_line import TextLine
from game.client.layout.metrics import TOUCH, Rect
from game.client.widgets import controls
from game.client.widgets import palette as p
from game.client.widgets.palette import Face
from game.client.widgets.ui import Role, Target, Ui


def text_field(ui: Ui, rect: Rect, line: TextLine, choose: controls.Action, *, active: bool) -> None:
    """Draw a field with its title, text and caret, and a button to clear it."""
    ui.box(rect, p.GLASS, controls.RADIUS)
    ui.outline(rect, p.GOLD if active else p.HAIRLINE, controls.RADIUS, 2 if active else 1)
    zoom = rect.h / 52
    x, y, room, size = rect.x + 12 * zoom, rect.cy + 8 * zoom, rect.w - TOUCH - 16 * zoom, 19 * zoom
    ui.text(line.title, x, rect.cy - 13 * zoom, min(14, 11 * zoom), p.GOLD if active else p.MUTED)
    start = 0
    while ui.measure(line.text[start : line.caret + 1], size) > room - 20:
        start += 1
    if line.text:
        ui.text(line.text[start:], x, y, size, fit=room, typed=True)
    else:
        ui.text(line.example, x + 4, y, 16 * zoom, p.FAINT, Face.REGULAR, fit=room + TOUCH)
    if active:
        ui.box(Rect(x + ui.measure(line.text[start : line.caret], size), y - 10 * zoom, 1.5, 21 * zoom), p.GOLD_LIGHT)
    if active and line.text:
        cross = Rect(rect.right - TOUCH, rect.y, TOUCH, rect.h)
        ui.icon("close", cross.cx, cross.cy, 18, p.MUTED)
        controls.target(ui, Target("clear", "Clear", cross, lambda: line.set("")))
        rect = rect._replace(w=rect.w - TOUCH)
    controls.target(ui, Target(line.id, line.title, rect, choose, Role.TEXT_FIELD, line.text))
