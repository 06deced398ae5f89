"""Where each seat's books lie: in a row that starts at its plate."""

from __future__ import annotations

from typing import NamedTuple

from game.client.layout.metrics import TOUCH, Point, Rect
from game.client.layout.table import CARD_ASPECT, Side, TableLayout

_STEP = 0.95  # from one book to the next, in their widths, until the row is full


class BookRow(NamedTuple):
    """The room for one seat's books, the way that the row grows (1 is rightward), and a book's width."""

    rect: Rect
    direction: int
    book: float

    def place(self, along: float, length: float) -> Point:
        """The middle of a book so many steps along a row of `length` steps. A long row closes up to fit."""
        end = self.book * CARD_ASPECT / 2
        step = min(self.book * _STEP, (self.rect.w - 2 * end) / max(1, length))
        start = self.rect.x if self.direction > 0 else self.rect.right
        return Point(start + self.direction * (end + along * step), self.rect.cy)


def book_row(layout: TableLayout, side: Side) -> BookRow:
    """Where a seat's books lie, clear of the trick and its tags."""
    place, book = layout.places[side], min(layout.trick_card * 0.31, layout.metrics.safe.w / 29)
    plate, height, cx = place.plate, book * CARD_ASPECT * 0.86, layout.centre.x
    if layout.holds_hand(side):
        left, right = plate.right + 28, cx - layout.trick_card * 0.5 - 36  # past the dealer's button
        return BookRow(Rect(left, plate.cy - height / 2, right - left, height), 1, book)
    if side in (Side.TOP, Side.BOTTOM):
        left, gap = cx + layout.trick_card * 0.5 + 10, 5 + (layout.avatar_size - 52) * 0.62
        y = plate.bottom + gap if side is Side.TOP else plate.y - gap - height
        return BookRow(Rect(left, y, book * 6.6, height), 1, book)
    # Worked out as distances from the middle, since the two sides mirror each other.
    outer, inner = abs(plate.cx - cx) + plate.w / 2, abs(place.trick.x - cx) + layout.trick_card * 0.6 + 6
    if layout.four_faces or layout.places[Side.BOTTOM].plate.y - plate.bottom > 3 * height:
        outer, y = outer - plate.w * (0.45 if layout.four_faces else 0.15), plate.bottom + 7
    else:
        outer, y = outer - plate.w - 2, plate.cy + 2
    width = min(outer - inner, book * 9)
    direction = 1 if side is Side.LEFT else -1
    return BookRow(Rect(cx - outer if direction > 0 else cx + outer - width, y, width, height), direction, book)


def touch_area(layout: TableLayout, side: Side, book: Point) -> Rect:
    """The touch target round a book, which stays off the hand and the toolbar."""
    rect, safe = Rect.around(*book, TOUCH, TOUCH), layout.metrics.safe
    lowest = layout.hand_top - TOUCH - 2 if layout.holds_hand(side) else safe.bottom
    return rect._replace(y=max(safe.y + TOUCH + 10, min(rect.y, lowest)))
