"""Choosing a game: the named ones first, and every single option behind them."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from math import ceil
from typing import Any

from game.client.layout import atlas
from game.client.layout.metrics import TOUCH, Rect
from game.client.layout.table import CARD_ASPECT
from game.client.rules.mixes import MixesScreen, MixNameEntry, describe_own
from game.client.shell.context import Context
from game.client.shell.screen import Screen
from game.client.widgets import controls, form
from game.client.widgets import palette as p
from game.client.widgets.card_row import card_row
from game.client.widgets.palette import Face
from game.client.widgets.ui import SELECTED, Role, Target, Ui
from game.engine import Rules
from game.engine.options import DECLARATIONS, GROUPS, Tab
from game.engine.rules import CATALOGUE, NamedGame
from game.profile.mixes import Mix, mix_name
from game.text.rules import TABS, game_name, label, refusal, rules_name, setting, unavailable

_ACROSS = 3
_GROUP_GAP = 12


def _tabs(ui: Ui, room: Rect, chosen: Tab, choose: Callable[[Tab], object]) -> None:
    """Draw a tab for each page of options, under the name of its group."""
    strip = Rect(room.x + 132, room.y - 50, room.w - 180, TOUCH)
    least = {tab: max(TOUCH, ui.measure(tab, 14, Face.BOLD) + 10) for tab in TABS}
    spare, x = (strip.w - sum(least.values()) - _GROUP_GAP * (len(GROUPS) - 1)) / len(least), strip.x
    for group, tabs in GROUPS.items():
        well = strip._replace(x=x, w=sum(least[tab] + spare for tab in tabs))
        ui.box(well, p.WELL, 8)
        for tab in tabs:
            cell, id, here = strip._replace(x=x, w=least[tab] + spare), f"tab.{tab.name.lower()}", tab is chosen
            if here or ui.pressed == id:
                ui.box(cell, p.faded(p.GOLD, 0), to=p.faded(p.GOLD, 0.2))
                ui.box(Rect(cell.x + 4, cell.bottom - 3, cell.w - 8, 3), p.GOLD, 1.5)
            ui.text(tab, cell.cx, cell.y + 29, 14, p.GOLD if here else p.IVORY, Face.BOLD, "centre")
            value = SELECTED if here else ""
            controls.target(
                ui, Target(id, f"{group}: {tab}", cell, partial(choose, tab), Role.TAB, value, default=here)
            )
            x = cell.right
        with ui.spoken_as(""):  # each tab is named with it
            ui.text(group.upper(), well.cx, well.y + 10, 11, p.GOLD if chosen in tabs else p.FAINT, align="centre")
        x += _GROUP_GAP


def _cells(ui: Ui, rect: Rect, labels: list[str]) -> list[Rect]:
    """A row of buttons for these labels: of one width, unless the longest needs more."""
    cells, widths = rect.columns(len(labels), 4), [ui.measure(words, 14, Face.BOLD) for words in labels]
    if max(widths) + 12 <= cells[0].w:
        return cells
    extra = [width - sum(widths) / len(widths) for width in widths]
    return [cell._replace(x=cell.x + sum(extra[:n]), w=cell.w + extra[n]) for n, cell in enumerate(cells)]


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
        main = footer.columns(5)[4]
        if self._tab:
            _tabs(ui, room, self._tab, self._open)
            for row, key in zip(form.rows(ui, body, len(TABS[self._tab])), TABS[self._tab], strict=True):
                self._option(ui, row, key)
            save = footer.columns(5)[3]
            controls.button(ui, save, "save-mix", "Save as…", self._save, icon="star", size=15)
            controls.button(ui, main, "done", "Done", self.back, "primary")
            self._summary(ui, Rect(footer.x + 6, footer.y, save.x - footer.x - 18, footer.h))
            return
        self._games(ui, body._replace(h=body.h - footer.h - 8))
        self.steppers(ui, footer._replace(y=body.bottom - footer.h))
        options, mixes = footer._replace(w=footer.w * 0.35).columns(2)
        own: controls.Kind = "plain" if game_name(self.rules) else "chosen"
        controls.button(ui, options, "house-rules", "House rules", self._open_options, icon="pencil", size=15)
        controls.button(ui, mixes, "mixes", "Your mixes", self._open_mixes, own, icon="star", size=15)
        controls.button(ui, main, "confirm", self.confirm, self.choose, "primary", size=18, default=True)
        self._summary(ui, Rect(mixes.right + 12, footer.y, main.x - mixes.right - 20, footer.h))

    def _summary(self, ui: Ui, rect: Rect) -> None:
        """What has been chosen and what sort of game it is, or why the last choice was refused."""
        if self._refused:
            ui.icon("warning", rect.x + 10, rect.cy, 20, p.WARNING)
            ui.paragraph(self._refused, rect.inset(14, 0).moved(14, 0), 14, p.WARNING, middle=True)
            return
        mixes, game = self.ctx.settings.mixes, game_name(self.rules)
        words = describe_own(mixes, self.rules)
        if not (game or mix_name(mixes, self.rules)):
            ui.paragraph(words, rect, 14, face=Face.SEMIBOLD, middle=True)
            return
        ui.text(words, rect.x, rect.cy - 9, 14, fit=rect.w, typed=True)
        about = CATALOGUE[game].note if game else rules_name(self.rules)
        ui.text(about, rect.x, rect.cy + 10, 13, p.MUTED, Face.REGULAR, fit=rect.w)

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
        cells = (cell for row in grid.rows(ceil(len(CATALOGUE) / _ACROSS)) for cell in row.columns(_ACROSS))
        for cell, (name, game) in zip(cells, CATALOGUE.items(), strict=False):
            self._tile(ui, cell, name, game)

    def _tile(self, ui: Ui, rect: Rect, name: str, game: NamedGame) -> None:
        id, lit = f"game.{'-'.join(name.lower().split())}", name == game_name(self.rules)
        face, ink = controls.button_face(ui, rect, id, "chosen" if lit else "plain")
        pad, heading, size = (10, 17, 13) if rect.w > 270 and rect.h > 70 else (8, 15, 12)
        height = min(face.h - 12, 56 if size > 12 else 42)
        picture = Rect(face.x + pad, face.cy - height / 2, height / CARD_ASPECT, height)
        card_row(ui, self.ctx.stage.deck.faces, [atlas.cell(game.emblem, game.rules)], picture)
        x, fit = picture.right + pad, rect.right - picture.right - pad - 2
        ui.text(name, x, face.cy - heading * 0.6, heading, ink, Face.BOLD, fit=fit)
        ui.text(game.players, x, face.cy + size * 0.9, size, ink if lit else p.MUTED, Face.REGULAR, fit=fit)
        controls.target(
            ui, Target(id, name, rect, partial(self._take, game.rules), Role.OPTION, SELECTED if lit else "")
        )

    def _option(self, ui: Ui, row: Rect, key: str) -> None:
        option = DECLARATIONS[key]
        rect = form.labelled(ui, row, option.title, option.note, 390)
        if off := unavailable(self.rules, key):
            id, explain = f"{key}.unavailable", partial(self._name_the_cause, off.key)
            controls.button(ui, rect, id, "Unavailable", explain, note=off.reason, size=14, enabled=False)
            return
        if option.is_stepped:
            self._stepper(ui, rect, key)
            return
        cells = _cells(ui, rect, [label(key, value) for value in option.offered])
        for cell, value in zip(cells, option.offered, strict=True):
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
        self.refresh()

    def _open_mixes(self) -> None:
        self.ctx.stack.push(MixesScreen(self.ctx, self.rules, self._mix, self._take))

    def _save(self) -> None:
        self.ctx.stack.push(MixNameEntry(self.ctx, Mix("", self.rules)))

    def _open_options(self) -> None:
        self._open(next(iter(TABS)))
        self.ctx.stack.set_focus(None)

    def _open(self, tab: Tab | None) -> None:
        self._tab, self._refused = tab, ""
        self.refresh()
