"""Taking the rest of the tricks at once, when they are provably the player's."""

from __future__ import annotations

from game.client.shell.context import Context
from game.client.table.feature import TableFeature
from game.client.table.hud import above_the_hand
from game.client.table.mode import Mode
from game.client.table.session import TableSession
from game.client.widgets import controls
from game.client.widgets import palette as p
from game.client.widgets.ui import Ui
from game.engine import Phase


class Claim(TableFeature):
    """Offers to take the remaining tricks at once, when they are provably the player's."""

    def __init__(self, ctx: Context, session: TableSession) -> None:
        super().__init__(ctx, session)
        self._claimed = False

    def draw(self, ui: Ui) -> None:
        session = self.session
        if session.mode is Mode.PLAYING and session.offline and session.offline.can_claim():
            rect, note = above_the_hand(self.ctx.layout), f"the last {len(session.view.hand or ())} tricks"
            ui.glow(rect.inset(-2), 12, 16, p.faded(p.GOLD, 0.4))
            controls.button(ui, rect, "claim", "Claim", self._claim, "primary", note=note)

    def _claim(self) -> None:
        if self.session.offline:
            self._claimed = self.session.fast_forward = True
            self.session.lower_cards()
            self.session.offline.claim()

    def update(self) -> None:
        if self._claimed and self.session.view.phase is not Phase.PLAYING:
            self._claimed = self.session.fast_forward = False
