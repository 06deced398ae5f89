"""The menu over the table."""

from __future__ import annotations

from functools import partial
from math import ceil

from game.client.input.command import Command
from game.client.layout.metrics import TOUCH
from game.client.shell.context import Context
from game.client.shell.dialog import Answer, Dialog
from game.client.shell.screen import Screen
from game.client.table.features.score_sheet import ScoreSheetScreen
from game.client.table.mode import Mode
from game.client.table.session import TableSession
from game.client.widgets import controls
from game.client.widgets import palette as p
from game.client.widgets.ui import Ui
from game.coach.daily import DAILY_HANDS
from game.engine import Concede, Phase
from game.text.rules import describe
from game.text.standing import goal

_MOST_ROWS, _GAP = 4, 7


class PauseMenu(Screen):
    """The menu over the table: the score sheet, rules, settings, the features' items and the ways out."""

    def __init__(self, ctx: Context, session: TableSession) -> None:
        super().__init__(ctx)
        self._session = session

    def draw(self, ui: Ui) -> None:
        if not self.on_top:
            return
        items = self._items()
        across = max(2 if len(items) < 9 else 3, ceil(len(items) / _MOST_ROWS))
        down, height = ceil(len(items) / across) + 1, TOUCH + 3 if ui.safe.h < 420 else 54
        title = "Paused" if self._session.offline else "Menu"
        room = controls.sheet(ui, title, 32 + 232 * across, 70 + down * (height + _GAP) - _GAP)
        view = self._session.view
        rules = f"Daily deal · {goal(view)}" if self._session.daily else describe(view.rules)
        ui.text(rules, room.right - 2, room.y - 27, 13, p.MUTED, p.Face.REGULAR, "right", fit=room.w - 84)
        first, *rows = room.rows(down, _GAP)
        controls.button(ui, first, "resume", "Resume", self.close, "primary", icon="play", size=18, default=True)
        for n, row in enumerate(rows):
            commands = items[n * across : (n + 1) * across]
            for cell, command in zip(row.columns(len(commands), _GAP), commands, strict=True):
                controls.button(ui, cell, command.id, command.label, command.action, icon=command.icon, size=15)

    def closed(self) -> None:
        """Lower a raised card, unless it is picked to pass, which no tap can play, or a hint is speaking of it."""
        if self._session.mode is not Mode.PASSING and not self._session.selection.hinted:
            self._session.lower_cards()

    def _items(self) -> list[Command]:
        ctx, session, push = self.ctx, self._session, self.ctx.stack.push
        items = [
            Command("score-sheet", "Score sheet", "sheet", lambda: push(ScoreSheetScreen(ctx, session))),
            Command("rules", "Rules", "spade", partial(ctx.navigator.open_rules, session.view.rules)),
            Command("settings", "Settings", "settings", ctx.navigator.open_settings),
            Command(
                "how-to-play",
                "How to play",
                "help",
                partial(ctx.navigator.open_how_to_play, guided=bool(session.offline)),
            ),
        ]
        offered = session.commands(lambda feature: feature.menu_items())
        items += [command._replace(action=self._at_the_table(command.action)) for command in offered]
        view = session.table.view()
        concede = Command("concede", "Concede", "flag", None if view.phase is Phase.GAME_OVER else self._ask_to_concede)
        if not (offline := session.offline):
            # One of four cannot end the others' game.
            return [
                *items,
                *([concede] if view.seat and not view.rules.solo else []),
                Command("home", "Home", "home", self._ask_to_leave),
            ]
        finish = offline.finish_hand if view.turn is not None and not offline.finishing else None
        return [
            *items,
            Command("finish-hand", "Finish this hand for me", "fast-forward", self._at_the_table(finish)),
            concede,
            Command("new-game", "New game", "plus", ctx.navigator.open_new_game),
            Command("home", "Home", "home", ctx.navigator.go_home),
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
        concede = self._at_the_table(partial(self._session.submit, Concede(self._session.bottom)))
        answers = Answer("play-on", "Play on"), Answer("concede", "Concede", concede, "danger")
        text = "The game ends now, and the other team wins."
        if self._session.view.rules.solo:
            text = "The game ends now, and the other player with the highest score wins."
        if self._session.daily and len(self._session.table.view().history) < DAILY_HANDS:
            text = "The game ends now and counts as a loss. A daily deal has no second try."
        self.ctx.stack.push(Dialog(self.ctx, "Concede the game?", text, answers))

    def _ask_to_leave(self) -> None:
        if self._session.view.phase is Phase.GAME_OVER:
            self.ctx.navigator.go_home()
            return
        answers = Answer("stay", "Stay"), Answer("go-home", "Go home", self.ctx.navigator.go_home, "danger")
        text = (
            "The game goes on, and your seat is kept." if self._session.view.seat else "The game goes on without you."
        )
        self.ctx.stack.push(Dialog(self.ctx, "Leave the table?", text, answers))
