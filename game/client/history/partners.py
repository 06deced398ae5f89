"""The Partners page of the statistics: the player's record with each."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from game.client.layout.metrics import TOUCH, Rect
from game.client.widgets import controls
from game.client.widgets import palette as p
from game.client.widgets.pages import Pages
from game.client.widgets.palette import Face
from game.client.widgets.placeholders import draw_reading
from game.client.widgets.portraits import rim
from game.client.widgets.ui import Ui
from game.jobs import PolledJob, Progress
from game.profile.history import History
from game.profile.people import PartnerRecord, partner_records
from game.profile.summary import Summary

_ACROSS, _DOWN = 3, 4


def _read(history: History, games: Sequence[Summary], progress: Progress) -> list[PartnerRecord]:
    return partner_records(history, games, progress.report)


class PartnersPage:
    """Reads who the player's partners were, which takes a look into every game's file, and draws a card for each."""

    def __init__(self, history: History, games: Sequence[Summary]) -> None:
        self.records, self._pages = PolledJob(partial(_read, history, games)), Pages()

    def draw(self, ui: Ui, room: Rect) -> None:
        if (records := self.records.result) is None:
            draw_reading(ui, room, self.records)
            return
        grid = [
            cell for row in room.rows(max(2, min(_DOWN, -(-len(records) // _ACROSS)))) for cell in row.columns(_ACROSS)
        ]
        shown, count = self._pages.cut(records, len(grid) - _ACROSS * (len(records) > len(grid)))
        for cell, record in zip(grid, shown, strict=False):
            _draw_record(ui, cell, record)
        self._pages.draw(ui, Rect.around(room.cx, room.bottom - TOUCH / 2, 370, TOUCH), count)
        # Last, since each change of texture costs a draw call.
        for cell, record in zip(grid, shown, strict=False):
            face = _face(cell)
            ui.portrait(record.portrait, *face.centre, face.w - 4)


def _face(card: Rect) -> Rect:
    size = min(card.h - 14, card.w * 0.36)
    return Rect(card.x + 9, card.cy - size / 2, size, size)


def _draw_record(ui: Ui, rect: Rect, record: PartnerRecord) -> None:
    face, share, zoom = _face(rect), record.wins / record.games, 1.25 if rect.h > 100 else 1
    ui.box(rect, p.WELL, 10)
    rim(ui, *face.centre, face.w)
    room = Rect(face.right + 10, rect.cy, rect.right - face.right - 22, 0)
    ui.text(record.name, room.x, room.y - 16 * zoom, 16 * zoom, face=Face.BOLD, fit=room.w, typed=True)
    ui.text(record.words, room.x, room.y + 4 * zoom, 12, p.MUTED, Face.REGULAR)
    ui.text(f"{share:.0%}", room.right, room.y + 3 * zoom, 15 * zoom, p.GOLD, Face.BOLD, "right")
    controls.progress(ui, Rect(room.x, room.y + 16 * zoom, room.w, 5), share)
