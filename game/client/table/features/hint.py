"""The coach's choice for the player, and its reason."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from game.client.input.command import Command
from game.client.layout.hint_box import PAD, HintBox, place_hint
from game.client.layout.table import offered_cards
from game.client.platform.audio import Effect
from game.client.shell.context import Context
from game.client.table.feature import TableFeature
from game.client.table.mode import Mode
from game.client.table.session import TableSession
from game.client.widgets import controls
from game.client.widgets import palette as p
from game.client.widgets.canvas import LINE_SPACING
from game.client.widgets.ui import Ui
from game.engine import PassCards, PlaceBid, PlayCard, View
from game.jobs import Job, Progress
from game.profile.setup import Setup
from game.tables.local import LocalTable
from game.text.names import Names

if TYPE_CHECKING:
    from game.coach.hint import Hint

THINKING, NO_HINT = "The expert is thinking…", "No hint could be worked out here"


def _think(view: View, names: Names, setup: Setup, progress: Progress) -> Hint:
    from game.coach.hint import PLAYOUTS, hint  # the expert loads slowly, so that happens on the job's thread

    # A blind call can be made out of turn, and the expert advises only a seat that is on turn.
    view = replace(view, turn=view.seat)
    levels, playouts = setup.levels(view.rules), min(setup.playouts or PLAYOUTS, PLAYOUTS)
    return hint(view, names, playouts=playouts, levels=levels, cancelled=progress.cancelled)


class HintFeature(TableFeature):
    """Offers a hint, asks the expert in the background, and points out its choice with a reason.

    Asked again, it shows every choice.
    """

    def __init__(self, ctx: Context, session: TableSession) -> None:
        super().__init__(ctx, session)
        self._table = session.table if isinstance(session.table, LocalTable) else None
        self._asked: View | None = None
        self._job: Job[Hint] | None = None
        self._placed: tuple[object, HintBox] | None = None
        self.hint: Hint | None = None

    def toolbar(self) -> list[Command]:
        label, icon = ("More", "chart") if self.hint else ("Hint", "hint")
        ask = self._ask if self.session.mode.asks_for_move else None
        return [Command("hint", label, icon, ask, "h", order=2)] if self._table else []

    def _ask(self) -> None:
        if self.hint and self._asked:
            from game.client.table.features.hint_choices import ChoicesSheet  # it imports the expert, now loaded

            self._point_out(self.hint)
            self.ctx.stack.push(ChoicesSheet(self.ctx, self._asked, self.session.names, self.hint))
        elif self._table and not self._job:
            view = self._asked = self.session.view
            self._job = Job(partial(_think, view, self.session.names, Setup.of(self._table.record())))

    def update(self) -> None:
        session = self.session
        if self._asked and (session.view is not self._asked or not session.mode.asks_for_move):
            self.close()
            session.refresh()
        elif self._table and self._job and self._job.done and session.on_top and not self.ctx.stage.piles.touched:
            if self._job.failed():
                self.close()
                session.refuse(NO_HINT)
                session.refresh()
                return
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
        return (
            bool(self._asked)
            and self.session.on_top
            and not (self.ctx.stage.piles.dragged or self.ctx.messages.line.words)
        )

    def draw(self, ui: Ui) -> None:
        if not self.captions():
            return
        words = self.hint.reason.text if self.hint else THINKING
        rect, text, size = self._place(ui, words)
        ui.glow(rect.moved(0, 2), controls.RADIUS, 10)
        ui.box(rect, p.PANEL_DEEP, controls.RADIUS)
        ui.outline(rect, p.GOLD, controls.RADIUS)
        ui.icon("hint", (rect.x + text.x) / 2, rect.cy, text.x - rect.x - PAD - 3, p.GOLD)
        ui.paragraph(words, text, size, p.IVORY if self.hint else p.MUTED, middle=True)

    def _place(self, ui: Ui, words: str) -> HintBox:
        """The box for some words. The search wraps them many times, so its answer is kept."""
        layout, view = self.ctx.layout, self.session.view
        taken = [*ui.panels, *(target.rect for target in ui.targets if not target.keys_only)]
        taken += offered_cards(layout, len(self.ctx.stage.piles.offered))

        def extent(size: int, room: float) -> tuple[float, float]:
            lines = ui.wrap(words, room, size)
            return max(ui.measure(line, size, p.Face.REGULAR) for line in lines), len(lines) * size * LINE_SPACING

        key = words, layout, view.phase, taken
        if not self._placed or self._placed[0] != key:
            self._placed = key, place_hint(layout, view.phase, extent, ui.larger, taken)
        return self._placed[1]

    def close(self) -> None:
        if self._job:
            self._job.cancel()
        self._asked = self._job = self.hint = None
