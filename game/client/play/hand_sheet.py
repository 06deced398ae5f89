"""The score sheet for one hand: where every point came from."""

from __future__ import annotations

from collections.abc import Mapping

from game.client.layout.metrics import TOUCH, Rect
from game.client.play.companion import Tool
from game.client.play.hud import team_names
from game.client.play.panel import Panel, button_row
from game.client.play.standing import number, signed
from game.client.widgets import controls
from game.client.widgets import palette as p
from game.client.widgets.palette import Face
from game.client.widgets.ui import Ui
from game.coach.sheet import bid_name, counted, sheet_lines
from game.engine import HandResult, Seat, View
from game.engine.scoring import team_order

_LINE = 21
_AROUND_LINES = 128


def columns_height(view: View, result: HandResult) -> float:
    return _AROUND_LINES + _LINE * max(2, *map(len, sheet_lines(result, view.rules).values()))


def draw_columns(ui: Ui, rect: Rect, view: View, result: HandResult, names: Mapping[Seat, str]) -> None:
    """Both teams' bids, tricks and points, side by side."""
    lines = sheet_lines(result, view.rules, names)
    for column, (team, name) in zip(rect.columns(2, 10), team_names(view).items(), strict=True):
        ui.box(column, (255, 255, 255, 10), 10)
        left, right, y = column.x + 12, column.right - 12, column.y + 24
        ui.text(name, left, y, 20, p.GOLD, Face.SERIF)
        for n, seat in enumerate(team_order(view.rules, result.dealer, team)):
            words = f"{names[seat]} bid {bid_name(result.bids[seat])}, took {result.tricks_won[seat]}"
            ui.text(words, right, y - 8 + 16 * n, 12, p.MUTED, Face.REGULAR, "right", fit=column.w - 84)
        controls.rule(ui, left, y + 22, right - left)
        for n, line in enumerate(lines[team]):
            row = y + 38 + _LINE * n
            ui.text(line.label, left, row, 14, face=Face.REGULAR, fit=column.w - 76)
            ui.text(signed(line.points), right, row, 15, p.BAD if line.points < 0 else p.IVORY, align="right")
        y, total = column.bottom - 54, result.teams[team].total
        controls.rule(ui, left, y - 4, right - left)
        ui.text("This hand", left, y + 11, 14)
        ui.text(signed(total), right, y + 11, 16, p.BAD if total < 0 else p.GOOD, Face.BOLD, "right")
        width = ui.text("Score", left, y + 35, 16, p.GOLD, Face.BOLD)
        carried = f"was {number(result.scores_before[team])} · {counted(result.bags_after[team], 'bag')} now"
        ui.text(carried, left + width + 8, y + 36, 12, p.MUTED, Face.REGULAR)
        ui.text(number(result.scores_after[team]), right, y + 35, 23, p.GOLD, Face.BOLD, "right")


class HandSheet(Panel):
    def draw(self, ui: Ui) -> None:
        view = self.view
        result = view.history[-1]
        height = columns_height(view, result)
        rect = Rect.around(ui.safe.cx, ui.safe.cy, 560, height + TOUCH + 70)
        controls.scrim(ui)
        controls.panel(ui, rect)
        ui.text(f"Hand {result.number}", rect.cx, rect.y + 22, 20, p.IVORY, Face.SERIF, "centre")
        draw_columns(ui, Rect(rect.x + 12, rect.y + 42, rect.w - 24, height), view, result, self.screen.names)
        extras = [tool for companion in self.screen.companions for tool in companion.sheet_buttons(result)]
        go_on = Tool("See the result" if view.winner else "Next hand", "forward", self.screen.leave_sheet)
        button_row(ui, Rect(rect.x + 12, rect.bottom - TOUCH - 14, rect.w - 24, TOUCH), go_on, extras)
