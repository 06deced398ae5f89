"""The sheet that sets every choice of a hint beside the advised one."""

from __future__ import annotations

from functools import partial

from game.client.layout import atlas
from game.client.layout.metrics import TOUCH, Rect
from game.client.layout.table import CARD_ASPECT
from game.client.shell.context import Context
from game.client.shell.screen import Screen
from game.client.widgets import controls
from game.client.widgets import palette as p
from game.client.widgets.canvas import LINE_SPACING
from game.client.widgets.card_row import card_row
from game.client.widgets.palette import Colour, Face
from game.client.widgets.ui import SELECTED, Detail, Role, Target, Ui
from game.coach.choice_words import ADVISED, action_name, measure_label, measure_value, shown_measures, verdict
from game.coach.hint import Compared, Hint
from game.engine import BLIND_NIL, PassCards, PlaceBid, PlayCard, View
from game.text.names import Names, bid_name

MOST_PASSES, MOST_FIGURES = 6, 4
COSTLY = 10  # points, from which a choice is shown as a serious error
FULL_BAR = 20  # points; the bars are never drawn to a finer scale


class ChoicesSheet(Screen):
    """Shows the advised choice, then the rest with their costs, and the reason and figures for the one picked."""

    def __init__(self, ctx: Context, view: View, names: Names, advice: Hint) -> None:
        super().__init__(ctx)
        self._view, self._names, self._advice = view, names, advice
        self._choices = advice.choices[: MOST_PASSES if view.exchange else None]
        self._measures = shown_measures(view, advice, MOST_FIGURES)
        self._shows_cards = isinstance(advice.action, PlayCard | PassCards)
        self.picked = self._choices[0]

    def draw(self, ui: Ui) -> None:
        large = ui.safe.h >= 480
        title = "Every card" if self._view.legal_cards else "The choices"
        widest = (132 if self._view.exchange else 72) * (1.25 if large else 1)
        row_height = 122 if not large else 166 if self._shows_cards else 130
        size = (min(max(800, widest * len(self._choices) + 32), 960), row_height + 240) if large else (784, 348)
        room = controls.sheet(ui, title, *size, self.close)
        ui.text("Tap one to compare it", room.right - 48, room.y - 28, 13, p.MUTED, Face.REGULAR, "right")
        row = room._replace(h=row_height)
        width = max(TOUCH, min(row.w / len(self._choices), widest))
        left = row.cx - width * len(self._choices) / 2
        for n, each in enumerate(self._choices):
            self._draw_choice(ui, Rect(left + n * width, row.y, width, row.h), n, each)
        self._draw_details(ui, Rect(room.x, row.bottom + 8, room.w, room.bottom - row.bottom - 6), 17 if large else 14)

    def _tone(self, each: Compared) -> Colour:
        if each.action == self._advice.action:
            return p.GOLD
        return p.GOOD if each.choice.close else p.BAD if each.choice.cost >= COSTLY else p.WARNING

    def _draw_choice(self, ui: Ui, cell: Rect, place: int, each: Compared) -> None:
        picked, tone, (short, full) = each is self.picked, self._tone(each), verdict(self._advice, each)
        if picked:
            ui.box(cell, p.CHOSEN, controls.RADIUS, to=p.CHOSEN_DEEP)
            ui.outline(cell, p.GOLD, controls.RADIUS, 2)
        aspect = CARD_ASPECT if self._shows_cards else 1
        width = min(cell.w - 14 if cell.w > 64 else cell.w - 10, (cell.h - 46) / aspect)
        face = Rect.around(cell.cx, cell.y + (cell.h - 34) / 2, width, width * aspect)
        with ui.spoken_as(""):
            self._draw_face(ui, each, face, cell.w - 10)
        bar = Rect(cell.cx - width / 2, cell.bottom - 33, width, 5)
        worst = max(FULL_BAR, *(other.choice.cost for other in self._choices))
        ui.box(bar, p.KEY, 2.5)
        ui.box(bar._replace(w=max(5, bar.w * (1 - max(each.choice.cost, 0) / worst))), tone, 2.5)
        with ui.spoken_as(""):
            ui.text(short, cell.cx, cell.bottom - 15, 14 if cell.w < 64 else 16, tone, Face.BOLD, "centre")
        label, pick = action_name(self._view, each.action), partial(self._pick, each)
        value = f"{full}, {SELECTED}" if picked else full
        controls.target(ui, Target(f"choice.{place}", label, cell, pick, Role.OPTION, value, default=not place))

    def _draw_face(self, ui: Ui, each: Compared, face: Rect, room: float) -> None:
        action = each.action
        if isinstance(action, PlayCard | PassCards):
            cards = action.cards if isinstance(action, PassCards) else (action.card,)
            cells = [atlas.cell(card, self._view.rules) for card in cards]
            card_row(ui, self.ctx.stage.deck.faces, cells, Rect.around(face.cx, face.cy, room, face.h), gap=-16)
            return
        ui.box(face, p.KEY, 8, to=p.KEY_DEEP)
        ui.outline(face, p.BRASS, 8)
        if isinstance(action, PlaceBid) and action.bid != BLIND_NIL:
            size = round(min(34, face.w * 0.48))
            ui.text(bid_name(action.bid).capitalize(), face.cx, face.cy, size, p.IVORY, Face.SERIF, "centre")
        else:
            ui.paragraph(action_name(self._view, action), face.inset(3), 16, p.IVORY, Face.BOLD, "centre", middle=True)

    def _draw_details(self, ui: Ui, box: Rect, size: float) -> None:
        each = self.picked
        ui.box(box, p.WELL, controls.RADIUS)
        table = Rect(box.right - 17.5 * size - 12, box.y + 4, 17.5 * size, box.h - 8)
        words = Rect(box.x + 12, box.y + 2.4 * size, table.x - box.x - 36, box.h - 2.4 * size - 4)
        ui.text(verdict(self._advice, each)[1], words.x, box.y + 1.3 * size, size + 2, self._tone(each), Face.BOLD)
        text = each.reason.text
        while size > 11 and len(ui.wrap(text, words.w, size)) * size * LINE_SPACING > words.h:
            size -= 1
        ui.paragraph(text, words, size)
        ui.box(Rect(table.x - 12, box.y + 10, 1, box.h - 20), p.HAIRLINE)
        with ui.spoken_as(self._figures_aloud(), detail=Detail.NEVER):
            self._draw_figures(ui, table, table.w / 17.5)

    def _figures_aloud(self) -> str:
        best, rows = self._choices[0], ["In the deals tried:"]
        for measure in self._measures:
            beside = "" if self.picked is best else f", against {measure_value(best, measure)} for the hint"
            rows.append(f"{measure_label(measure, self._names)}: {measure_value(self.picked, measure)}{beside}")
        return "\n".join(rows)

    def _draw_figures(self, ui: Ui, table: Rect, size: float) -> None:
        best = self._choices[0]
        columns = [(ADVISED, best, p.GOLD)] + [("This", self.picked, p.IVORY)] * (self.picked is not best)
        measures = [key for key in self._measures if any(key in each.choice.measures for _, each, _ in columns)]
        step = table.h / max(len(measures) + 1, MOST_FIGURES)
        ui.text("In the deals tried", table.x, table.y + step / 2, size - 2, p.MUTED, Face.REGULAR)
        for row, measure in enumerate(measures, 1):
            y = table.y + (row + 0.5) * step
            controls.rule(ui, table.x, y - step / 2, table.w)
            label = measure_label(measure, self._names)
            ui.text(label, table.x, y, size, p.IVORY, Face.REGULAR, fit=table.w - 6.6 * size, typed=True)
        for n, (heading, each, colour) in enumerate(reversed(columns)):
            x = table.right - n * 3.7 * size
            ui.text(heading, x, table.y + step / 2, size - 2, colour, align="right")
            for row, measure in enumerate(measures, 1):
                ui.text(measure_value(each, measure), x, table.y + (row + 0.5) * step, size, colour, align="right")

    def _pick(self, each: Compared) -> None:
        self.picked = each
