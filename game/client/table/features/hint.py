"""The expert's choice for the player, and its reason."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from game.client.layout.metrics import Rect
from game.client.table.feature import Companion, Tool
from game.client.table.panels.bid import BidPanel
from game.client.widgets import palette as p
from game.client.widgets.ui import Ui
from game.engine import PassCards, PlaceBid, PlayCard, View
from game.jobs import Job, Progress
from game.profile.setup import Setup
from game.tables.local import LocalTable

if TYPE_CHECKING:
    from game.client.table.screen import TableScreen
    from game.coach.hint import Hint

SECONDS = 0.4
_ASKING = ("BlindChoice", "Bidding", "Passing", "Playing")


def _think(view: View, setup: Setup, progress: Progress) -> Hint:
    from game.coach.hint import hint  # the expert is too large to load before the title shows

    seconds = None if setup.playouts else SECONDS
    return hint(view, seed=setup.seed, playouts=setup.playouts, seconds=seconds, cancelled=progress.cancelled)


class HintButton(Companion):
    def __init__(self, screen: TableScreen) -> None:
        super().__init__(screen)
        self._table = screen.table if isinstance(screen.table, LocalTable) else None
        self._asked: View | None = None
        self._job: Job[Hint] | None = None
        self.hint: Hint | None = None

    def tools(self) -> list[Tool]:
        return [Tool("Hint", "hint", self._ask if self.screen.mode in _ASKING else None, "h")] if self._table else []

    def _ask(self) -> None:
        if self.hint:
            self._point_out(self.hint)
        elif self._table and not self._job:
            view = self._asked = self.screen.view
            self._job = Job(partial(_think, view, Setup.of(self._table.record())))

    def update(self) -> None:
        screen = self.screen
        if self._asked and (screen.view is not self._asked or screen.mode not in _ASKING):
            self.close()
            screen.refresh()
        elif (
            self._table and self._job and self._job.done and self.app.stack.top is screen and not self.app.piles.touched
        ):
            self.hint, self._job = self._job.result(), None
            self._table.note_hint()
            self._point_out(self.hint)

    def _point_out(self, advice: Hint) -> None:
        screen, action = self.screen, advice.action
        self.app.message.hide()
        if isinstance(action, PlayCard):
            screen.hand.select(action.card, advised=True)
        elif isinstance(action, PassCards):
            self.app.piles.raised = set(action.cards)
            screen.hand.settle()
        elif isinstance(action, PlaceBid) and isinstance(panel := screen.modes.panel, BidPanel):
            panel.chances = advice.chances
            panel.choose(action.bid)
        screen.reset_focus()

    def captions(self) -> bool:
        """A message takes the same place, and comes first."""
        return bool(self._asked) and not (self.app.piles.dragged or self.app.message.words)

    def draw(self, ui: Ui) -> None:
        if not self.captions():
            return
        layout, words = self.app.layout, self.hint.reason if self.hint else "The expert is thinking…"
        # Under a panel, a phone has room for only one slim line.
        slim = self.screen.modes.panel is not None and layout.middle.h < 230
        size, height = (13, 21) if slim else (15, 30)
        width = min(ui.measure(words, size) + size + 32, ui.safe.w - 250)
        rect = Rect.around(layout.centre.x, layout.hand_top - (11 if slim else 32), width, height)
        ui.glow(rect.moved(0, 2), height, 8)
        ui.box(rect, p.PANEL_DEEP, height / 2)
        ui.outline(rect, p.GOLD, height / 2)
        ui.icon("hint", rect.x + 9 + size / 2, rect.cy, size + 3, p.GOLD)
        ui.text(words, rect.x + size + 17, rect.cy, size, p.IVORY if self.hint else p.MUTED, fit=rect.w - size - 26)

    def close(self) -> None:
        if self._job:
            self._job.cancel()
        self._asked = self._job = self.hint = None
