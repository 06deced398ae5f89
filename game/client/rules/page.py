"""The rules of the game being played, with its highest trumps in order."""

from __future__ import annotations

from itertools import accumulate, pairwise

from game.client.layout import atlas
from game.client.layout.metrics import Rect
from game.client.rules.mixes import describe_own
from game.client.shell.context import Context
from game.client.shell.screen import Screen
from game.client.widgets import controls, form
from game.client.widgets import palette as p
from game.client.widgets.canvas import LINE_SPACING
from game.client.widgets.card_row import card_row
from game.client.widgets.palette import Face
from game.client.widgets.ui import Ui
from game.engine import Rules
from game.text.names import card_name
from game.text.rules import in_force

_TOPIC_WIDTH, _SMALLEST_TYPE, _LEAST_GAP = 74, 11, 4


def _rows(ui: Ui, room: Rect, paragraphs: list[str], largest: int) -> tuple[list[Rect], int]:
    """A row for each paragraph, and the largest type in which all fit. The rows are equal if the longest allows it."""
    for size in range(largest, _SMALLEST_TYPE - 1, -1):
        heights = [len(ui.wrap(words, room.w - _TOPIC_WIDTH, size)) * size * LINE_SPACING for words in paragraphs]
        if (gap := (room.h - sum(heights)) / len(heights)) >= _LEAST_GAP:
            break
    if (max(heights) + _LEAST_GAP) * len(heights) <= room.h:
        return room.rows(len(heights), 0), size
    tops = accumulate((height + gap for height in heights), initial=room.y)
    return [room._replace(y=top, h=bottom - top) for top, bottom in pairwise(tops)], size


class RulesPage(Screen):
    """The rules page: the rules of one game in sentences, beside its highest trumps."""

    def __init__(self, ctx: Context, rules: Rules) -> None:
        super().__init__(ctx)
        self._rules = rules

    def draw(self, ui: Ui) -> None:
        room = form.page(ui, describe_own(self.ctx.settings.mixes, self._rules), self.close)
        well = room._replace(w=room.w * 0.33)
        with ui.spoken_as(f"The top trumps, highest first: {', '.join(map(card_name, self._rules.cards[:6]))}"):
            self._trumps(ui, well)
        topics = in_force(self._rules)
        text = Rect(well.right + 18, room.y, room.w - well.w - 18, room.h)
        rows, size = _rows(ui, text, list(topics.values()), 15 if form.roomy(room) else 14)
        for n, (row, (topic, words)) in enumerate(zip(rows, topics.items(), strict=True)):
            if n:
                controls.rule(ui, row.x, row.y, row.w, p.faded(p.HAIRLINE, 0.5))
            with ui.spoken_as(f"{topic}: {words}"):
                ui.text(topic, row.x, row.cy, size, p.GOLD, Face.BOLD)
                ui.paragraph(words, Rect(row.x + _TOPIC_WIDTH, row.y, row.w - _TOPIC_WIDTH, row.h), size, middle=True)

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
