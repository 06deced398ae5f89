"""A look at the last trick, and at why the partner played as they did."""

from __future__ import annotations

from game.client.input.command import Command
from game.client.layout import atlas
from game.client.layout.books import touch_area
from game.client.layout.metrics import Rect
from game.client.layout.table import CARD_ASPECT, side_of
from game.client.scene.books import is_bag
from game.client.shell.context import Context
from game.client.shell.screen import Screen
from game.client.table.feature import TableFeature
from game.client.table.session import TableSession
from game.client.widgets import controls
from game.client.widgets import palette as p
from game.client.widgets.palette import Face
from game.client.widgets.ui import Target, Ui
from game.text.events import won_trick
from game.text.questions import last_trick


class LastTrick(TableFeature):
    """Offers a look at the last trick, in the toolbar and on the latest book."""

    def toolbar(self) -> list[Command]:
        return [
            Command("last-trick", "Last", "last-trick", self._open if self.session.view.tricks else None, "l", order=1)
        ]

    def draw(self, ui: Ui) -> None:
        session, piles, layout = self.session, self.ctx.stage.piles, self.ctx.layout
        view = session.view
        if not view.tricks or session.mode.has_panel or not session.on_top or self.ctx.stage.shots.drawn_back:
            return
        winner = view.tricks[-1].winner
        if len(row := piles.books.rows[winner]) == view.tricks_won[winner]:  # else it is still being gathered
            point = piles.books.points(layout, piles.bottom, winner)[len(row) - 1]
            value = won_trick(winner, session.names) + (", a bag" if is_bag(row[-1]) else "")
            rect = touch_area(layout, side_of(winner, piles.bottom), point)
            controls.target(ui, Target("last-book", "Latest book", rect, self._open, value=value, self_voiced=True))

    def _open(self) -> None:
        if self.session.view.tricks:
            self.ctx.stack.push(LastTrickDialog(self.ctx, self.session))


class LastTrickDialog(Screen):
    """Shows the last trick, and on request why the partner played as they did.

    It keeps the trick that it opened on, though a remote game plays on beneath.
    """

    def __init__(self, ctx: Context, session: TableSession) -> None:
        super().__init__(ctx)
        self._view, self._names, self._whole_names = session.view, session.names, session.whole_names
        self._reason: str | None = None

    def draw(self, ui: Ui) -> None:
        view, trick = self._view, self._view.tricks[-1]
        width = min(self.ctx.layout.hand_card, 104)
        height = width * CARD_ASPECT
        title = f"Last trick: {len(view.tricks)} of 13"
        partner = view.seat and view.rules.partner(view.seat)
        room = controls.sheet(ui, title, 4 * width + 150, height + (196 if partner else 136), self.close)
        cells = room.columns(4, 8)
        cards = [Rect(cell.cx - width / 2, room.y + 26, width, height) for cell in cells]
        with ui.spoken_as(last_trick(view, self._whole_names)):
            for n, ((seat, _), cell, rect) in enumerate(zip(trick.plays, cells, cards, strict=True)):
                won = seat is trick.winner
                colour = p.GOLD if won else p.IVORY
                ui.text(self._names[seat], cell.cx, room.y + 8, 15, colour, align="centre", fit=cell.w, typed=True)
                ui.glow(rect.moved(0, 0 if won else 3).inset(-2), 10, 16, p.faded(p.GOLD, 0.7) if won else p.SHADOW)
                if won:
                    ui.box(rect.inset(-3), p.GOLD_LIGHT, width * 0.075 + 3, to=p.GOLD_DEEP)
                if won or not n:
                    words = "Led" if not won else "Won" if n else "Led and won"
                    controls.chip(ui, cell.cx, rect.bottom + 19, words, colour, icon="crown" if won else None, size=13)
        for (_, card), rect in zip(trick.plays, cards, strict=True):
            ui.card(self.ctx.stage.deck.faces, atlas.cell(card, view.rules), rect)
        if partner:
            partners = cards[[play.seat for play in trick.plays].index(partner)]
            self._draw_reason(ui, partners, Rect(room.x, room.bottom - 54, room.w, 54))

    def _draw_reason(self, ui: Ui, card: Rect, box: Rect) -> None:
        if not self._reason:
            ui.disc(card.right - 2, card.y + 4, 28, p.INK)
            ui.disc(card.right - 2, card.y + 4, 24, p.GOLD)
            ui.text("?", card.right - 2, card.y + 4, 17, p.INK, Face.BOLD, "centre")
        controls.target(
            ui, Target("partners-card", "Why your partner played that card", card, self._explain, default=True)
        )
        ui.box(box, p.WELL, 10)
        words = self._reason or "Tap your partner’s card to see why they played it."
        ui.paragraph(words, box.inset(12, 2), 15, p.IVORY if self._reason else p.MUTED, align="centre", middle=True)

    def _explain(self) -> None:
        from game.coach.reasons import partner_reason  # not needed for the game to start

        self._reason = partner_reason(self._view, -1, self._names).text

    def key(self, name: str) -> bool:
        if name == "l":
            self.close()
        return name == "l"
