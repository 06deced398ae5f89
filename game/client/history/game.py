"""One finished game: the chart of its score, and the ways to its review."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from game.client.history import words
from game.client.layout.metrics import TOUCH, Rect
from game.client.shell.context import Context
from game.client.shell.dialog import Dialog
from game.client.shell.screen import Screen
from game.client.widgets import controls, form
from game.client.widgets import palette as p
from game.client.widgets.charts import Series, line_chart
from game.client.widgets.pages import Pages
from game.client.widgets.palette import Face
from game.client.widgets.placeholders import draw_empty
from game.client.widgets.ui import Ui
from game.coach.accuracy import accuracy
from game.coach.hands import names_in
from game.engine import Record, Seat, SpadesError
from game.profile.setup import Setup
from game.profile.summary import Summary
from game.tables.local import seated
from game.tables.table import Player
from game.text.numbers import number, signed


def _players(record: Record) -> dict[Seat, Player]:
    """A server's record also names the people who played."""
    names = names_in(record)
    return {seat: replace(player, name=names[seat]) for seat, player in seated(Setup.of(record)).items()}


class FinishedGameScreen(Screen):
    """A page for one game of the history: the chart of its score, and buttons to review it, or one hand."""

    covers = True

    def __init__(self, ctx: Context, game: Summary) -> None:
        super().__init__(ctx)
        self._game, self._pages = game, Pages()

    def draw(self, ui: Ui) -> None:
        game = self._game
        room = form.page(ui, title := words.outcome(game), self.close)
        helped = f"with {used}" if (used := words.help_used(game)) else ""
        about = " · ".join(filter(None, (words.when(game.date), words.company(game), helped)))
        beside = room.w - TOUCH - 24 - ui.measure(title, 21, Face.SERIF)
        ui.text(about, room.right - TOUCH - 8, room.y - 28, 13, p.MUTED, Face.REGULAR, "right", fit=beside, typed=True)
        if not game.hands:
            draw_empty(ui, room, "flag", "No hand was finished", "This game was conceded during its first hand.")
            return
        hands = Rect(room.right - 292, room.y, 292, room.h)
        us, them = ("You", "Best rival") if game.solo else ("Us", "Them")
        lines = [Series(us, game.ours, p.GOLD), Series(them, game.theirs, p.MUTED)]
        along = [str(hand) if hand else "" for hand in range(game.hands + 1)]
        chart, footer = form.with_footer(room._replace(w=room.w - hands.w - 12))
        line_chart(ui, chart, lines, along, lambda score: number(round(score)))
        self._draw_review_button(ui, footer)
        self._draw_hands(ui, hands)

    def _draw_review_button(self, ui: Ui, rect: Rect) -> None:
        totals = self.ctx.profile.reviews.totals().get(self._game.key)
        found = accuracy(totals) if totals else None
        label, review = "Review the game", partial(self._review, None)
        note = f"accuracy {found.overall}" if found else None
        controls.button(ui, rect, "review-game", label, review, "primary", icon="search", note=note, default=True)

    def _draw_hands(self, ui: Ui, room: Rect) -> None:
        game = self._game
        ui.text("Tap a hand to review it", room.cx, room.y + 10, 14, p.MUTED, Face.REGULAR, "centre")
        rows = int((room.h - 20) // (TOUCH + 6))
        across = 1 if game.hands <= rows else 2
        rows -= game.hands > across * rows
        shown, count = self._pages.cut(range(1, game.hands + 1), across * rows)
        for n, hand in enumerate(shown):
            rect = Rect(room.x, room.y + 26 + n // across * (TOUCH + 6), room.w, TOUCH).columns(across)[n % across]
            ours, theirs = (signed(scores[hand] - scores[hand - 1]) for scores in (game.ours, game.theirs))
            # In solo the best rival may change from hand to hand, so that line's steps are nobody's points.
            note = f"{ours}, making {number(game.ours[hand])}" if game.solo else f"us {ours}, them {theirs}"
            controls.button(ui, rect, f"hand.{hand}", f"Hand {hand}", partial(self._review, hand), note=note, size=15)
        self._pages.draw(ui, Rect(room.x, room.bottom - TOUCH, room.w, TOUCH), count)

    def _review(self, hand: int | None) -> None:
        try:
            record = self.ctx.profile.history.record(self._game.key)
            self.ctx.navigator.open_review(record, hand, _players(record))
        except SpadesError as error:
            self.ctx.stack.push(
                Dialog(self.ctx, "This game cannot be opened", f"Its file is missing or damaged ({error}).")
            )
