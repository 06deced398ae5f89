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
            draw_reading(ui, room, self.records.fraction)
            return
        grid = [cell for row in room.rows(_DOWN) for cell in row.columns(_ACROSS)]
        shown, count = self._pages.cut(records, len(grid) - _ACROSS * (len(records) > len(grid)))
        for cell, record in zip(grid, shown, strict=False):
            _draw_record(ui, cell, record)
        self._pages.draw(ui, Rect.around(room.cx, room.bottom - TOUCH / 2, 370, TOUCH), count)
        # Last, since each change of texture costs a draw call.
        for cell, record in zip(grid, shown, strict=False):
            ui.portrait(record.portrait, cell.x + cell.h / 2, cell.cy, cell.h - 18)


def _draw_record(ui: Ui, rect: Rect, record: PartnerRecord) -> None:
    ui.box(rect, p.WELL, 10)
    rim(ui, rect.x + rect.h / 2, rect.cy, rect.h - 14)
    room, share = Rect(rect.x + rect.h + 2, rect.y, rect.w - rect.h - 14, rect.h), record.wins / record.games
    used = ui.text(f"{share:.0%}", room.right, room.cy - 15, 18, p.GOLD, Face.BOLD, "right")
    ui.text(record.name, room.x, room.cy - 15, 16, face=Face.BOLD, fit=room.w - used - 8, typed=True)
    ui.text(record.words, room.x, room.cy + 3, 12, p.MUTED, Face.REGULAR)
    controls.progress(ui, Rect(room.x, room.cy + 15, room.w, 5), share)
