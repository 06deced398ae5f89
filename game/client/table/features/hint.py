"""The expert's choice for the player, and its reason."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from game.client.input.command import Command
from game.client.layout.metrics import Rect
from game.client.platform.audio import Effect
from game.client.shell.context import Context
from game.client.table.feature import TableFeature
from game.client.table.mode import Mode
from game.client.table.session import TableSession
from game.client.widgets import palette as p
from game.client.widgets.ui import Ui
from game.engine import PassCards, PlaceBid, PlayCard, View
from game.jobs import Job, Progress
from game.profile.setup import Setup
from game.tables.local import LocalTable

if TYPE_CHECKING:
    from game.coach.hint import Hint

SECONDS = 0.4


def _think(view: View, setup: Setup, progress: Progress) -> Hint:
    from game.coach.hint import hint  # the expert loads slowly, so that happens on the job's thread

    # A blind call can be made out of turn, and the expert advises only a seat that is on turn.
    view = replace(view, turn=view.seat)
    seconds = None if setup.playouts else SECONDS
    return hint(view, seed=setup.seed, playouts=setup.playouts, seconds=seconds, cancelled=progress.cancelled)


class HintFeature(TableFeature):
    """Offers a hint, asks the expert in the background, and points out its choice with a reason."""

    def __init__(self, ctx: Context, session: TableSession) -> None:
        super().__init__(ctx, session)
        self._table = session.table if isinstance(session.table, LocalTable) else None
        self._asked: View | None = None
        self._job: Job[Hint] | None = None
        self.hint: Hint | None = None

    def toolbar(self) -> list[Command]:
        return (
            [Command("hint", "Hint", "hint", self._ask if self.session.mode.asks_for_move else None, "h", order=2)]
            if self._table
            else []
        )

    def _ask(self) -> None:
        if self.hint:
            self._point_out(self.hint)
        elif self._table and not self._job:
            view = self._asked = self.session.view
            self._job = Job(partial(_think, view, Setup.of(self._table.record())))

    def update(self) -> None:
        session = self.session
        if self._asked and (session.view is not self._asked or not session.mode.asks_for_move):
            self.close()
            session.refresh()
        elif self._table and self._job and self._job.done and session.on_top and not self.ctx.stage.piles.touched:
            self.hint, self._job = self._job.result(), None
            self._table.note_hint()
            self._point_out(self.hint)

    def _point_out(self, advice: Hint) -> None:
        self.ctx.messages.line.hide()
        match advice.action:
            case PlayCard(card=card):
                if self.session.selection.cards != {card}:
                    self.ctx.audio.play(Effect.SELECT)
                self.session.select(cards=frozenset([card]), hinted=True)
            case PassCards(cards=cards):
                self.session.select(cards=frozenset(cards))
            case PlaceBid(bid=bid) if self.session.mode is Mode.BIDDING:
                self.session.select(bid=bid, chances=advice.chances)
        self.session.reset_focus()

    def captions(self) -> bool:
        """A message takes the same place, and comes first."""
        return bool(self._asked) and not (self.ctx.stage.piles.dragged or self.ctx.messages.line.words)

    def draw(self, ui: Ui) -> None:
        if not self.captions():
            return
        layout, words = self.ctx.layout, self.hint.reason if self.hint else "The expert is thinking…"
        # Under a panel, a phone has room for only one slim line.
        slim = self.session.mode.has_panel and layout.middle.h < 230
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
