"""Choosing a new table's rules, and who may come to it."""

from __future__ import annotations

from dataclasses import replace

from game.client.layout.metrics import Rect
from game.client.online.connector import ServerConnector, TableOptions
from game.client.rules.picker import RulesPicker
from game.client.shell.screen import Screen
from game.client.widgets import controls, form
from game.client.widgets import palette as p
from game.client.widgets.ui import Ui
from game.engine import Rules
from game.text.rules import describe, refusal


class NewTableScreen(Screen):
    """A page on which the host chooses a new table's rules and who may come, and opens it."""

    def __init__(self, connector: ServerConnector) -> None:
        super().__init__(connector.ctx)
        self._connector = connector
        self.options = TableOptions(replace(self.ctx.settings.rules, sealed_bids=False))
        self._refused: str | None = None
        connector.start_server()

    def draw(self, ui: Ui) -> None:
        options, hosted = self.options, self._connector.hosted is not None
        body, footer = form.with_footer(form.page(ui, "Host a game" if hosted else "New table", self.close))
        rules, sealed, listed, watching = form.rows(ui, body, 4)
        button = form.labelled(ui, rules, "Rules", describe(options.rules), 150)
        controls.button(ui, button, "change-the-rules", "Change", self._pick_rules, icon="pencil", size=15)
        controls.switch(
            ui,
            sealed,
            "sealed-bids",
            "Sealed bids",
            options.rules.sealed_bids,
            self._seal,
            "Hidden until all four are in",
        )
        note = "Anyone on the server can sit down, with no code, and a bot always stands in for anyone who disconnects"
        controls.switch(ui, listed, "list-as-an-open-table", "List as an open table", options.listed, self._list, note)
        controls.switch(
            ui,
            watching,
            "allow-spectators",
            "Allow spectators",
            options.spectating,
            self._allow,
            "They see nobody’s hand",
        )
        main = footer.columns(3)[2]
        controls.button(
            ui,
            main,
            "open-the-table",
            "Open the table",
            lambda: self._connector.create(options),
            "primary",
            size=18,
            default=True,
        )
        where = "Friends can join only from the same Wi-Fi or network." if hosted else "You get a code to give out."
        colour = p.WARNING if self._refused else p.MUTED
        ui.icon("warning" if self._refused else "wifi", footer.x + 16, footer.cy, 20, colour)
        words = Rect(footer.x + 34, footer.y, main.x - footer.x - 44, footer.h)
        ui.paragraph(self._refused or where, words, 14, colour, middle=True)

    def _pick_rules(self) -> None:
        self.ctx.stack.push(RulesPicker(self.ctx, self.options.rules, self._take))

    def _take(self, rules: Rules) -> None:
        self.options, self._refused = self.options._replace(rules=rules), None
        self.ctx.change_settings(rules=replace(rules, sealed_bids=False))

    def _seal(self, on: bool) -> None:
        self._refused = refusal(self.options.rules, "sealed_bids", on)
        if not self._refused:
            self.options = self.options._replace(rules=replace(self.options.rules, sealed_bids=on))

    def _list(self, on: bool) -> None:
        self.options = self.options._replace(listed=on)

    def _allow(self, on: bool) -> None:
        self.options = self.options._replace(spectating=on)
