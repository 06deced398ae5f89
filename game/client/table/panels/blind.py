"""The choice between seeing the cards and bidding blind."""

from __future__ import annotations

from functools import partial

from game.client.layout.metrics import TOUCH, Rect
from game.client.shell.context import Context
from game.client.table.panels.panel import Panel
from game.client.table.session import TableSession
from game.client.widgets import controls
from game.client.widgets import palette as p
from game.client.widgets.ui import Ui
from game.engine import Action, CallBlind, Reveal
from game.text.prompts import SEE_CARDS, BlindChoice, blind_choices, blind_title, earlier_bids


def _id(choice: BlindChoice) -> str:
    return "blind-call" if isinstance(choice.action, CallBlind) else "blind-nil"


class BlindPanel(Panel):
    """Asks a player whose cards are face down whether to see them, to bid blind nil or to call blind.

    It stays open while others bid, so it reads the session's view each time.
    """

    def __init__(self, ctx: Context, session: TableSession) -> None:
        super().__init__(ctx, session)
        self._confirming: BlindChoice | None = None
        self._never = False

    def draw(self, ui: Ui) -> None:
        body = self.frame(ui, 420, 164).inset(12, 10)
        if self._confirming:
            self._draw_confirmation(ui, body, self._confirming)
        else:
            self._draw_choice(ui, body)

    def _draw_choice(self, ui: Ui, body: Rect) -> None:
        view = self.session.view
        ui.text(blind_title(view), body.x + 4, body.y + 12, 17, p.GOLD, p.Face.SERIF, fit=body.w)
        earlier = earlier_bids(view, self.session.names)
        ui.text(earlier, body.x + 4, body.y + 35, 14, face=p.Face.REGULAR, fit=body.w - 8, typed=True)
        see, choices = Rect(body.x, body.y + 51, body.w, 48), blind_choices(view)
        width = 132 if len(choices) == 1 else 104
        for choice in choices:
            controls.button(ui, see._replace(w=width), _id(choice), choice.label, partial(self._ask, choice))
            see = see._replace(x=see.x + width + 8, w=see.w - width - 8)
        controls.button(ui, see, "see-cards", SEE_CARDS, self._see, "primary", icon="eye", size=19, default=True)
        never = Rect(body.x, body.bottom - TOUCH, body.w, TOUCH)
        controls.switch(ui, never, "never-blind", "Don’t ask again this game", self._never, self._set_never)

    def _draw_confirmation(self, ui: Ui, body: Rect, choice: BlindChoice) -> None:
        ui.text(choice.question, body.x + 4, body.y + 14, 20, p.GOLD, p.Face.SERIF)
        ui.paragraph(choice.terms, Rect(body.x + 4, body.y + 36, body.w - 8, 60), 15)
        back, bid = Rect(body.x, body.bottom - TOUCH, body.w, TOUCH).columns(2, 8)
        controls.button(ui, back, "back", "Back", partial(self._ask, None), default=True)
        controls.button(ui, bid, f"bid-{_id(choice)}", choice.confirm, partial(self._submit, choice.action), "primary")

    def _ask(self, choice: BlindChoice | None) -> None:
        self._confirming = choice

    def _set_never(self, never: bool) -> None:
        self._never = never

    def _submit(self, action: Action) -> None:
        if self._never:
            self.session.stop_offering_blind()
        self.session.submit(action)

    def _see(self) -> None:
        self._submit(Reveal(self.session.bottom))
