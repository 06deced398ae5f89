"""The cards still in other hands, and who has shown a void: what a player at the table would have kept count of."""

from __future__ import annotations

from game.client.layout.metrics import Rect
from game.client.widgets import palette as p
from game.client.widgets.palette import Face
from game.client.widgets.ui import Detail, Ui
from game.engine import Card, Suit, View
from game.engine.cards import RANK_TEXT
from game.text.names import Names
from game.text.narration import suits_aloud
from game.text.tracking import cards_by_suit, cards_gone, shown_voids, void_words

_ROW, _EDGE = 17.0, 5.0


def cards_out_height(zoom: float) -> float:
    """The height that `draw_cards_out` needs."""
    return ((len(Suit) + 1) * _ROW + _EDGE) * zoom


def _rank(card: Card, suit: Suit) -> str:
    """A card in its suit's row. A deuce that plays as a spade carries its own suit's letter."""
    return RANK_TEXT[card.rank].title() + ("" if card.suit is suit else card.suit[0])


def draw_cards_out(ui: Ui, rect: Rect, zoom: float, view: View, names: Names) -> None:
    """Draw a row for each suit, with its ranks that are out and the players who have none of it."""
    out = set(view.rules.cards) - cards_gone(view).union(view.hand or ())
    voids = (
        f"{names[seat]} is {void_words(suits)}"
        for seat, suits in shown_voids(view).items()
        if suits and seat is not view.seat
    )
    with ui.spoken_as("\n".join((suits_aloud(view, out, "still out"), *voids)), detail=Detail.NEVER):
        _draw_rows(ui, rect, zoom, view, names)


def _draw_rows(ui: Ui, rect: Rect, zoom: float, view: View, names: Names) -> None:
    ui.box(rect, p.WELL, 8)
    heading, *rows = rect.inset(8 * zoom, _EDGE * zoom / 2).rows(len(Suit) + 1, 0)
    seen, voids = cards_gone(view).union(view.hand or ()), shown_voids(view)
    lacking = {suit: [names[seat] for seat in voids if seat is not view.seat and suit in voids[seat]] for suit in Suit}
    ui.text("Still out", heading.x, heading.cy, 11 * zoom, p.GOLD)
    if any(lacking.values()):
        ui.text("Has none", heading.right, heading.cy, 11 * zoom, p.GOLD, align="right")
    for row, (suit, cards) in zip(rows, cards_by_suit(view).items(), strict=True):
        red = suit in (Suit.HEARTS, Suit.DIAMONDS)
        ui.icon(suit[:-1], row.x + 6 * zoom, row.cy, 14 * zoom, p.BAD if red else p.IVORY)
        ranks, room = [_rank(card, suit) for card in cards if card not in seen], row.w - 19 * zoom
        roomy = ui.measure("  ".join(ranks), 13 * zoom) < room * (0.6 if lacking[suit] else 1)
        out, size = ("  ".join(ranks), 13 * zoom) if roomy else (" ".join(ranks), 11 * zoom)
        room -= ui.text(out or "none", row.x + 19 * zoom, row.cy, size, p.IVORY if out else p.FAINT) + 8
        if out and lacking[suit]:
            who = ", ".join(lacking[suit])
            ui.text(who, row.right, row.cy, 11 * zoom, p.MUTED, Face.REGULAR, "right", fit=room, typed=True)
