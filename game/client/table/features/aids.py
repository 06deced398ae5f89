"""The aids that a player can turn on: which cards have gone, and who is out of a suit. Both come from plays alone."""

from __future__ import annotations

import math

from game.client.layout import atlas
from game.client.layout.books import book_row
from game.client.layout.metrics import TOUCH, Rect
from game.client.layout.table import CARD_ASPECT, MARGIN, Side, TableLayout, side_of
from game.client.shell.context import Context
from game.client.shell.screen import Screen
from game.client.table.feature import TableFeature
from game.client.table.hud import above_the_hand
from game.client.table.session import TableSession
from game.client.widgets import controls, form
from game.client.widgets import palette as p
from game.client.widgets.palette import Face
from game.client.widgets.ui import Target, Ui
from game.engine import Phase, Suit, View
from game.text.narration import suits_aloud
from game.text.tracking import cards_by_suit, cards_gone, gone_words, rank_mark, shown_voids, void_words

TITLE = "Cards gone"
_RED = (Suit.HEARTS, Suit.DIAMONDS)
_RED_INK, _GONE = (196, 30, 44, 255), (70, 84, 76, 255)
_ROW, _COLUMN = 18.0, 15.0
# Where the marks of a seat's voids begin on the rim of its face, in degrees clockwise from the right, and their way.
_VOID_ARCS = {Side.LEFT: (-4, -1), Side.RIGHT: (4, -1), Side.TOP: (38, 1), Side.BOTTOM: (-38, -1)}


def _suit(ui: Ui, suit: Suit, x: float, y: float, size: float, black: p.Colour, red: p.Colour) -> None:
    ui.icon(str(suit).removesuffix("s"), x, y, size, red if suit in _RED else black)


class Aids(TableFeature):
    """Draws the aids that the settings ask for, while a hand is being played."""

    def draw(self, ui: Ui) -> None:
        session, settings = self.session, self.ctx.settings
        if session.view.phase is not Phase.PLAYING or session.mode.has_panel:
            return
        if settings.show_voids and not self.ctx.stage.shots.drawn_back:
            self._draw_voids(ui)
        if settings.show_cards_gone:
            self._draw_cards_gone(ui)

    def _draw_voids(self, ui: Ui) -> None:
        layout = self.ctx.layout
        size, radius = 8 + layout.avatar_size * 0.22, layout.avatar_size / 2 + 5
        for seat, suits in shown_voids(self.session.view).items():
            if layout.holds_hand(side := side_of(seat, self.session.bottom)):
                continue
            if suits:
                ui.describe(f"{self.session.whole_names[seat]} is {void_words(suits)}")
            face, (start, way) = layout.places[side].avatar, _VOID_ARCS[side]
            for n, suit in enumerate(suits):
                angle = math.radians(start) + way * n * (size + 3) / radius
                x, y, reach = face.x + radius * math.cos(angle), face.y + radius * math.sin(angle), size * 0.36
                ui.disc(x, y, size + 3, p.DANGER)
                ui.disc(x, y, size - 1, p.IVORY)
                ui.line([(x - reach, y + reach), (x + reach, y - reach)], p.DANGER, size * 0.1)
                _suit(ui, suit, x, y, size * 0.76, p.INK, _RED_INK)

    def _draw_cards_gone(self, ui: Ui) -> None:
        """Every card where there is room for that, and else a count for each suit."""
        view, top = self.session.view, ui.safe.y + TOUCH + 11
        whole = _room_for_ranks(self.ctx.layout, view)
        rect = whole or Rect(ui.safe.right - MARGIN - 152, top, 150, TOUCH)
        glass = whole or rect._replace(y=top + 1, h=34)
        ui.box(glass, p.GLASS, controls.RADIUS)
        ui.outline(glass, p.GOLD if ui.pressed == "cards-gone" else p.HAIRLINE, controls.RADIUS)
        with ui.spoken_as(""):
            (_draw_ranks if whole else _draw_counts)(ui, glass, view)
        controls.target(ui, Target("cards-gone", TITLE, rect, self._open, value=gone_words(view)))

    def _open(self) -> None:
        self.ctx.stack.push(CardsGoneSheet(self.ctx, self.session))


def _room_for_ranks(layout: TableLayout, view: View) -> Rect | None:
    """A place that is clear of every seat: under the toolbar, under the scoreboard, or above the hand."""
    safe, face = layout.metrics.safe.inset(MARGIN, 0), layout.avatar_size + 14
    width, height = 34 + _COLUMN * max(map(len, cards_by_suit(view).values())), _ROW * len(Suit) + 10
    corners = [(safe.right - width, safe.y + TOUCH + 15)]
    if not layout.four_faces:
        corners += [(safe.x, safe.y + 98), (safe.right - width, above_the_hand(layout).y - height - 6)]
    taken = []
    for side, place in layout.places.items():
        cards = Rect.around(*place.cards, layout.small_card * 2.4, layout.small_card * 1.8)
        played = Rect.around(*place.trick, layout.trick_card + 100, layout.trick_card * CARD_ASPECT)  # with its tags
        taken += [Rect.around(*place.avatar, face, face), place.plate, cards, played, book_row(layout, side).rect]
    places = (Rect(x, y, width, height) for x, y in corners)
    return next((rect for rect in places if not any(map(rect.overlaps, taken))), None)


def _draw_ranks(ui: Ui, rect: Rect, view: View) -> None:
    """Draw a row for each suit: the rank of each card still to be played, and a dot for each that has gone."""
    gone = cards_gone(view)
    for row, (suit, cards) in zip(rect.inset(5).rows(len(Suit), 0), cards_by_suit(view).items(), strict=True):
        _suit(ui, suit, row.x + 10, row.cy, 15, p.IVORY, p.BAD)
        for n, card in enumerate(cards):
            x = row.x + 22 + (n + 0.5) * _COLUMN
            if card in gone:
                ui.disc(x, row.cy, 3, p.faded(p.FAINT, 0.6))
            else:
                ui.text(rank_mark(card, view.rules), x, row.cy, 12, align="centre")


def _draw_counts(ui: Ui, rect: Rect, view: View) -> None:
    gone = cards_gone(view)
    for cell, (suit, cards) in zip(rect.inset(4).columns(len(Suit), 0), cards_by_suit(view).items(), strict=True):
        _suit(ui, suit, cell.x + 10, cell.cy - 6, 14, p.IVORY, p.BAD)
        ui.text(str(len(gone.intersection(cards))), cell.x + 18, cell.cy - 6, 14, face=Face.BOLD)
    ui.text("cards gone", rect.cx, rect.cy + 8, 11, p.MUTED, Face.REGULAR, "centre")


class CardsGoneSheet(Screen):
    """The whole deck by suit, with the cards that have gone struck out, and who is out of which suit."""

    def __init__(self, ctx: Context, session: TableSession) -> None:
        super().__init__(ctx)
        self._session, self._view = session, session.view

    def update(self) -> None:
        if self._view is not self._session.view:  # a remote game plays on beneath
            self._view = self._session.view
            self.refresh()

    def draw(self, ui: Ui) -> None:
        view, room = self._view, form.page(ui, TITLE, self.close)
        suits, gone = cards_by_suit(view), cards_gone(view)
        rows = room._replace(h=room.h - 24).rows(len(suits), 4)
        step = (room.w - 92) / max(map(len, suits.values()))
        width = min(rows[0].h / CARD_ASPECT, step - 3)
        places = {
            card: Rect.around(row.x + 92 + (n + 0.5) * step, row.cy, width, width * CARD_ASPECT)
            for row, cards in zip(rows, suits.values(), strict=True)
            for n, card in enumerate(cards)
        }
        for card, rect in places.items():
            ui.card(self.ctx.stage.deck.faces, atlas.cell(card, view.rules), rect, _GONE if card in gone else p.WHITE)
        for rect in (places[card].inset(3) for card in gone):
            ui.line([(rect.x, rect.bottom), (rect.right, rect.y)], p.faded(p.IVORY, 0.5), 1.5)
        with ui.spoken_as(suits_aloud(view, gone, "gone")):
            for row, (suit, cards) in zip(rows, suits.items(), strict=True):
                _suit(ui, suit, row.x + 14, row.cy, 22, p.IVORY, p.BAD)
                ui.text(f"{len(gone.intersection(cards))} of {len(cards)}", row.x + 30, row.cy, 15)
        names = self._session.names
        voids = [f"{names[seat]}: {void_words(suits)}" for seat, suits in shown_voids(view).items() if suits]
        words = " · ".join(voids) or "Everyone has followed suit so far"
        ui.text(words, room.cx, room.bottom - 6, 14, p.MUTED, Face.REGULAR, "centre", fit=room.w, typed=True)
