"""The coach's note beside a position: a heading, a title, some sentences and a few buttons."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.client.input.command import Command
from game.client.layout.metrics import TOUCH, Point, Rect
from game.client.review.seats import draw_badge
from game.client.widgets import controls
from game.client.widgets import palette as p
from game.client.widgets.canvas import LINE_SPACING
from game.client.widgets.palette import Face
from game.client.widgets.ui import Ui

_SIZES = (15, 14, 13, 12, 11)
_GAP = 6.0


class Line(NamedTuple):
    """A paragraph of a note, with its colour and type face."""

    words: str
    colour: p.Colour = p.IVORY
    face: Face = Face.REGULAR


class Note:
    """A panel that is filled in turn: `heading`, `buttons`, `title`, then `write`. `room` is what is still free."""

    def __init__(self, ui: Ui, rect: Rect, zoom: float, close: Callable[[], object]) -> None:
        self._ui, self._rect, self.zoom = ui, rect, zoom
        controls.panel(ui, rect)
        corner = Rect(rect.right - TOUCH - 6, rect.y + 6, TOUCH, TOUCH)
        controls.button(ui, corner, "back", "Back", close, icon="close", icon_only=True)
        self.room = Rect(rect.x + 13 * zoom, corner.bottom + 8, rect.w - 26 * zoom, rect.h - TOUCH - 22)

    def heading(self, words: str, beneath: str = "") -> None:
        """Name the position, beside the button that closes it."""
        ui, x, y, fit = self._ui, self.room.x, self._rect.y + 28, self._rect.w - TOUCH - 26
        ui.text(words, x, y - 8 * self.zoom * bool(beneath), 16 * self.zoom, p.GOLD, Face.SERIF, fit=fit)
        if beneath:
            ui.text(beneath, x, y + 10 * self.zoom, 12 * self.zoom, p.MUTED, Face.REGULAR, fit=fit)

    def buttons(self, main: Command | None, *others: Command, default: bool = True) -> None:
        """Draw the `main` command under a row of the others. With `default` it has the keyboard's focus."""
        rect, height = self._rect, TOUCH * min(self.zoom, 1.12)
        rows = [row for row in (others, (main,) if main else ()) if row]
        tall = len(rows) * (height + _GAP) - _GAP
        block = Rect(rect.x + 8, rect.bottom - 8 - tall, rect.w - 16, tall)
        if rect.w > 2 * rect.h:
            block = block._replace(x=block.right - 270, w=270)
            self.room = self.room._replace(w=block.x - 16 - self.room.x)
        else:
            self.room = self.room._replace(h=block.y - 4 - self.room.y)
        for row, commands in zip(block.rows(len(rows), _GAP) if rows else (), rows, strict=True):
            for cell, command in zip(row.columns(len(commands), _GAP), commands, strict=True):
                self._button(cell, command, main=command is main, default=default)

    def _button(self, cell: Rect, command: Command, *, main: bool, default: bool) -> None:
        id, label, icon, action, *_ = command
        size = (16 if main else 14) * min(self.zoom, 1.1)
        shown = icon if self._ui.measure(label, size, Face.BOLD) + 44 < cell.w else None
        kind: controls.Kind = "primary" if main else "plain"
        controls.button(self._ui, cell, id, label, action, kind, icon=shown, size=size, default=main and default)

    def title(self, words: str, colour: p.Colour = p.GOLD, icon: str = "", corner: str = "") -> None:
        """Write the verdict large, with an icon before it and a figure in the `corner` after it."""
        ui, zoom, row = self._ui, self.zoom, self.take(29 * self.zoom)
        y, indent = row.y + 11 * zoom, 29 * zoom * bool(icon)
        if icon:
            draw_badge(ui, Point(row.x + 11 * zoom, y), icon, colour, 21 * zoom)
        used = ui.text(corner, row.right, y, 14 * zoom, colour, Face.BOLD, "right") + 6 if corner else 0
        ui.text(words, row.x + indent, y, 18 * zoom, colour, Face.SERIF, fit=row.w - indent - used)

    def take(self, height: float) -> Rect:
        """Set a strip aside from the top of the room."""
        room = self.room
        self.room = room._replace(y=room.y + height, h=room.h - height)
        return room._replace(h=height)

    def write(self, *lines: Line) -> None:
        """Write paragraphs in the largest type that fits the room."""
        size = next((size for size in self._sizes() if self._height(lines, size) <= self.room.h), _SIZES[-1])
        for words, colour, face in lines:
            self.take(self._ui.paragraph(words, self.room, size, colour, face) + size * 0.35)

    def _sizes(self) -> list[float]:
        usual = [size * self.zoom for size in _SIZES]
        return sorted({*map(self._ui.larger, usual), *usual, *_SIZES}, reverse=True)

    def _height(self, lines: Sequence[Line], size: float) -> float:
        count = sum(len(self._ui.wrap(words, self.room.w, size, face)) for words, _, face in lines)
        return size * (count * LINE_SPACING + 0.35 * (len(lines) - 1))

    def progress(self, words: str, fraction: float) -> None:
        """Draw a progress bar at the foot of the room."""
        room = self.room
        self._ui.text(words, room.x, room.bottom - 22, 12 * self.zoom, p.MUTED, Face.REGULAR, fit=room.w)
        controls.progress(self._ui, Rect(room.x, room.bottom - 10, room.w, 5), fraction)
        self.room = room._replace(h=room.h - 34)
