"""What the table asks of the player at one moment."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.client.layout.metrics import Rect
from game.client.table.feature import Tool
from game.client.widgets import controls
from game.client.widgets.ui import Ui

if TYPE_CHECKING:
    from game.client.table.screen import TableScreen


class Panel:
    def __init__(self, screen: TableScreen) -> None:
        self.screen, self.app, self.view = screen, screen.app, screen.view

    def draw(self, ui: Ui) -> None: ...

    def typed(self, text: str) -> None: ...

    def frame(self, ui: Ui, width: float, height: float) -> Rect:
        """Draw the panel's body between the top seat and the hand, and return it."""
        middle = self.app.layout.middle
        rect = Rect.around(middle.cx, middle.cy, width, height)
        controls.panel(ui, rect)
        return rect


def button_row(ui: Ui, row: Rect, main: Tool, others: Sequence[Tool]) -> None:
    """The main button at the right, after the others."""
    *cells, last = row.columns(len(others) + 1, 8)
    for cell, tool in zip(cells, others, strict=True):
        controls.button(ui, cell, tool.label, tool.action, icon=tool.icon if cell.w > 128 else None, size=15)
    controls.button(ui, last, main.label, main.action, "primary", default=True)
