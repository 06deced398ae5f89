"""Drawing the score sheet of one hand: where every point came from."""

from __future__ import annotations

from game.client.input.command import Command
from game.client.layout.metrics import TOUCH, Rect
from game.client.table.session import TableSession
from game.client.widgets import controls
from game.client.widgets import palette as p
from game.client.widgets.controls import button_row
from game.client.widgets.palette import Face
from game.client.widgets.ui import Ui
from game.engine import HandResult, View
from game.engine.scoring import team_order
from game.text.names import bid_name, team_names
from game.text.numbers import counted, number, signed
from game.text.sheet import sheet_lines
from game.text.standing import bags_are_close, has_target

_LINE, _ROOMY_LINE = 21, 29
_AROUND_LINES = 130


def sheet_rect(ui: Ui, view: View) -> Rect:
    """The place of the panel for the hand just played."""
    lines = max(2, *map(len, sheet_lines(view.history[-1], view.rules).values()))
    width, line = (820, _ROOMY_LINE) if ui.safe.w > 900 and ui.safe.h > 500 else (700, _LINE)
    return Rect.around(ui.safe.cx, ui.safe.cy, width, min(_AROUND_LINES + line * lines + TOUCH + 78, ui.safe.h - 4))


def draw_sheet(ui: Ui, session: TableSession, title: str, main: Command, others: list[Command]) -> None:
    """Draw the score sheet of the hand just played, over the table."""
    rect = sheet_rect(ui, session.view)
    controls.scrim(ui)
    controls.panel(ui, rect)
    ui.text(title, rect.x + 22, rect.y + 26, 21, p.GOLD, Face.SERIF)
    draw_columns(
        ui, Rect(rect.x + 12, rect.y + 50, rect.w - 24, rect.h - TOUCH - 72), session, session.view.history[-1]
    )
    button_row(ui, Rect(rect.x + 12, rect.bottom - TOUCH - 12, rect.w - 24, TOUCH), main, others)


def draw_columns(ui: Ui, rect: Rect, session: TableSession, result: HandResult) -> None:
    """Draw each side's bids, tricks and points, side by side."""
    view, names, players = session.view, session.names, session.table.players()
    lines, faces = sheet_lines(result, view.rules, names), []
    roomy = rect.w > 780 and rect.h >= _AROUND_LINES + _ROOMY_LINE * max(map(len, lines.values()))
    leading, size = (_ROOMY_LINE, 17) if roomy else (_LINE, 14)
    for column, (team, name) in zip(rect.columns(2, 10), team_names(view).items(), strict=True):
        ui.box(column, p.WELL, 10)
        left, right, y = column.x + 12, column.right - 12, column.y + 24
        ui.text(name, left + 72, y, 20, p.IVORY, Face.SERIF)
        for n, seat in enumerate(team_order(view.rules, result.dealer, team)):
            faces.append((players[seat].portrait, left + 15 + 33 * n, y - 1))
            ui.disc(left + 15 + 33 * n, y - 1, 33, p.GOLD_DEEP)
            words = f"{names[seat]} bid {bid_name(result.bids[seat])}, took {result.tricks_won[seat]}"
            row, fit = y + (n - 0.5) * (size + 2), column.w - 150
            ui.text(words, right, row, 14 if roomy else 12, p.MUTED, Face.REGULAR, "right", fit=fit, typed=True)
        controls.rule(ui, left, y + 22, right - left)
        for n, line in enumerate(lines[team]):
            row = y + 27.5 + leading * (n + 0.5)
            ui.text(line.label, left, row, size, face=Face.REGULAR, fit=column.w - 76)
            ui.text(signed(line.points), right, row, size + 1, p.BAD if line.points < 0 else p.IVORY, align="right")
        y, total = column.bottom - 58, result.teams[team].total
        controls.rule(ui, left, y - 4, right - left)
        ui.text("This hand", left, y + 11, 16 if roomy else 14)
        ui.text(signed(total), right, y + 11, 16, p.BAD if total < 0 else p.GOOD, Face.BOLD, "right")
        score, target = result.scores_after[team], view.rules.target
        ui.text("Score", left, y + 34, 16, p.GOLD, Face.BOLD)
        bags = result.bags_after[team]
        icon, colour = ("warning", p.WARNING) if bags_are_close(view.rules, bags) else ("bag", p.MUTED)
        ui.icon(icon, left + 62, y + 34, 15, colour)
        ui.text(counted(bags, "bag"), left + 73, y + 35, 13, colour, Face.REGULAR)
        width = 0.0
        if has_target(view.rules):
            width = ui.text(f"of {target}", right, y + 37, 13, p.MUTED, Face.REGULAR, "right") + 6
            controls.progress(ui, Rect(left, column.bottom - 9, right - left, 4), score / target)
        ui.text(number(score), right - width, y + 34, 23, p.GOLD, Face.BOLD, "right")
    for portrait, x, y in faces:
        ui.portrait(portrait, x, y, 31)
