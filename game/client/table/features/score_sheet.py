"""Every hand of the game so far, each of which opens its full sheet."""

from __future__ import annotations

from bisect import bisect_right
from functools import partial
from math import ceil

from game.client.layout.metrics import TOUCH, Rect
from game.client.shell.context import Context
from game.client.shell.screen import Screen
from game.client.table.session import TableSession
from game.client.table.sheet import draw_columns
from game.client.widgets import controls, form
from game.client.widgets import palette as p
from game.client.widgets.palette import Face
from game.client.widgets.ui import Target, Ui
from game.engine import HandResult, Side
from game.text.names import team_names
from game.text.narration import sheet_aloud
from game.text.numbers import number, signed
from game.text.questions import sentences
from game.text.ranking import ranking
from game.text.sheet import side_bid

_HEAD, _GAP = 36, 3
_COLUMNS = {"Bid": 0.13, "Took": 0.34, "Points": 0.52, "Bags": 0.69, "Score": 0.87}
_SOLO_COLUMNS = {"Bid": 0.12, "Took": 0.31, "Points": 0.55, "Score": 0.84}


def _teams(row: Rect, count: int) -> list[Rect]:
    return Rect(row.x + 56, row.y, row.w - 84, row.h).columns(count, 0)


class ScoreSheetScreen(Screen):
    """A page that lists every hand scored so far, each of which opens its full sheet."""

    def __init__(self, ctx: Context, session: TableSession) -> None:
        super().__init__(ctx)
        self._session = session
        self._hands = session.view.history
        self._at = max(0, len(self._hands) - 1)  # a hand on the page in view
        self._open = False
        self._columns = _SOLO_COLUMNS if session.view.rules.solo else _COLUMNS

    def update(self) -> None:
        # A remote game goes on beneath the sheet.
        if len(self._session.view.history) > len(self._hands):
            self._hands = self._session.view.history
            self.refresh()

    def back(self) -> None:
        if self._open:
            self._show(self._at, opened=False)
        else:
            self.close()

    def draw(self, ui: Ui) -> None:
        if not self._hands:
            room = controls.sheet(ui, "Score sheet", 360, 200, self.close)
            ui.icon("sheet", room.cx, room.cy - 24, 52, p.GOLD)
            ui.text("No hand has been scored yet.", room.cx, room.cy + 28, 17, align="centre")
            return
        room = form.page(ui, f"Hand {self._at + 1}" if self._open else "Score sheet", self.close)
        body, footer = form.with_footer(room)
        if self._open:
            self._draw_hand(ui, body, footer)
        else:
            self._draw_list(ui, body, footer)

    def _draw_list(self, ui: Ui, body: Rect, footer: Rect) -> None:
        view, lines = self._session.view, Rect(body.x, body.y + _HEAD, body.w, body.h - _HEAD)
        names, each = team_names(view), int((lines.h + _GAP) // (TOUCH + _GAP))
        if view.rules.solo:
            names = {rank.side: rank.name for rank in ranking(view, self._session.names)}
        with ui.spoken_as(""):
            ui.text("Hand", body.x + 28, body.y + 25, 12, p.MUTED, align="centre")
            for half, name in zip(_teams(body, len(names)), names.values(), strict=True):
                ui.text(name, half.cx, body.y + 4, 17, p.GOLD, Face.SERIF, "centre")
                for heading, share in self._columns.items():
                    ui.text(heading, half.x + half.w * share, body.y + 25, 12, p.MUTED, align="centre")
        # Pages are counted back from the latest hand, so that the one which opens first is full.
        pages = ceil(len(self._hands) / each)
        starts = [max(0, len(self._hands) - each * (pages - n)) for n in range(pages + 1)]
        page = bisect_right(starts, self._at) - 1
        for row, result in zip(lines.rows(each, _GAP), self._hands[starts[page] : starts[page + 1]], strict=False):
            id, label = f"hand.{result.number}", f"Hand {result.number}"
            face, _ = controls.button_face(ui, row, id)
            totals = [total for total, _ in sheet_aloud(view, result, self._session.whole_names)]
            with ui.spoken_as(sentences(*totals)):
                ui.text(str(result.number), face.x + 28, face.cy, 17, p.IVORY, Face.SERIF, "centre")
                for half, team in zip(_teams(face, len(names)), names, strict=True):
                    self._draw_team(ui, half, result, team)
            ui.icon("forward", face.right - 18, face.cy, 16, p.MUTED)
            controls.target(ui, Target(id, label, row, partial(self._show, result.number - 1, opened=True)))
        ui.text("Tap a hand to see where its points came from.", footer.x + 6, footer.cy, 14, p.MUTED, Face.REGULAR)
        if pages > 1:
            form.pager(ui, self._pager(footer), page, pages, lambda to: self._turn_to(starts[to]))

    def _draw_team(self, ui: Ui, half: Rect, result: HandResult, team: Side) -> None:
        rules, score = self._session.view.rules, result.teams[team]
        cells = {
            "Bid": (side_bid(result, rules, team), 15, p.IVORY),
            "Took": (str(sum(result.tricks_won[seat] for seat in rules.seats_of(team))), 15, p.IVORY),
            "Points": (signed(score.total), 15, p.BAD if score.total < 0 else p.GOOD),
            "Bags": (str(score.bags_after), 15, p.IVORY),
            "Score": (number(result.scores_after[team]), 19, p.GOLD),
        }
        ui.box(Rect(half.x, half.y + 8, 1, half.h - 16), p.BRASS)
        for heading, share in self._columns.items():
            words, size, colour = cells[heading]
            ui.text(words, half.x + half.w * share, half.cy, size, colour, Face.BOLD, "centre")

    def _draw_hand(self, ui: Ui, body: Rect, footer: Rect) -> None:
        session, result = self._session, self._hands[self._at]
        draw_columns(ui, body, session, result)
        commands = session.commands(lambda feature: feature.sheet_buttons(result))
        pager = self._pager(footer)
        first, *cells = footer._replace(w=pager.x - footer.x - 16).columns(max(3, len(commands) + 1), 8)
        controls.button(ui, first, "all-hands", "All hands", self.back, icon="back", size=15, default=True)
        for cell, command in zip(cells, commands, strict=False):
            controls.button(
                ui,
                cell,
                command.id,
                command.label,
                command.action,
                icon=command.icon if cell.w > 140 else None,
                size=15,
            )
        form.pager(ui, pager, self._at, len(self._hands), self._turn_to, "Hand")

    @staticmethod
    def _pager(footer: Rect) -> Rect:
        return Rect(footer.right - 236, footer.y, 236, footer.h)

    def _turn_to(self, index: int) -> None:
        self._at = index

    def _show(self, index: int, *, opened: bool) -> None:
        self._at, self._open = index, opened
        self.ctx.stack.set_focus(None if opened else f"hand.{index + 1}")
