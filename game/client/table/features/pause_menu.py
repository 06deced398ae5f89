"""The menu over the table."""

from __future__ import annotations

from functools import partial
from math import ceil
from typing import TYPE_CHECKING

from game.client.layout.metrics import TOUCH
from game.client.learning.how_to_play import HowToPlay
from game.client.menus.settings import SettingsScreen
from game.client.menus.title import show_title
from game.client.offline.new_game import NewGame
from game.client.rules.page import RulesInForce
from game.client.shell.dialog import Answer, Dialog
from game.client.shell.screen import Screen
from game.client.table.feature import Tool
from game.client.table.features.score_sheet import ScoreSheet
from game.client.widgets import controls
from game.client.widgets import palette as p
from game.client.widgets.ui import Ui
from game.coach.daily import DAILY_HANDS
from game.engine import Concede, Phase
from game.text.rules import describe
from game.text.standing import goal

if TYPE_CHECKING:
    from game.client.table.screen import TableScreen

_MOST_ROWS, _GAP = 4, 7


class PauseMenu(Screen):
    def __init__(self, table: TableScreen) -> None:
        super().__init__(table.app)
        self._table = table

    def draw(self, ui: Ui) -> None:
        if self.app.stack.top is not self:
            return
        items = self._items()
        across = max(2 if len(items) < 9 else 3, ceil(len(items) / _MOST_ROWS))
        down, height = ceil(len(items) / across) + 1, TOUCH + 3 if ui.safe.h < 420 else 54
        title = "Paused" if self._table.offline else "Menu"
        room = controls.sheet(ui, title, 32 + 232 * across, 70 + down * (height + _GAP) - _GAP)
        view = self._table.view
        rules = f"Daily deal · {goal(view)}" if self._table.daily else describe(view.rules)
        ui.text(rules, room.right - 2, room.y - 27, 13, p.MUTED, p.Face.REGULAR, "right", fit=room.w - 84)
        first, *rows = room.rows(down, _GAP)
        controls.button(ui, first, "Resume", self.close, "primary", icon="play", size=18, default=True)
        for n, row in enumerate(rows):
            tools = items[n * across : (n + 1) * across]
            for cell, tool in zip(row.columns(len(tools), _GAP), tools, strict=True):
                controls.button(ui, cell, tool.label, tool.action, icon=tool.icon, size=15)

    def closed(self) -> None:
        self._table.hand.lower_after_pause()

    def _items(self) -> list[Tool]:
        app, table, push = self.app, self._table, self.app.stack.push
        items = [
            Tool("Score sheet", "sheet", lambda: push(ScoreSheet(table))),
            Tool("Rules", "spade", lambda: push(RulesInForce(app, table.view.rules))),
            Tool("Settings", "settings", lambda: push(SettingsScreen(app))),
            Tool("How to play", "help", lambda: push(HowToPlay(app, guided=table.offline is not None))),
        ]
        offered = [tool for companion in table.companions for tool in companion.menu_items()]
        items += [tool._replace(action=self._at_the_table(tool.action)) for tool in offered]
        view = table.table.view()
        concede = Tool("Concede", "flag", None if view.phase is Phase.GAME_OVER else self._ask_to_concede)
        if not (offline := table.offline):
            return [*items, *([concede] if view.seat else []), Tool("Home", "home", self._ask_to_leave)]
        finish = offline.finish_hand if view.turn is not None and not offline.finishing else None
        return [
            *items,
            Tool("Finish this hand for me", "fast-forward", self._at_the_table(finish)),
            concede,
            Tool("New game", "plus", lambda: push(NewGame(app))),
            Tool("Home", "home", partial(show_title, app)),
        ]

    def _at_the_table(self, action: controls.Action | None) -> controls.Action | None:
        """The same action, with the menu out of its way."""
        if action is None:
            return None

        def act() -> None:
            self.close()
            action()

        return act

    def _ask_to_concede(self) -> None:
        concede = self._at_the_table(partial(self._table.submit, Concede(self._table.bottom)))
        answers = Answer("Play on"), Answer("Concede", concede, "danger")
        text = "It ends now, and the other team wins."
        if self._table.daily and len(self._table.table.view().history) < DAILY_HANDS:
            text = "It ends now and counts as a loss. A daily deal has no second try."
        self.app.stack.push(Dialog(self.app, "Concede the game?", text, answers))

    def _ask_to_leave(self) -> None:
        if self._table.view.phase is Phase.GAME_OVER:
            show_title(self.app)
            return
        answers = Answer("Stay"), Answer("Go home", partial(show_title, self.app), "danger")
        self.app.stack.push(
            Dialog(self.app, "Leave the table?", "The game goes on, and a player’s seat is kept for them.", answers)
        )
