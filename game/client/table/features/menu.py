"""The way from the table to the menus, which are imported when they are first opened."""

from __future__ import annotations

from game.client.table.feature import Companion, Tool


class MenuButton(Companion):
    def tools(self) -> list[Tool]:
        return [Tool("Menu", "menu", self._pause, "escape")]

    def end_buttons(self) -> list[Tool]:
        return [Tool("Score sheet", "sheet", self._score_sheet), Tool("Home", "home", self._home)]

    def _pause(self) -> None:
        from game.client.table.features.pause_menu import PauseMenu

        self.app.stack.push(PauseMenu(self.screen))

    def _score_sheet(self) -> None:
        from game.client.table.features.score_sheet import ScoreSheet

        self.app.stack.push(ScoreSheet(self.screen))

    def _home(self) -> None:
        from game.client.menus.title import show_title

        show_title(self.app)
