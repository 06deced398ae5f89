"""Choosing a new table's rules, and who may come to it."""

from __future__ import annotations

from dataclasses import replace

from game.client.layout.metrics import Rect
from game.client.online.connector import Door, Terms
from game.client.rules.picker import RulesPicker
from game.client.shell.screen import Screen
from game.client.widgets import controls, form
from game.client.widgets import palette as p
from game.client.widgets.ui import Ui
from game.engine import Rules
from game.text.rules import describe, refusal


class NewTable(Screen):
    def __init__(self, door: Door) -> None:
        super().__init__(door.app)
        self._door = door
        self.terms = Terms(replace(self.app.settings.rules, sealed_bids=False))
        self._refused: str | None = None
        door.warm_up()

    def draw(self, ui: Ui) -> None:
        terms, hosted = self.terms, self._door.hosted is not None
        body, footer = form.with_footer(form.page(ui, "Host a game" if hosted else "New table", self.close))
        rules, sealed, listed, watching = form.rows(ui, body, 4)
        button = form.labelled(ui, rules, "Rules", describe(terms.rules), 150)
        controls.button(ui, button, "Change", self._pick_rules, icon="pencil", name="Change the rules", size=15)
        controls.switch(ui, sealed, "Sealed bids", terms.rules.sealed_bids, self._seal, "Hidden until all four are in")
        note = "Anyone on the server can sit down, with no code, and a bot always stands in for whoever drops"
        controls.switch(ui, listed, "List as an open table", terms.listed, self._list, note)
        controls.switch(ui, watching, "Allow spectators", terms.spectating, self._allow, "They see nobody’s hand")
        main = footer.columns(3)[2]
        controls.button(ui, main, "Open the table", lambda: self._door.create(terms), "primary", size=18, default=True)
        where = "Friends can join only from the same Wi-Fi or network." if hosted else "You get a code to give out."
        colour = p.WARNING if self._refused else p.MUTED
        ui.icon("warning" if self._refused else "wifi", footer.x + 16, footer.cy, 20, colour)
        words = Rect(footer.x + 34, footer.y, main.x - footer.x - 44, footer.h)
        ui.paragraph(self._refused or where, words, 14, colour, middle=True)

    def _pick_rules(self) -> None:
        self.app.stack.push(RulesPicker(self.app, self.terms.rules, self._take))

    def _take(self, rules: Rules) -> None:
        self.terms, self._refused = self.terms._replace(rules=rules), None
        self.app.change_settings(rules=replace(rules, sealed_bids=False))

    def _seal(self, on: bool) -> None:
        self._refused = refusal(self.terms.rules, "sealed_bids", on)
        if not self._refused:
            self.terms = self.terms._replace(rules=replace(self.terms.rules, sealed_bids=on))

    def _list(self, on: bool) -> None:
        self.terms = self.terms._replace(listed=on)

    def _allow(self, on: bool) -> None:
        self.terms = self.terms._replace(spectating=on)
