"""Drawing the score sheet of one hand: where every point came from."""

from __future__ import annotations

from dataclasses import replace

from game.client.input.command import Command
from game.client.layout.metrics import TOUCH, Rect
from game.client.table.session import TableSession
from game.client.widgets import controls
from game.client.widgets import palette as p
from game.client.widgets.controls import button_row
from game.client.widgets.palette import Face
from game.client.widgets.ui import Detail, Ui
from game.engine import HandResult, Side, View
from game.engine.scoring import team_order
from game.text.names import team_names
from game.text.narration import sheet_aloud
from game.text.numbers import counted, number, signed
from game.text.ranking import Rank, ranking
from game.text.sheet import Line, bid_and_took, sheet_lines
from game.text.standing import bags_are_close, has_target

_LINE, _ROOMY_LINE = 21, 29
_AROUND_LINES, _BESIDE_LABELS = 130, 58


def sheet_rect(ui: Ui, view: View) -> Rect:
    """The place of the panel for the hand just played."""
    lines = max(2, *map(len, sheet_lines(view.history[-1], view.rules).values()))
    width, line = (820, _ROOMY_LINE) if ui.safe.w > 900 and ui.safe.h > 500 else (700, _LINE)
    across = min(ui.safe.w - 16, 900) if view.rules.solo else width
    return Rect.around(ui.safe.cx, ui.safe.cy, across, min(_AROUND_LINES + line * lines + TOUCH + 78, ui.safe.h - 4))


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
    """Draw each side's bids, tricks and points, side by side: two teams, or solo's players with the leader first."""
    with ui.spoken_as(""):
        _draw_columns(ui, rect, session, result)
    for total, sources in sheet_aloud(session.view, result, session.whole_names):
        ui.describe(total)
        ui.describe(sources, detail=Detail.FULL)


def _draw_columns(ui: Ui, rect: Rect, session: TableSession, result: HandResult) -> None:
    view, names, players = session.view, session.names, session.table.players()
    lines, faces = sheet_lines(result, view.rules, names), []
    most = max(1, *map(len, lines.values()))
    roomy = rect.w > 780 and rect.h >= _AROUND_LINES + _ROOMY_LINE * most
    leading, size = (_ROOMY_LINE, 17) if roomy else (min(_LINE, (rect.h - _AROUND_LINES) / most), 14)
    winner = view.winner if result == view.history[-1] and not view.conceded else None
    ranks = {rank.side: rank for rank in ranking(replace(view, scores=result.scores_after, winner=winner), names)}
    sides = list(ranks if view.rules.solo else team_names(view))
    columns = rect.columns(len(sides), 6 if view.rules.solo else 10)
    widest = max((ui.measure(line.label, size, Face.REGULAR) for each in lines.values() for line in each), default=1)
    size = min(size, int(size * (columns[0].w - _BESIDE_LABELS) / widest))
    for column, side in zip(columns, sides, strict=True):
        ui.box(column, p.WELL, 10)
        if view.rules.solo and side is view.seat:
            ui.outline(column, p.BRASS, 10)
        inner, seats = column.inset(12, 0), team_order(view.rules, result.dealer, side)
        for n, seat in enumerate(seats):
            faces.append((players[seat].portrait, inner.x + 15 + 33 * n, inner.y + 23))
            ui.disc(inner.x + 15 + 33 * n, inner.y + 23, 33, p.GOLD_DEEP)
        if view.rules.solo:
            _player_heading(ui, inner, view, result, ranks[side])
        else:
            ui.text(ranks[side].name, inner.x + 72, inner.y + 24, 20, p.IVORY, Face.SERIF)
            # A blind call is the team's bid, and the two numbers that record it were nobody's choice.
            told = replace(result, bids={}) if result.teams[side].blind else result
            _bids(ui, inner, [bid_and_took(told, seat, names) for seat in seats], roomy=roomy)
            _bags(ui, inner.x + 62, inner.bottom - 24, view, result.bags_after[side])
        controls.rule(ui, inner.x, inner.y + 46, inner.w)
        for n, line in enumerate(lines[side]):
            _line(ui, inner, inner.y + 51.5 + leading * (n + 0.5), line, size)
        _totals(ui, inner, view, result, side, roomy=roomy)
    for portrait, x, y in faces:
        ui.portrait(portrait, x, y, 31)


def _player_heading(ui: Ui, column: Rect, view: View, result: HandResult, rank: Rank) -> None:
    place = ui.text(
        rank.place_name, column.right, column.y + 15, 14, p.GOLD if rank.place == 1 else p.MUTED, align="right"
    )
    ui.text(rank.name, column.x + 39, column.y + 15, 17, p.IVORY, Face.SERIF, fit=column.w - place - 43, typed=True)
    _bags(ui, column.x + 45, column.y + 33, view, result.bags_after[rank.side])


def _bids(ui: Ui, column: Rect, bids: list[str], *, roomy: bool) -> None:
    size, leading = (14, 19) if roomy else (12, 16)
    for n, words in enumerate(bids):
        y = column.y + 24 + (n - 0.5) * leading
        ui.text(words, column.right, y, size, p.MUTED, Face.REGULAR, "right", fit=column.w - 126, typed=True)


def _bags(ui: Ui, x: float, y: float, view: View, bags: int) -> None:
    icon, colour = ("warning", p.WARNING) if bags_are_close(view.rules, bags) else ("bag", p.MUTED)
    ui.icon(icon, x, y, 15, colour)
    ui.text(counted(bags, "bag"), x + 11, y + 1, 13, colour, Face.REGULAR)


def _line(ui: Ui, column: Rect, y: float, line: Line, size: float) -> None:
    if line.kind == "ending":
        ui.text(line.label, column.x, y, size, p.WARNING, fit=column.w)
        return
    ui.text(line.label, column.x, y, size, face=Face.REGULAR)
    ui.text(signed(line.points), column.right, y, size + 1, p.BAD if line.points < 0 else p.IVORY, align="right")


def _totals(ui: Ui, column: Rect, view: View, result: HandResult, side: Side, *, roomy: bool) -> None:
    left, right, y, total = column.x, column.right, column.bottom - 58, result.teams[side].total
    controls.rule(ui, left, y - 4, column.w)
    ui.text("This hand", left, y + 11, 16 if roomy else 14)
    ui.text(signed(total), right, y + 11, 16, p.BAD if total < 0 else p.GOOD, Face.BOLD, "right")
    score, target, width = result.scores_after[side], view.rules.target, 0.0
    ui.text("Score", left, y + 34, 16, p.GOLD, Face.BOLD)
    if has_target(view.rules):
        width = ui.text(f"of {target}", right, y + 37, 13, p.MUTED, Face.REGULAR, "right") + 6
        controls.progress(ui, Rect(left, column.bottom - 9, column.w, 4), score / target)
    ui.text(number(score), right - width, y + 34, 23, p.GOLD, Face.BOLD, "right")
