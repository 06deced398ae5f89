"""The buttons that lead from the table to its menus."""

from __future__ import annotations

from game.client.input.command import Command
from game.client.table.feature import TableFeature
from game.client.table.features.pause_menu import PauseMenu
from game.client.table.features.score_sheet import ScoreSheetScreen


class MenuFeature(TableFeature):
    """Offers the menu in the toolbar, and the score sheet and the way home on the end screen."""

    def toolbar(self) -> list[Command]:
        return [Command("menu", "Menu", "menu", self._open_menu, "escape")]

    def end_buttons(self) -> list[Command]:
        return [
            Command("score-sheet", "Score sheet", "sheet", self._open_score_sheet, order=1),
            Command("home", "Home", "home", self.ctx.navigator.go_home, order=2),
        ]

    def _open_menu(self) -> None:
        self.ctx.stack.push(PauseMenu(self.ctx, self.session))

    def _open_score_sheet(self) -> None:
        self.ctx.stack.push(ScoreSheetScreen(self.ctx, self.session))
