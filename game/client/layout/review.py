"""Where a review puts four open hands, the trick, the coach's notes and the timeline."""

from __future__ import annotations

import math
from typing import NamedTuple

from game.client.layout.fan import Slot
from game.client.layout.metrics import SMALLEST, TOUCH, Metrics, Point, Rect
from game.client.layout.table import CARD_ASPECT, MARGIN, PLATE_HEIGHT, Side
from game.engine.trick import TRICKS_IN_A_HAND

STRIP = 0.335  # of a card's width, which shows its whole index


class OpenPlace(NamedTuple):
    """Where a review draws one seat's open hand, its plate and its card in the trick."""

    hand: Point
    plate: Rect
    trick: Point


class ReviewLayout(NamedTuple):
    """Where everything on the review screen goes."""

    zoom: float  # 1 on the smallest phone
    card: float
    trick_card: float
    places: dict[Side, OpenPlace]
    centre: Point
    note: Rect
    par: Rect
    bar: Rect


def lay_out_review(metrics: Metrics) -> ReviewLayout:
    """Work out the review's layout for a window."""
    return _stacked(metrics.safe) if metrics.portrait else _wide(metrics.safe)


def _reach(card: float) -> float:
    """Half the width of a full open hand."""
    return card * (1 + STRIP * (TRICKS_IN_A_HAND - 1)) / 2


def _wide(safe: Rect) -> ReviewLayout:
    """The side hands flank the trick, and the notes flank the player's hand."""
    zoom = min(safe.w / SMALLEST[0], safe.h / SMALLEST[1], 1.25)
    # Spare height goes between the rows, up to a point, and the rest above them.
    spare = min(safe.h - SMALLEST[1] * zoom, 170.0)
    top = safe.y + (safe.h - SMALLEST[1] * zoom - spare) * 0.55
    card, trick_card = 50.5 * zoom, 52 * zoom + spare * 0.06
    height, reach = card * CARD_ASPECT, _reach(card)
    bar = Rect(safe.x + MARGIN, safe.bottom - TOUCH - 6 - spare * 0.04, safe.w - 2 * MARGIN, TOUCH)
    north_y, south_y = top + 8 + height / 2 + spare * 0.1, bar.y - 8 - height / 2 - spare * 0.1
    # The trick sits high, so that a card raised in the player's hand stays clear of it.
    cx, cy = safe.cx, (north_y + south_y) / 2 - 8
    note_w, note_h = min(safe.w / 2 - reach - 2 * MARGIN - 2, 330), 124 * zoom
    note = Rect(bar.x, bar.y - 6 - note_h, note_w, note_h)
    side_y, side_x = min(cy - 8, note.y - 7 - height / 2 - spare * 0.1), safe.w / 2 - MARGIN - 4 - reach
    across, down, plate_w = trick_card * 1.14, trick_card * 0.66, 150 * zoom

    def beside(toward: int) -> OpenPlace:
        x = cx + toward * side_x
        plate = Rect.around(x, side_y - height / 2 - 8 - PLATE_HEIGHT / 2, plate_w, PLATE_HEIGHT)
        return OpenPlace(Point(x, side_y), plate, Point(cx + toward * across, cy))

    own_y = south_y - height / 2 - 11 - spare * 0.06 - PLATE_HEIGHT
    own_plate = Rect(cx - reach, own_y, reach - trick_card / 2 - 5, PLATE_HEIGHT)
    top_plate = Rect(cx + reach + 14, north_y - height / 2, plate_w, PLATE_HEIGHT)
    places = {
        Side.BOTTOM: OpenPlace(Point(cx, south_y), own_plate, Point(cx, cy + down)),
        Side.LEFT: beside(-1),
        Side.TOP: OpenPlace(Point(cx, north_y), top_plate, Point(cx, cy - down)),
        Side.RIGHT: beside(1),
    }
    return ReviewLayout(zoom, card, trick_card, places, Point(cx, cy), note, note._replace(x=bar.right - note_w), bar)


def _stacked(safe: Rect) -> ReviewLayout:
    """Rows: the partner's hand, the side hands, the trick, the player's hand, and the notes."""
    spare = safe.h - 800
    zoom, card, trick_card = 1.2, min(62 + spare * 0.04, 72), min(72 + spare * 0.08, 112)
    height, reach, plate_w = card * CARD_ASPECT, _reach(card), 160
    bar = Rect(safe.x + MARGIN, safe.bottom - TOUCH - 10, safe.w - 2 * MARGIN, TOUCH)
    note, par = Rect(bar.x, bar.y - 8 - 112 * zoom, bar.w, 112 * zoom).columns(2, 8)
    north_y, south_y = safe.y + 78 + height / 2 + spare * 0.3, note.y - 18 - height / 2 - spare * 0.08
    across, down = trick_card * 1.14, trick_card * 0.66
    # The trick is high enough that a card raised in the player's hand stays clear of it.
    cx, cy = safe.cx, south_y - height / 2 - 22 - spare * 0.1 - down - trick_card * CARD_ASPECT / 2
    side_y = cy - trick_card * CARD_ASPECT / 2 - 22 - min(spare * 0.25, 70 + spare * 0.06) - height / 2

    def beside(toward: int) -> OpenPlace:
        x = cx + toward * (safe.w / 2 - MARGIN - 6 - reach)
        plate = Rect.around(x + toward * 30, side_y - height / 2 - 8 - PLATE_HEIGHT / 2, plate_w, PLATE_HEIGHT)
        return OpenPlace(Point(x, side_y), plate, Point(cx + toward * across, cy))

    own_plate = Rect(cx - reach - 14 - 130, south_y - PLATE_HEIGHT / 2, 130, PLATE_HEIGHT)
    top_plate = Rect.around(cx, north_y - height / 2 - 8 - PLATE_HEIGHT / 2, plate_w, PLATE_HEIGHT)
    places = {
        Side.BOTTOM: OpenPlace(Point(cx, south_y), own_plate, Point(cx, cy + down)),
        Side.LEFT: beside(-1),
        Side.TOP: OpenPlace(Point(cx, north_y), top_plate, Point(cx, cy - down)),
        Side.RIGHT: beside(1),
    }
    return ReviewLayout(zoom, card, trick_card, places, Point(cx, cy), note, par, bar)


def open_hand(layout: ReviewLayout, side: Side, count: int) -> list[Slot]:
    """A shallow arc, which opens out as the hand shrinks but never grows wider than a full one."""
    x, y = layout.places[side].hand
    step = layout.card * min(0.56, STRIP * (TRICKS_IN_A_HAND - 1) / max(1, count - 1))
    radius = 36 * layout.card
    offsets = ((n - (count - 1) / 2) * step for n in range(count))
    return [Slot(x + dx, y + dx * dx / (2 * radius) - 1, math.degrees(dx / radius)) for dx in offsets]
