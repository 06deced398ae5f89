"""Where the seats, the trick and the hand go on a screen of a given size."""

from __future__ import annotations

from enum import IntEnum
from typing import NamedTuple

from game.client.layout.metrics import SMALLEST, TOUCH, Metrics, Point, Rect
from game.engine import Seat
from game.engine.trick import TRICKS_IN_A_HAND

CARD_ASPECT = 1.4
MARGIN = 8.0
PLATE_HEIGHT = 28.0
FAN_MARGINS = 60.0  # beside the hand, for it to open into


class Side(IntEnum):
    """A place on the screen, clockwise from the player."""

    BOTTOM = 0
    LEFT = 1
    TOP = 2
    RIGHT = 3


def side_of(seat: Seat, bottom: Seat) -> Side:
    """The place on the screen of a seat, when `bottom` is nearest the player."""
    return Side(bottom.clockwise().index(seat))


class Place(NamedTuple):
    """Where one seat's face, plate, cards and card in the trick go."""

    avatar: Point
    plate: Rect
    cards: Point
    trick: Point


class TableLayout(NamedTuple):
    """Where everything at the table goes, and how large its cards are."""

    metrics: Metrics
    places: dict[Side, Place]
    centre: Point
    middle: Rect  # the room for a panel: under the top seat, above the hand
    avatar_size: float
    small_card: float
    trick_card: float
    hand_card: float
    hand_top: float
    play_line: float
    four_faces: bool = False  # no hand is held, so the near seat is drawn as the others are
    zoom: float = 1.0  # how much larger than usual the plates, tags and bubbles are

    def holds_hand(self, side: Side) -> bool:
        """Whether a place has the player's hand, and so no face."""
        return side is Side.BOTTOM and not self.four_faces

    @property
    def slap_line(self) -> float:
        """The height, over the trick, above which a dragged winning trump is slapped down."""
        return max(self.centre.y - self.trick_card * 0.3, self.play_line - 170)

    @property
    def clear_of_the_trick(self) -> Point:
        """For a banner: between the trick and the hand where there is room, and else at the right."""
        if self.four_faces:
            return Point(self.centre.x, self.hand_top - 16)
        trick_bottom = self.places[Side.BOTTOM].trick.y + self.trick_card * CARD_ASPECT / 2
        if self.hand_top - trick_bottom > 60:
            return Point(self.centre.x, (trick_bottom + self.hand_top) / 2)
        return Point(self.metrics.safe.right - 150, self.hand_top - 30)


def offered_cards(layout: TableLayout, count: int) -> list[Rect]:
    """Where the cards that a partner has passed lie, until they are taken up."""
    (x, y), width = layout.centre, layout.trick_card
    return [
        Rect.around(x + (n - (count - 1) / 2) * width * 1.06, y - 36, width, width * CARD_ASPECT) for n in range(count)
    ]


def lay_out(metrics: Metrics) -> TableLayout:
    """Work out the table's layout for a window."""
    safe, tall = metrics.safe, metrics.tallness
    # 0 on the smallest phone; a desktop's spare room goes into larger cards and faces.
    room = max(0.0, min((safe.h - SMALLEST[1]) / 200, (safe.w - SMALLEST[0]) / 160 + 0.2, 1.25))
    room += (1.25 - room) * tall
    extra = min(max(0.0, safe.h - 900), 600)  # the height of a monitor on its side, beyond half of a screen's
    avatar, small = 52 + 22 * room + extra * 0.025, 34 + 12 * room + extra * 0.008
    hand_card = min(88 + 22 * room, (safe.w - FAN_MARGINS - (TRICKS_IN_A_HAND - 1) * TOUCH) / 2)
    # The bottom edge cuts the hand off, until there is height enough to show its cards whole.
    hand_top = safe.bottom - (100 + 36 * room + min(60 * tall, 44) + extra * 0.12)
    # A squarer screen has height to spare, which goes above the table as much as below it.
    top_y = safe.y + 6 + 8 * room + avatar / 2 + max(0.0, safe.h - 600) * (0.35 - 0.12 * tall)
    middle = Rect(safe.x, top_y + avatar / 2 + 8, safe.w, hand_top - top_y - avatar / 2 - 22)
    cx, cy = safe.cx, middle.cy + 20 * tall + extra * 0.1
    trick_card = 72 + 26 * room + 6 * tall + extra * 0.04
    across, down = trick_card * 1.16, trick_card * 0.63
    plate_w = 104 + 14 * room + 16 * metrics.large_type
    # A narrow table has no width for a seat beside the trick or a panel, so the side seats move up and panels down.
    side_x, side_y = (
        MARGIN + plate_w / 2 + (14 - 6 * tall) * room,
        cy - 26 - (trick_card * 0.7 + 50) * tall - extra * 0.08,
    )
    drop = max(0.0, min(150 * tall + extra * 0.1, middle.h - 300))
    middle = middle._replace(y=middle.y + drop, h=middle.h - drop)

    def beside(x: float, inward: int) -> Place:
        plate = Rect.around(x, side_y + avatar / 2 + 4 + PLATE_HEIGHT / 2, plate_w, PLATE_HEIGHT)
        cards = Point(x + inward * (plate_w / 2 + small * 0.98), side_y + 4)
        return Place(Point(x, side_y), plate, cards, Point(cx - inward * across, cy))

    own_plate = Rect(safe.x + side_x - plate_w / 2, hand_top - PLATE_HEIGHT - 6 - 24 * tall, plate_w, PLATE_HEIGHT)
    top_plate = Rect(cx + avatar / 2 + 8, top_y - PLATE_HEIGHT / 2, plate_w, PLATE_HEIGHT)
    top_cards = Point(cx - avatar / 2 - small * 1.95, top_y + 4 + 12 * room)
    places = {
        Side.BOTTOM: Place(Point(cx, safe.bottom + 30), own_plate, Point(cx, hand_top + 40), Point(cx, cy + down)),
        Side.LEFT: beside(safe.x + side_x, 1),
        Side.TOP: Place(Point(cx, top_y), top_plate, top_cards, Point(cx, cy - down)),
        Side.RIGHT: beside(safe.right - side_x, -1),
    }
    play_line = hand_top - 36 - 14 * room
    return TableLayout(
        metrics, places, Point(cx, cy), middle, avatar, small, trick_card, hand_card, hand_top, play_line
    )
