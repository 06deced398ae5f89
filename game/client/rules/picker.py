"""Choosing a game: the named ones first, and every single option behind them."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from math import ceil
from typing import Any

from game.client.layout import atlas
from game.client.layout.metrics import Rect
from game.client.layout.table import CARD_ASPECT
from game.client.shell.context import Context
from game.client.shell.screen import Screen
from game.client.widgets import controls, form
from game.client.widgets import palette as p
from game.client.widgets.card_row import card_row
from game.client.widgets.palette import Face
from game.client.widgets.ui import SELECTED, Role, Target, Ui
from game.engine import Rules
from game.engine.options import DECLARATIONS, Tab
from game.engine.rules import CATALOGUE
from game.text.rules import TABS, describe, game_name, label, refusal, rules_name, setting, unavailable

OWN_MIX = "Your own mix"


class RulesPicker(Screen):
    """The screen for choosing rules. It closes, then calls `on_choose`; a mix that is no named game is remembered."""

    title, confirm = "Rules", "Use these rules"

    def __init__(self, ctx: Context, rules: Rules, on_choose: Callable[[Rules], object]) -> None:
        super().__init__(ctx)
        self.rules, self._on_choose = rules, on_choose
        self._mix = ctx.settings.own_mix if game_name(rules) else rules
        self._tab: Tab | None = None
        self._refused = ""

    def draw(self, ui: Ui) -> None:
        room = form.page(ui, "House rules" if self._tab else self.title, self.back)
        body, footer = form.with_footer(room)
        main = Rect(footer.right - footer.columns(4)[3].w, footer.y, footer.columns(4)[3].w, footer.h)
        words = Rect(footer.x + 6, footer.y, main.x - footer.x - 18, footer.h)
        if self._tab:
            labels = {tab.name.lower(): str(tab) for tab in TABS}
            form.tabs(ui, room, labels, self._tab.name.lower(), lambda key: self._open(Tab[key.upper()]))
            for row, key in zip(form.rows(ui, body, len(TABS[self._tab])), TABS[self._tab], strict=True):
                self._option(ui, row, key)
            controls.button(ui, main, "done", "Done", self.back, "primary")
        else:
            self._games(ui, body._replace(h=body.h - footer.h - 10))
            self.steppers(ui, footer._replace(y=body.bottom - footer.h))
            controls.button(ui, footer.columns(4)[0], "house-rules", "House rules", self._open_options, icon="pencil")
            controls.button(ui, main, "confirm", self.confirm, self.choose, "primary", size=18, default=True)
            words = footer.inset(main.w + 14, 0)
        if self._refused:
            ui.icon("warning", words.x + 10, words.cy, 20, p.WARNING)
            ui.paragraph(self._refused, words.inset(14, 0).moved(14, 0), 14, p.WARNING, middle=True)
        else:
            ui.paragraph(describe(self.rules), words, 14, p.MUTED, align="left" if self._tab else "centre", middle=True)

    def steppers(self, ui: Ui, row: Rect) -> None:
        """The choices that are made most often, under the games."""
        for cell, key in zip(row.columns(2), ("target", "hand_limit"), strict=True):
            self._stepper(ui, cell, key, captioned=True)

    def choose(self) -> None:
        if not game_name(self.rules):
            self.ctx.change_settings(own_mix=self.rules)
        self.close()
        self._on_choose(self.rules)

    def back(self) -> None:
        if self._tab:
            self._open(None)
            self.ctx.stack.set_focus(None)
        else:
            self.close()

    def _games(self, ui: Ui, grid: Rect) -> None:
        tiles = len(CATALOGUE) + 1
        *cells, last = [cell for row in grid.rows(2) for cell in row.columns(ceil(tiles / 2))][:tiles]
        chosen = game_name(self.rules)
        for cell, (name, game) in zip(cells, CATALOGUE.items(), strict=True):
            emblem = atlas.cell(game.emblem, game.rules)
            self._tile(ui, cell, name, game.note, emblem, name == chosen, partial(self._take, game.rules))
        note = rules_name(self._mix) if self._mix else "Set each rule as your table plays it"
        action = partial(self._take, self._mix) if self._mix else self._open_options
        self._tile(ui, last, OWN_MIX, note, self.ctx.stage.deck.back, chosen is None, action)

    def _tile(self, ui: Ui, rect: Rect, name: str, note: str, emblem: int, lit: bool, action: controls.Action) -> None:
        id = f"game.{'-'.join(name.lower().split())}" if name in CATALOGUE else "game.own-mix"
        face, ink = controls.button_face(ui, rect, id, "chosen" if lit else "plain")
        large = rect.h > 100
        pad, size = (12, 14) if large else (8, 12)
        heading = size + 2 if rect.w > 200 else 14
        ui.text(name, face.x + pad, face.y + pad + 7, heading, ink, Face.BOLD, fit=rect.w - pad - 4)
        under = Rect(face.x + pad, face.y + pad + size + 8, face.w - 2 * pad, face.h - 2 * pad - size - 8)
        picture = under._replace(w=under.h / CARD_ASPECT)
        card_row(ui, self.ctx.stage.deck.faces, [emblem], picture)
        words = Rect(picture.right + pad, under.y, rect.w - 2 * pad - picture.w - 7, under.h)
        ui.paragraph(note, words, size, ink, middle=True)
        controls.target(ui, Target(id, name, rect, action, Role.OPTION, SELECTED if lit else ""))

    def _option(self, ui: Ui, row: Rect, key: str) -> None:
        option = DECLARATIONS[key]
        rect = form.labelled(ui, row, option.title, option.note, 380)
        if off := unavailable(self.rules, key):
            id, explain = f"{key}.unavailable", partial(self._name_the_cause, off.key)
            controls.button(ui, rect, id, "Unavailable", explain, note=off.reason, size=14, enabled=False)
            return
        if option.is_stepped:
            self._stepper(ui, rect, key)
            return
        for cell, value in zip(rect.columns(len(option.offered), 4), option.offered, strict=True):
            step, id, chosen = self._step(key, value), f"{key}.{str(value).lower()}", value == getattr(self.rules, key)
            controls.option(ui, cell, id, label(key, value), step.action, chosen=chosen, locked=step.refused)

    def _stepper(self, ui: Ui, rect: Rect, key: str, *, captioned: bool = False) -> None:
        option, value = DECLARATIONS[key], getattr(self.rules, key)
        ladder = sorted({*option.offered, value}, key=lambda rung: (rung is not None, rung))
        place = ladder.index(value)
        less, more = (
            self._step(key, ladder[to]) if 0 <= to < len(ladder) else form.Step(None) for to in (place - 1, place + 1)
        )
        form.stepper(ui, rect, key, option.title, label(key, value), less, more, captioned=captioned)

    def _step(self, key: str, value: Any) -> form.Step:
        rules = self.rules
        if refusal(rules, key, value):
            # An unavailable option cannot be changed, so it must not stand in another's way.
            rules = replace(
                rules, **{each: getattr(Rules(), each) for each in DECLARATIONS if unavailable(rules, each)}
            )
        if reason := refusal(rules, key, value):
            return form.Step(partial(setattr, self, "_refused", reason), refused=True)
        return form.Step(partial(self._take, replace(rules, **{key: value})))

    def _name_the_cause(self, key: str) -> None:
        tab, _ = DECLARATIONS[key].place
        self._refused = f"To use it, change {setting(self.rules, key)}" + (
            f" under {tab}." if tab != self._tab else "."
        )

    def _take(self, rules: Rules) -> None:
        self.rules, self._refused = rules, ""
        if not game_name(rules):
            self._mix = rules

    def _open_options(self) -> None:
        self._open(next(iter(TABS)))
        self.ctx.stack.set_focus(None)

    def _open(self, tab: Tab | None) -> None:
        self._tab, self._refused = tab, ""
        self.refresh()
