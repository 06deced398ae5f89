"""Where a position under study puts four hands, the trick, the coach's note and the bar of steps."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import NamedTuple

from game.client.layout.fan import Slot, fan_step
from game.client.layout.metrics import SMALLEST, TOUCH, Metrics, Point, Rect
from game.client.layout.table import CARD_ASPECT, MARGIN, PLATE_HEIGHT, Place, Side, TableLayout, lay_out
from game.engine.trick import TRICKS_IN_A_HAND

STRIP = 0.335  # of a card's width, which shows its whole index
LONGEST_ROW = 8  # cards, in a hand at the side
_ROW_DROP = 0.62  # of a card's width, which shows the index of the row behind
_SMALLEST_TABLE = (528, 348)


class PositionLayout(NamedTuple):
    """Where everything goes. In `table`, a place's `cards` is the middle of its open hand, or of its first row."""

    table: TableLayout  # its `small_card` is one in another player's open hand
    held: TableLayout  # the game's own, for the large hand that is chosen from
    own_card: float  # in the player's open hand
    zoom: float  # of the note's type; 1 on the smallest phone
    note: Rect
    score: Rect
    bar: Rect


def lay_out_position(metrics: Metrics, *, choosing: bool = False) -> PositionLayout:
    """Work out the layout for a window. While the player is `choosing`, their hand takes the whole bottom edge."""
    safe, usual = metrics.safe, lay_out(metrics)
    room = safe.inset(MARGIN, 6)
    if metrics.portrait:
        zoom = 1.2
        note = room._replace(h=204)
        area = Rect(room.x, note.bottom + 12, room.w, room.bottom - note.bottom - 12)
    else:
        zoom = min(safe.w / SMALLEST[0], safe.h / SMALLEST[1], 1.2)
        note = Rect(room.right - 248 * zoom, room.y, 248 * zoom, min(room.h, 560))
        area = room._replace(w=room.w - note.w - MARGIN)
        if choosing:
            note = note._replace(h=min(note.h, usual.hand_top - 14 - note.y))
    scale = min(area.w / _SMALLEST_TABLE[0], area.h / _SMALLEST_TABLE[1], 1.45)
    spare = min(area.h - _SMALLEST_TABLE[1] * scale, 320)
    bar_h = min(TOUCH * scale + spare * 0.2, 96)
    bar = Rect(area.x, area.bottom - bar_h, area.w, bar_h)
    card, own_card, trick_card = 44 * scale, 50 * scale + min(spare * 0.06, 8), 46 * scale + min(spare * 0.09, 14)
    north = Point(area.cx, area.y + card * CARD_ASPECT / 2 + max(0.0, spare - 60) * 0.22)
    south = Point(area.cx, bar.y - 7 - own_card * CARD_ASPECT / 2 - spare * 0.04)
    centre = Point(area.cx, (north.y + south.y) / 2 - 8 * scale)
    if choosing:
        trick_card = max(trick_card, 61 * min(scale, 1.25))
    across, down, face = trick_card * 1.14, trick_card * 0.66, 32 * scale

    def place(left: float, y: float, width: float, cards: Point, trick: Point) -> Place:
        plate = Rect(left + face + 2, y - PLATE_HEIGHT / 2, width - face - 2, PLATE_HEIGHT)
        return Place(Point(left + face / 2, y), plate, cards, trick)

    def beside(toward: int) -> Place:
        width = _width(card, LONGEST_ROW)
        cards = Point(area.cx + toward * (area.w - width) / 2, centre.y - 2 * scale)
        y = cards.y - card * CARD_ASPECT / 2 - 5 - face / 2
        return place(cards.x - 68 * scale, y, 136 * scale, cards, Point(centre.x + toward * across, centre.y))

    reach, own_reach = _width(card, TRICKS_IN_A_HAND) / 2, _width(own_card, TRICKS_IN_A_HAND) / 2
    own_y = usual.hand_top - 10 - face / 2 if choosing else south.y + 8
    own_w = min(136 * scale, area.w / 2 - own_reach - 6)
    places = {
        Side.BOTTOM: place(area.x, own_y, own_w, south, Point(centre.x, centre.y + down)),
        Side.LEFT: beside(-1),
        Side.TOP: place(north.x + reach + 9, north.y - 8, 136 * scale, north, Point(centre.x, centre.y - down)),
        Side.RIGHT: beside(1),
    }
    table = usual._replace(
        places=places,
        centre=centre,
        middle=Rect(area.x, centre.y, area.w, usual.hand_top - 6 - centre.y),
        avatar_size=face,
        small_card=card,
        trick_card=trick_card,
    )
    score = Rect(area.x, area.y, min(area.w / 2 - reach - 6, 146 * zoom), 62 * zoom)
    return PositionLayout(table, usual, own_card, zoom, note, score, bar)


def held_hand(layout: PositionLayout, count: int) -> TableLayout:
    """The layout for `fan` of a hand that is chosen from, which lies as nearly under the trick as its width allows."""
    held = layout.held
    reach = (fan_step(held, count) * (count - 1) + held.hand_card * 1.4) / 2
    x = max(layout.table.centre.x, min(held.centre.x, held.metrics.safe.x + MARGIN + reach))
    return held._replace(centre=held.centre._replace(x=x))


def _width(card: float, count: int) -> float:
    return card * (1 + STRIP * (count - 1))


def _row(middle: Point, card: float, count: int, most: int, widest_step: float) -> list[Slot]:
    """A shallow arc, which opens out as it shrinks but never grows wider than one of `most` cards."""
    step = card * min(widest_step, STRIP * (most - 1) / max(1, count - 1))
    radius = 36 * card
    offsets = ((n - (count - 1) / 2) * step for n in range(count))
    return [Slot(middle.x + dx, middle.y + dx * dx / (2 * radius) - 1, math.degrees(dx / radius)) for dx in offsets]


def open_hand(layout: PositionLayout, side: Side, rows: Sequence[int]) -> list[Slot]:
    """The places of a face-up hand with so many cards in each row. Only the side seats need a second row."""
    middle, card = layout.table.places[side].cards, layout.table.small_card
    if side in (Side.BOTTOM, Side.TOP):
        return _row(middle, layout.own_card if side is Side.BOTTOM else card, sum(rows), TRICKS_IN_A_HAND, 0.56)
    return [
        slot
        for n, count in enumerate(filter(None, rows))
        for slot in _row(middle._replace(y=middle.y + n * card * _ROW_DROP), card, count, LONGEST_ROW, 0.46)
    ]


def closed_hand(layout: PositionLayout, side: Side, count: int) -> tuple[float, list[Slot]]:
    """The width and places of the cards of a face-down hand, which is small and tight."""
    (x, y), card = layout.table.places[side].cards, layout.table.small_card
    middle = Point(x, y - card * 0.24 if side in (Side.LEFT, Side.RIGHT) else y)
    return card * 0.66, _row(middle, card * 0.66, count, TRICKS_IN_A_HAND, 0.2)
