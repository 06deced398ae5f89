"""The rules of the game being played, with its highest trumps in order."""

from __future__ import annotations

from game.client.layout import atlas
from game.client.layout.metrics import Rect
from game.client.shell.context import Context
from game.client.shell.screen import Screen
from game.client.widgets import controls, form
from game.client.widgets import palette as p
from game.client.widgets.card_row import card_row
from game.client.widgets.palette import Face
from game.client.widgets.ui import Ui
from game.engine import Rules
from game.text.rules import describe, in_force


class RulesPage(Screen):
    """The rules page: the rules of one game in sentences, beside its highest trumps."""

    def __init__(self, ctx: Context, rules: Rules) -> None:
        super().__init__(ctx)
        self._rules = rules

    def draw(self, ui: Ui) -> None:
        room = form.page(ui, describe(self._rules), self.close)
        well = room._replace(w=room.w * 0.33)
        self._trumps(ui, well)
        topics, size = in_force(self._rules), 15 if form.roomy(room) else 14
        rows = Rect(well.right + 18, room.y, room.w - well.w - 18, room.h).rows(len(topics), 0)
        for n, (row, (topic, words)) in enumerate(zip(rows, topics.items(), strict=True)):
            if n:
                controls.rule(ui, row.x, row.y, row.w, p.faded(p.HAIRLINE, 0.5))
            ui.text(topic, row.x, row.cy, size, p.GOLD, Face.BOLD)
            ui.paragraph(words, Rect(row.x + 74, row.y, row.w - 74, row.h), size, middle=True)

    def _trumps(self, ui: Ui, well: Rect) -> None:
        ui.box(well, p.WELL, 12)
        ui.text("The top trumps, highest first", well.cx, well.y + 20, 14, p.GOLD, Face.BOLD, "centre")
        rows = Rect(well.x + 10, well.y + 40, well.w - 20, well.h - 46).rows(2, 0)
        for first, row in zip((0, 3), rows, strict=True):
            cells = [atlas.cell(card, self._rules) for card in self._rules.cards[first : first + 3]]
            height = min(row.h - 24, (row.w - 16) / 3 * 1.4)
            pictures = Rect(row.x, row.cy - height / 2 - 12, row.w, height)
            for n, rect in enumerate(card_row(ui, self.ctx.stage.deck.faces, cells, pictures), first):
                place = ("1st", "2nd", "3rd", "4th", "5th", "6th")[n]
                ui.text(place, rect.cx, rect.bottom + 12, 12, p.MUTED, align="centre")
