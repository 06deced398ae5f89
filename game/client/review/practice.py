"""Playing on from a point in a review. Nothing is saved, and every way out leads back to the review."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.client.table.feature import Companion, Tool
from game.client.table.features.claim import Claim
from game.client.table.features.hint import HintButton
from game.client.table.features.last_trick import LastTrick
from game.client.table.features.undo import Undo
from game.client.table.screen import TableScreen
from game.client.table.sheet import draw_sheet
from game.client.widgets import controls
from game.client.widgets import palette as p
from game.client.widgets.ui import Ui
from game.coach.par import Points
from game.engine import HandResult, Record
from game.profile.setup import Setup
from game.tables.local import LocalTable
from game.text.numbers import counted

if TYPE_CHECKING:
    from game.client.app import App


class WayBack(Companion):
    def tools(self) -> list[Tool]:
        return [Tool("Review", "back", self.screen.close)]

    def draw(self, ui: Ui) -> None:
        controls.chip(ui, ui.safe.right - 106, ui.safe.y + 68, "Practice: this does not count", p.GOLD, size=11)


class PracticeTable(TableScreen):
    covers = True

    def __init__(self, app: App, record: Record, real: HandResult) -> None:
        table = LocalTable(record, seat=Setup.of(record).seat)
        super().__init__(app, table, (WayBack, LastTrick, HintButton, Undo, Claim))
        self._record, self._real = record, real

    def draw(self, ui: Ui) -> None:
        if self.mode != "ScoreSheet":
            super().draw(ui)
            return
        back, again = Tool("Back to the review", "back", self.close), Tool("Once more", "refresh", self._again)
        draw_sheet(ui, self, self._comparison(self.view.history[-1]), back, [again])

    def _comparison(self, result: HandResult) -> str:
        team = self.view.rules.team(self.bottom)
        gain = Points.of(result, team).margin - Points.of(self._real, team).margin
        if not gain:
            return "Practice: level with the real hand"
        return f"Practice: {counted(abs(gain), 'point')} {'better' if gain > 0 else 'worse'} than the real hand"

    def _again(self) -> None:
        self.app.stack.push(PracticeTable(self.app, self._record, self._real))
        self.close()

    def resized(self) -> None:
        # A screen beneath may just have taken the sprites for itself.
        self.redraw_table()

    def back(self) -> None:
        self.close()
