"""Drawing solo's scoreboards, which rank four players in the room that two teams take."""

from __future__ import annotations

from game.client.layout.metrics import Rect
from game.client.layout.table import MARGIN, TableLayout
from game.client.table import hud
from game.client.widgets import controls
from game.client.widgets import palette as p
from game.client.widgets.palette import Face
from game.client.widgets.ui import Ui
from game.engine import View
from game.text.names import Names
from game.text.numbers import number
from game.text.ranking import ranking
from game.text.standing import standing

_WIDTH = 254


def scoreboard(ui: Ui, view: View, names: Names) -> None:
    """Draw a column for each player, the leader's first."""
    rect, ranks = hud.board(ui, view, _WIDTH, names), ranking(view, names)
    for rank, cell in zip(ranks, Rect(rect.x + 3, rect.y + 20, rect.w - 6, rect.h - 23).columns(4, 0), strict=True):
        if own := rank.side is view.seat:
            ui.box(cell, p.faded(p.GOLD, 0.14), 9)
        crown = 13 if rank.place < ranks[1].place else 0
        name = ui.shorten(rank.name, cell.w - crown - 2, 11)
        x = cell.cx - (ui.measure(name, 11) + crown) / 2
        if crown:
            ui.icon("crown", x + 5, cell.y + 7, 12, p.GOLD)
        ui.text(name, x + crown, cell.y + 7, 11, p.GOLD_LIGHT if own else p.IVORY)
        score, bags = number(rank.score), str(view.bags[rank.side])
        beside = ui.measure(bags, 11) + 15
        size = next((size for size in (16, 14, 12) if ui.measure(score, size, Face.BOLD) + beside <= cell.w - 3), 11)
        x = cell.cx - (ui.measure(score, size, Face.BOLD) + beside) / 2
        x += ui.text(score, x, cell.cy, size, p.GOLD, Face.BOLD)
        icon, colour = hud.bag_mark(view, rank.side)
        ui.icon(icon, x + 9, cell.cy + 0.5, 12, colour)
        ui.text(bags, x + 15, cell.cy + 0.5, 11, colour)
        words, tone = standing(view, rank.side)
        # The bags after "made" are on the player's plate, as the tricks over their bid.
        ui.text(
            words.partition(",")[0],
            cell.cx,
            cell.bottom - 7 * hud.board_stretch(ui),
            11,
            hud.TONES[tone],
            align="centre",
        )


def big_scoreboard(ui: Ui, layout: TableLayout, view: View, names: Names) -> None:
    """Draw a row for each player, the leader's first, to be read across a room."""
    ranks, zoom = ranking(view, names), layout.zoom
    rect = Rect(ui.safe.x + MARGIN, ui.safe.y + 6, _WIDTH - 10, 20 * zoom * len(ranks) + 6)
    ui.box(rect, p.GLASS, 14)
    ui.outline(rect, p.BRASS, 14)
    for n, (rank, row) in enumerate(zip(ranks, rect.inset(12, 3).rows(len(ranks), 0), strict=True)):
        if n:
            controls.rule(ui, row.x, row.y, row.w)
        ui.text(rank.name, row.x, row.cy, 13 * zoom, fit=72, typed=True)
        icon, colour = hud.bag_mark(view, rank.side)
        ui.icon(icon, row.x + 81, row.cy, 14, colour)
        ui.text(str(view.bags[rank.side]), row.x + 89, row.cy, 13, colour)
        words, tone = standing(view, rank.side)
        ui.text(words.partition(",")[0], row.x + 108, row.cy, 13, hud.TONES[tone])
        ui.text(number(rank.score), row.right, row.cy, 16 * zoom, p.GOLD, Face.BOLD, "right")
    hud.big_goal(ui, layout, view, names)
