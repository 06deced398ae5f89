"""Where the box that holds a hint goes, and the size of its type."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

from game.client.layout.books import book_row
from game.client.layout.fan import RAISE
from game.client.layout.metrics import Rect
from game.client.layout.table import CARD_ASPECT, MARGIN, Side, TableLayout
from game.engine import Phase

# The width and height of the hint's words, in type of a size and wrapped to a width.
Extent = Callable[[int, float], tuple[float, float]]

PAD = 9
_PADDING = 0.6  # above and below the words together, in heights of their type
_GAP = 2  # the least between the box and anything else
_LINE_WIDTHS = (660, 740, 820, 900, 980, 480)  # in the order tried; the last fits between the side seats
_WIDEST_COVERING = 860
_MARKS = 26  # the height over the hand of a raised card, with the arrow or tick on it


class HintBox(NamedTuple):
    """The box, the room for the words in it, and the size of their type."""

    rect: Rect
    words: Rect
    size: int


def place_hint(
    layout: TableLayout, phase: Phase, extent: Extent, larger: Callable[[int], float], taken: Sequence[Rect] = ()
) -> HintBox:
    """A box clear of all that is on the table and of `taken`, or where there is no room, one that hides little.

    `larger` gives what the setting for larger type makes of a size.
    """
    extent = cache(extent)
    covering = _covering(layout, phase, extent, larger)
    if _is_small(layout):
        sizes = range(covering.size, covering.size - 1, -1)
    else:
        sizes = range(round(larger(16)), min(covering.size, 16 if layout.metrics.large_type else 14) - 1, -1)
    return next(_clear_boxes(layout, phase, extent, sizes, [*_on_the_table(layout, phase), *taken]), covering)


def _is_small(layout: TableLayout) -> bool:
    return layout.middle.h < 230


def _margins(layout: TableLayout) -> float:
    """The width of a box beside its words, which holds the icon too."""
    return 2 * PAD + (21 if _is_small(layout) else 24)


def _box(layout: TableLayout, rect: Rect, room: float, size: int) -> HintBox:
    return HintBox(rect, Rect(rect.x + _margins(layout) - PAD, rect.y, room, rect.h), size)


def _on_the_table(layout: TableLayout, phase: Phase) -> Iterator[Rect]:
    """The plates, the other seats, and after the bids the books and the trick. The player's card is not yet in it."""
    for side, place in layout.places.items():
        if phase is not Phase.BIDDING:
            yield book_row(layout, side).rect
        if side is Side.BOTTOM:
            yield place.plate._replace(w=place.plate.w + 24)  # with the dealer's button
            continue
        yield place.plate
        yield Rect.around(*place.avatar, layout.avatar_size, layout.avatar_size)
        yield Rect.around(*place.cards, layout.small_card * 2, layout.small_card * (2 if side is Side.TOP else 2.6))
        if phase is Phase.PLAYING:  # a card on the felt is foreshortened, and lies a little askew
            yield Rect.around(*place.trick, layout.trick_card * 1.15, layout.trick_card * CARD_ASPECT * 0.92)


def _clear_boxes(
    layout: TableLayout, phase: Phase, extent: Extent, sizes: range, taken: Sequence[Rect]
) -> Iterator[HintBox]:
    """The boxes that cover nothing, best first: near the hand, then in large type, then centred."""
    safe, margins = layout.metrics.safe, _margins(layout)
    over_hand = _GAP if phase is Phase.BIDDING else RAISE + 1 if _is_small(layout) else _MARKS
    ceilings = [layout.centre.y] if phase is Phase.PLAYING else [layout.centre.y, layout.middle.y]
    books = book_row(layout, Side.BOTTOM).rect
    lefts = (safe.x + MARGIN, books.x, books.right + 2 * _GAP)
    for ceiling, size, left, line in product(ceilings, sizes, lefts, _LINE_WIDTHS):
        room = min(line, safe.right - MARGIN - left - margins)
        width, height = extent(size, room)
        width, height = width + margins, height + size * _PADDING
        column = Rect(max(safe.cx - width / 2, left), ceiling, width, layout.hand_top - over_hand - ceiling)
        if rect := _lowest_gap(column, height, taken):
            yield _box(layout, rect, room, size)


def _lowest_gap(column: Rect, height: float, taken: Sequence[Rect]) -> Rect | None:
    """The lowest free part of a column that is so high, lifted a little off what is under it if there is room."""
    blocks = [block for rect in taken if (block := rect.inset(-_GAP)).overlaps(column)]
    for floor in sorted({column.bottom, *(block.y for block in blocks)}, reverse=True):
        spare = floor - height - max([column.y, *(block.bottom for block in blocks if block.y < floor)])
        if spare >= 0:
            return Rect(column.x, floor - height - min(spare / 2, MARGIN), column.w, height)
    return None


def _covering(layout: TableLayout, phase: Phase, extent: Extent, larger: Callable[[int], float]) -> HintBox:
    """A box that leaves the corners of the cards in view, in the hand and in the trick."""
    safe, small, margins = layout.metrics.safe, _is_small(layout), _margins(layout)
    low = phase is not Phase.PLAYING  # a panel is above the hand, so the words lie across the hand's foot
    usual, side = 13 if small else 14 if low else 16, layout.places[Side.BOTTOM].plate.right - safe.x + 6
    # On a phone a third line would hide the foot of the trick, so long words run on to the right of the centre.
    left, right = (MARGIN, MARGIN) if low else (side, MARGIN if small else side)
    room = min(safe.w - left - right - margins, _WIDEST_COVERING)
    tallest = 0 if low else layout.hand_top - layout.centre.y - 48
    size = next((n for n in range(round(larger(usual)), usual, -1) if extent(n, room)[1] <= tallest), usual)
    width, height = extent(size, room)
    width, height = width + margins, height + (4 if low else size * _PADDING)
    bottom = safe.bottom - 2 if low else layout.hand_top - (RAISE + 1 if small else _MARKS)
    return _box(layout, Rect(max(safe.cx - width / 2, safe.x + left), bottom - height, width, height), room, size)
