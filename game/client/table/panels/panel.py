"""The base class of the table's panels."""

from __future__ import annotations

from collections.abc import Callable

from game.client.layout.metrics import Rect
from game.client.shell.context import Context
from game.client.table.session import TableSession
from game.client.widgets import controls
from game.client.widgets.ui import Ui


class Panel:
    """What the table asks of the player in one mode. It is made afresh each time that the mode is entered."""

    def __init__(self, ctx: Context, session: TableSession) -> None:
        self.ctx, self.session, self.view = ctx, session, session.view

    def draw(self, ui: Ui) -> None: ...

    def typed(self, text: str) -> None: ...

    def frame(self, ui: Ui, width: float, height: float) -> Rect:
        """Draw the panel's body between the top seat and the hand, and return it."""
        middle = self.ctx.layout.middle
        rect = Rect.around(middle.cx, middle.cy, width, height)
        controls.panel(ui, rect)
        return rect


PanelFactory = Callable[[Context, TableSession], Panel]
