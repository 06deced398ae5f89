"""The panel that ends each hand."""

from __future__ import annotations

from game.client.input.command import Command
from game.client.table.panels.panel import Panel
from game.client.table.sheet import draw_sheet
from game.client.widgets.ui import Ui


class HandScorePanel(Panel):
    """Shows the score sheet of the hand just played, until the player goes on."""

    def draw(self, ui: Ui) -> None:
        result, label = self.view.history[-1], "See the result" if self.view.winner else "Next hand"
        if seconds := self.session.sheet_seconds:
            label = f"{label} in {seconds}"
        extras = self.session.commands(lambda feature: feature.sheet_buttons(result))
        go_on = Command("go-on", label, "forward", self.session.leave_sheet)
        draw_sheet(ui, self.session, f"Hand {result.number}", go_on, extras)
