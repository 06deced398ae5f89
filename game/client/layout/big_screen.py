"""The table's layout for those who hold no cards: all four seats alike, large enough to read across a room."""

from __future__ import annotations

from game.client.layout.metrics import SMALLEST, Metrics, Point, Rect
from game.client.layout.table import MARGIN, PLATE_HEIGHT, Place, Side, TableLayout

_PLATE_WIDTH = 112
_MOST_HEIGHT = 640  # a taller window has its spare height above and below the table


def _fewest_dp(metrics: Metrics) -> Metrics:
    """The same window with the largest dp at which every page still fits."""
    factor = min(metrics.safe.w / SMALLEST[0], metrics.safe.h / SMALLEST[1])
    safe = Rect(*(side / factor for side in metrics.safe))
    return Metrics(metrics.width / factor, metrics.height / factor, metrics.scale * factor, safe, metrics.large_type)


def lay_out_big_screen(window: Metrics) -> TableLayout:
    """Work out the layout for a window that shows no hand."""
    metrics = _fewest_dp(window)
    safe = metrics.safe
    area = Rect.around(safe.cx, safe.cy, safe.w, min(safe.h, _MOST_HEIGHT))
    room = min(1.5, (area.h - SMALLEST[1]) / 90)  # 0 on the smallest phone, and 1 at 16:9
    avatar, small, zoom = 56 + 16 * room, 32 + 3 * room, 1.15 + 0.15 * room
    edge = MARGIN + 5 * room + avatar / 2
    plate_w, plate_h = _PLATE_WIDTH * zoom, PLATE_HEIGHT * zoom
    trick_card = 80 + 18 * room
    across, down = trick_card * 1.14, trick_card * 0.63
    cx, cy = area.centre

    def beside(x: float, inward: int) -> Place:
        y = cy - plate_h / 2
        plate = Rect.around(x, y + avatar / 2 + 5 + plate_h / 2, plate_w, plate_h)
        cards = Point(x + inward * (avatar / 2 + small * 1.15), y - 10)
        return Place(Point(x, y), plate, cards, Point(cx - inward * across, cy))

    def opposite(y: float, inward: int) -> Place:
        plate = Rect(cx + avatar / 2 + 10, y - plate_h / 2, plate_w, plate_h)
        cards = Point(cx - avatar / 2 - small * 1.95, y + inward * (6 + 12 * room))
        return Place(Point(cx, y), plate, cards, Point(cx, cy - inward * down))

    inset = MARGIN + 4 + plate_w / 2
    places = {
        Side.BOTTOM: opposite(area.bottom - edge, -1),
        Side.LEFT: beside(area.x + inset, 1),
        Side.TOP: opposite(area.y + edge, 1),
        Side.RIGHT: beside(area.right - inset, -1),
    }
    near = area.bottom - edge - avatar / 2
    middle = Rect.around(cx, cy, area.w, 2 * (near - cy))
    return TableLayout(
        metrics, places, area.centre, middle, avatar, small, trick_card, 88, near + 10, near, four_faces=True, zoom=zoom
    )
