"""The choice between seeing the cards and bidding blind nil."""

from __future__ import annotations

from game.client.layout.metrics import TOUCH, Rect
from game.client.shell.context import Context
from game.client.table.panels.panel import Panel
from game.client.table.session import TableSession
from game.client.widgets import controls
from game.client.widgets import palette as p
from game.client.widgets.ui import Ui
from game.engine import BLIND_NIL, Action, PlaceBid, Reveal
from game.text.prompts import BLIND_NIL_OFFER, SEE_CARDS, bid_confirmation, blind_terms, blind_title, earlier_bids


class BlindPanel(Panel):
    """Asks a player whose cards are face down whether to see them or to bid blind nil."""

    def __init__(self, ctx: Context, session: TableSession) -> None:
        super().__init__(ctx, session)
        self._confirming = self._never = False

    def draw(self, ui: Ui) -> None:
        body = self.frame(ui, 420, 164).inset(12, 10)
        (self._draw_confirmation if self._confirming else self._draw_choice)(ui, body)

    def _draw_choice(self, ui: Ui, body: Rect) -> None:
        ui.text(blind_title(self.view), body.x + 4, body.y + 12, 17, p.GOLD, p.Face.SERIF, fit=body.w)
        earlier = earlier_bids(self.view, self.session.names)
        ui.text(earlier, body.x + 4, body.y + 35, 14, face=p.Face.REGULAR, fit=body.w - 8, typed=True)
        row = Rect(body.x, body.y + 51, body.w, 48)
        controls.button(ui, row._replace(w=132), "blind-nil", BLIND_NIL_OFFER, self._ask)
        see = Rect(row.x + 140, row.y, row.w - 140, row.h)
        controls.button(ui, see, "see-cards", SEE_CARDS, self._see, "primary", icon="eye", size=19, default=True)
        never = Rect(body.x, body.bottom - TOUCH, body.w, TOUCH)
        controls.switch(ui, never, "never-blind", "Don’t ask again this game", self._never, self._set_never)

    def _draw_confirmation(self, ui: Ui, body: Rect) -> None:
        confirm = bid_confirmation(BLIND_NIL)
        ui.text(f"{confirm}?", body.x + 4, body.y + 14, 20, p.GOLD, p.Face.SERIF)
        ui.paragraph(blind_terms(self.view.rules), Rect(body.x + 4, body.y + 36, body.w - 8, 60), 15)
        back, bid = Rect(body.x, body.bottom - TOUCH, body.w, TOUCH).columns(2, 8)
        controls.button(ui, back, "back", "Back", self._ask, default=True)
        controls.button(ui, bid, "bid-blind-nil", confirm, self._bid, "primary")

    def _ask(self) -> None:
        self._confirming = not self._confirming

    def _set_never(self, never: bool) -> None:
        self._never = never

    def _submit(self, action: Action) -> None:
        if self._never:
            self.session.stop_offering_blind()
        self.session.submit(action)

    def _see(self) -> None:
        self._submit(Reveal(self.session.bottom))

    def _bid(self) -> None:
        self._submit(PlaceBid(self.session.bottom, BLIND_NIL))
