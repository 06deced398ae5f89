"""Setting up a game against bots."""

from __future__ import annotations

from functools import partial

from game.client.layout.metrics import Rect
from game.client.offline.game import start_chosen_game
from game.client.rules.picker import RulesPicker
from game.client.shell.context import Context
from game.client.shell.dialog import Answer, Dialog
from game.client.widgets import controls, form
from game.client.widgets.ui import Ui
from game.engine import Rules

LEVELS = ("beginner", "standard", "expert")
_RIVALS = {"opponent_level": "Opponents"}
_SIDES = {"partner_level": "Partner"} | _RIVALS


class NewGameScreen(RulesPicker):
    """The rules picker, with the bots' levels added, which starts a game against them."""

    title, confirm = "New game", "Deal"

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx, ctx.settings.rules, self._start)

    def draw(self, ui: Ui) -> None:
        super().draw(ui)
        if self._tab is None:
            close = next(target.rect for target in ui.targets if target.id == "close")
            rect, go = close._replace(x=close.x - 148, w=142), self.ctx.navigator
            controls.button(ui, rect, "your-people", "Your people", go.open_people, icon="people", size=15)

    def steppers(self, ui: Ui, row: Rect) -> None:
        length, players = row.columns(2)
        super().steppers(ui, length)
        sides = _RIVALS if self.rules.solo else _SIDES
        for cell, (setting, name) in zip(players.columns(len(sides)), sides.items(), strict=True):
            level = getattr(self.ctx.settings, setting)
            place = LEVELS.index(level) if level in LEVELS else -1
            less, more = (
                form.Step(partial(self.ctx.change_settings, **{setting: LEVELS[to]}) if 0 <= to < len(LEVELS) else None)
                for to in (place - 1, place + 1)
            )
            form.stepper(ui, cell, setting, name, level.title(), less, more, captioned=True)

    def choose(self) -> None:
        if self.ctx.profile.load_game() is None:
            super().choose()
            return
        answers = Answer("keep-it", "Keep it"), Answer("replace-it", "Replace it", super().choose, "danger")
        text = "You have a game in progress. A new one takes its place."
        self.ctx.stack.push(Dialog(self.ctx, "Replace your game?", text, answers))

    def _start(self, rules: Rules) -> None:
        self.ctx.change_settings(rules=rules)
        start_chosen_game(self.ctx)
