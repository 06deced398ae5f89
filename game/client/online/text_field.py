"""Drawing a line that is being typed."""

from __future__ import annotations

from game.client.layout.metrics import TOUCH, Rect
from game.client.online.typing_line import TypingLine
from game.client.widgets import controls
from game.client.widgets import palette as p
from game.client.widgets.palette import Face
from game.client.widgets.ui import Target, Ui

_SIZE = 19


def text_field(ui: Ui, rect: Rect, line: TypingLine, choose: controls.Action, *, active: bool) -> None:
    ui.box(rect, p.GLASS, controls.RADIUS)
    ui.outline(rect, p.GOLD if active else p.HAIRLINE, controls.RADIUS, 2 if active else 1)
    x, y, room = rect.x + 12, rect.cy + 8, rect.w - TOUCH - 16
    ui.text(line.title, x, rect.cy - 13, 11, p.GOLD if active else p.MUTED)
    start = 0
    while ui.measure(line.text[start : line.caret + 1], _SIZE) > room - 20:
        start += 1
    if line.text:
        ui.text(line.text[start:], x, y, _SIZE, fit=room, typed=True)
    else:
        ui.text(line.example, x + 4, y, 16, p.FAINT, Face.REGULAR, fit=room + TOUCH)
    if active:
        ui.box(Rect(x + ui.measure(line.text[start : line.caret], _SIZE), y - 10, 1.5, 21), p.GOLD_LIGHT)
    if active and line.text:
        cross = Rect(rect.right - TOUCH, rect.y, TOUCH, rect.h)
        ui.icon("close", cross.cx, cross.cy, 18, p.MUTED)
        controls.target(ui, Target("Clear", cross, lambda: line.set("")))
        rect = rect._replace(w=rect.w - TOUCH)
    controls.target(ui, Target(line.title, rect, choose))
