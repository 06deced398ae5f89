"""The player's own mixes of rules: using, naming and deleting them."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from game.client.input.text_line import TextLine
from game.client.layout.metrics import TOUCH, Rect
from game.client.shell.context import Context
from game.client.shell.dialog import Answer, Dialog
from game.client.shell.screen import Screen
from game.client.shell.text_entry import TextEntryScreen
from game.client.widgets import controls, form
from game.client.widgets import palette as p
from game.client.widgets.pages import Pages
from game.client.widgets.palette import Face
from game.client.widgets.placeholders import draw_empty
from game.client.widgets.ui import SELECTED, Role, Target, Ui
from game.engine import Rules
from game.profile.mixes import LONGEST_MIX_NAME, Mix, Mixes, mix_name, with_mix, without_mix
from game.text.rules import describe, game_length

_ROWS, _ACROSS = 4, 2


def describe_own(mixes: Mixes, rules: Rules) -> str:
    """The rules in one line, under the player's own name for them if they have one."""
    return f"{name} · {game_length(rules)}" if (name := mix_name(mixes, rules)) else describe(rules)


class MixNameEntry(TextEntryScreen):
    """Asks for a mix's name and saves it. A mix that has a name already is renamed."""

    go_label = "Save"

    def __init__(self, ctx: Context, mix: Mix) -> None:
        super().__init__(ctx, [TextLine("mix-name", "Name", "such as Friday night", LONGEST_MIX_NAME, mix.name)])
        self._mix = mix
        self.title, self.advice = "Rename your mix" if mix.name else "Name your mix", describe(mix.rules)
        self._keyboard.shifted = not mix.name

    def go(self) -> None:
        others = without_mix(self.ctx.settings.mixes, self._mix.name)
        try:
            mixes = with_mix(others, self.active.text, self._mix.rules)
        except ValueError as error:
            self.refuse(str(error), self.active)
            return
        if len(mixes) > len(others):
            self._save(mixes)
            return
        answers = Answer("keep-it", "Keep it"), Answer("replace-it", "Replace it", partial(self._save, mixes), "danger")
        text = f"You have a mix called “{mixes[-1].name}”. These rules would take its place."
        self.ctx.stack.push(Dialog(self.ctx, "Replace that mix?", text, answers))

    def _save(self, mixes: Mixes) -> None:
        self.close()
        self.ctx.change_settings(mixes=mixes)


class MixesScreen(Screen):
    """A page that lists the player's mixes, newest first. It closes, then calls `use` with the one that is tapped.

    `chosen` is lit. `latest` is the last mix that they made, which is listed even if it has no name.
    """

    def __init__(self, ctx: Context, chosen: Rules, latest: Rules | None, use: Callable[[Rules], object]) -> None:
        super().__init__(ctx)
        self._chosen, self._latest, self._use = chosen, latest, use
        self._pages = Pages()

    def draw(self, ui: Ui) -> None:
        room, mixes = form.page(ui, "Your mixes", self.close), self.ctx.settings.mixes[::-1]
        if self._latest and not mix_name(mixes, self._latest):
            mixes = (Mix("", self._latest), *mixes)
        if not mixes:
            words = "Set each rule as your table plays it under House rules, and save it under a name of your own."
            draw_empty(ui, room, "star", "No mixes yet", words)
            return
        body, footer = form.with_footer(room)
        shown, count = self._pages.cut(list(enumerate(mixes, 1)), _ROWS * _ACROSS)
        cells = (cell for row in body.rows(_ROWS) for cell in row.columns(_ACROSS, 14))
        for cell, (number, mix) in zip(cells, shown, strict=False):
            self._draw_mix(ui, cell, f"mix.{number}", mix)
        ui.text("Tap a mix to choose it.", footer.x + 6, footer.cy, 14, p.MUTED, Face.REGULAR)
        self._pages.draw(ui, Rect(footer.right - 236, footer.y, 236, footer.h), count)

    def _draw_mix(self, ui: Ui, cell: Rect, id: str, mix: Mix) -> None:
        rect, lit = cell._replace(w=cell.w - 2 * (TOUCH + 4)), mix.rules == self._chosen
        face, ink = controls.button_face(ui, rect, id, "chosen" if lit else "plain")
        name, x, fit = mix.name or "Your latest mix", face.x + 12, rect.w - 20
        ui.text(name, x, face.cy - 9, 16, ink, Face.BOLD, fit=fit, typed=True)
        ui.text(describe(mix.rules), x, face.cy + 11, 12, ink if lit else p.MUTED, Face.REGULAR, fit=fit, typed=True)
        controls.target(ui, Target(id, name, rect, partial(self._choose, mix), Role.OPTION, SELECTED if lit else ""))
        tools, rename = Rect(rect.right + 4, cell.y, 2 * TOUCH + 4, cell.h), partial(self._name, mix)
        if not mix.name:
            controls.button(ui, tools, f"{id}.name", "Name it", rename, size=15)
            return
        left, right = tools.columns(2, 4)
        controls.button(ui, left, f"{id}.name", f"Rename {name}", rename, icon="pencil", icon_only=True)
        delete = partial(self._ask_to_delete, mix)
        controls.button(ui, right, f"{id}.delete", f"Delete {name}", delete, icon="close", icon_only=True)

    def _choose(self, mix: Mix) -> None:
        self.close()
        self._use(mix.rules)

    def _name(self, mix: Mix) -> None:
        self.ctx.stack.push(MixNameEntry(self.ctx, mix))

    def _ask_to_delete(self, mix: Mix) -> None:
        delete = partial(self._delete, mix)
        answers = Answer("keep-it", "Keep it"), Answer("delete-it", "Delete it", delete, "danger")
        text = f"“{mix.name}” will leave your mixes. A game in progress keeps its rules."
        self.ctx.stack.push(Dialog(self.ctx, "Delete this mix?", text, answers))

    def _delete(self, mix: Mix) -> None:
        settings = self.ctx.settings
        # Otherwise it would come back at once, as the latest mix.
        self._latest, own = (None if rules == mix.rules else rules for rules in (self._latest, settings.own_mix))
        self.ctx.change_settings(mixes=without_mix(settings.mixes, mix.name), own_mix=own)
