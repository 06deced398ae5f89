"""The player's hand: its order, and its arc."""

from __future__ import annotations

import math
from collections.abc import Iterable
from typing import NamedTuple

from game.client.layout.metrics import Point
from game.client.layout.table import CARD_ASPECT, FAN_MARGINS, TableLayout
from game.engine import Card, Rules
from game.profile.settings import Settings
from game.text.hand_order import hand_order

RAISE = 10.0
SINK = 11.0  # a card that may not be played sits this much lower, so that its shade is not all that tells
# How far the first, second and further neighbours of a touched card give way, in card widths.
_GIVE_RIGHT = (0.26, 0.36, 0.40)
_GIVE_LEFT = (0.08, 0.13, 0.16)


class Slot(NamedTuple):
    """A card's centre, and its clockwise lean in degrees."""

    x: float
    y: float
    angle: float


def order_hand(rules: Rules, cards: Iterable[Card], settings: Settings) -> list[Card]:
    """Sort a hand as the player likes."""
    high_first, spades_left = settings.sort_order == "high_first", settings.spades_side == "left"
    return hand_order(rules, cards, high_first=high_first, spades_left=spades_left)


def fan_step(layout: TableLayout, count: int) -> float:
    """The width of each card's visible strip."""
    width = layout.hand_card
    return min(width * 0.66, (layout.metrics.safe.w - 2.0 * width - FAN_MARGINS) / max(1, count - 1))


def fan(layout: TableLayout, count: int, touched: int | None = None) -> list[Slot]:
    """The arc, opened around the card `touched`. That card does not move, so it stays under the finger."""
    width, step = layout.hand_card, fan_step(layout, count)
    radius = 22 * width
    slots = []
    for n in range(count):
        dx = (n - (count - 1) / 2) * step
        if touched is not None and n != touched:
            give = (_GIVE_RIGHT if n > touched else _GIVE_LEFT)[min(abs(n - touched), 3) - 1]
            dx += math.copysign(give * width, n - touched)
        y = layout.hand_top + width * CARD_ASPECT / 2 + dx * dx / (2 * radius)
        slots.append(Slot(layout.centre.x + dx, y, math.degrees(dx / radius)))
    return slots


def point_on(slot: Slot, right: float, down: float) -> Point:
    """A point given along a card's own axes, from its centre."""
    sin, cos = math.sin(math.radians(slot.angle)), math.cos(math.radians(slot.angle))
    return Point(slot.x + right * cos - down * sin, slot.y + right * sin + down * cos)


def touch_point(layout: TableLayout, count: int, index: int) -> Point:
    """The middle of a card's visible strip, at the height of its index."""
    width = layout.hand_card
    return point_on(fan(layout, count)[index], (fan_step(layout, count) - width) / 2, 36 - width * CARD_ASPECT / 2)
