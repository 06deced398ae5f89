"""Taking the rest of the tricks at once, when they are provably the player's."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.client.layout.metrics import TOUCH, Rect
from game.client.layout.table import MARGIN, TableLayout
from game.client.table.feature import Companion
from game.client.widgets import controls
from game.client.widgets import palette as p
from game.client.widgets.ui import Ui
from game.engine import Phase

if TYPE_CHECKING:
    from game.client.table.screen import TableScreen


def above_the_hand(layout: TableLayout) -> Rect:
    """The free place at the right: the seal's during the bids, and the claim's during the play."""
    return Rect(layout.metrics.safe.right - MARGIN - 104, layout.hand_top - TOUCH - 2, 104, TOUCH)


class Claim(Companion):
    def __init__(self, screen: TableScreen) -> None:
        super().__init__(screen)
        self._claimed = False

    def draw(self, ui: Ui) -> None:
        screen = self.screen
        if screen.mode == "Playing" and screen.offline and screen.offline.can_claim():
            rect, note = above_the_hand(self.app.layout), f"the last {len(screen.view.hand or ())} tricks"
            ui.glow(rect.inset(-2), 12, 16, p.faded(p.GOLD, 0.4))
            controls.button(ui, rect, "Claim", self._claim, "primary", note=note)

    def _claim(self) -> None:
        if self.screen.offline:
            self._claimed = self.screen.fast_forward = True
            self.screen.hand.lower()
            self.screen.offline.claim()

    def update(self) -> None:
        if self._claimed and self.screen.view.phase is not Phase.PLAYING:
            self._claimed = self.screen.fast_forward = False
