"""Picking the cards to pass in a nil's exchange, as either partner."""

from __future__ import annotations

from game.client.layout.metrics import TOUCH, Rect
from game.client.table.panels.panel import Panel
from game.client.widgets import controls
from game.client.widgets import palette as p
from game.client.widgets.ui import Ui
from game.engine import PassCards
from game.text.prompts import pass_prompt


class PassPanel(Panel):
    """Counts the cards picked for a nil's exchange, and passes them."""

    def draw(self, ui: Ui) -> None:
        layout, count, picked = self.ctx.layout, self.view.pass_count, len(self.session.selection.cards)
        # Low and slim, so that the cards just received lie in view above it.
        rect = Rect(layout.centre.x - 212, min(layout.middle.bottom - 74, layout.centre.y + 50), 424, 62)
        controls.panel(ui, rect)
        title, tip, confirm = pass_prompt(self.view, self.session.names)
        ui.text(title, rect.x + 14, rect.cy - 10, 15, fit=rect.w - 136)
        ui.text(tip, rect.x + 14, rect.cy + 11, 13, p.MUTED, p.Face.REGULAR)
        button = Rect(rect.right - 115, rect.cy - TOUCH / 2, 106, TOUCH)
        ready = picked == count
        label = confirm if ready else f"{picked} of {count}"
        controls.button(ui, button, "pass", label, self._pass if ready else None, "primary", size=15)

    def _pass(self) -> None:
        self.session.submit(PassCards(self.session.bottom, self.view.rules.sort(self.session.selection.cards)))
