"""Cards laid out for show: the deck in a ring for a win, a Boston's books, and the title's fans."""

from __future__ import annotations

import math
from collections.abc import Sequence

from game.client.scene.camera import Camera, Pose
from game.client.scene.piles import LIFTED, Piles
from game.client.scene.sprite import Sprite
from game.engine import Card


def spread_deck(piles: Piles, camera: Camera, seconds: float) -> None:
    """Throw the whole deck face up into a ring."""
    layout, cards = piles.layout, piles.rules.cards
    safe, width = layout.metrics.safe, layout.trick_card * 0.9
    piles.clear()
    for n, card in enumerate(reversed(cards)):
        sprite, share = piles.take(card), n / (len(cards) - 1)
        angle = math.radians(-128 + 256 * share)
        x = safe.cx + math.sin(angle) * min(safe.w * 0.39, 400)
        y = safe.cy + 12 - math.cos(angle) * min(safe.h * 0.34, 190 + 110 * layout.metrics.tallness)
        sprite.order = n
        sprite.move(camera.lying(*safe.centre, width, face_up=False), 0)
        sprite.move(camera.lying(x, y, width, math.degrees(angle), face_up=True), seconds * (0.4 + share), arc=2.0)


def fan_out(
    piles: Piles,
    camera: Camera,
    cards: Sequence[Card | None],
    at: tuple[float, float],
    width: float,
    lean: float,
    seconds: float,
) -> None:
    """Open a squared pile into a fan on the felt. A card that is None lies face down."""
    reach = width * 1.25

    def pose(degrees: float, card: Card | None) -> Pose:
        angle = math.radians(degrees)
        x, y = at[0] + math.sin(angle) * reach, at[1] + (1 - math.cos(angle)) * reach * 0.82
        return camera.lying(x, y, width, degrees, face_up=card is not None)

    for n, card in enumerate(cards):
        sprite = piles.take(card)
        sprite.order, sprite.in_trick = n, True
        sprite.move(pose(lean - 7 * (len(cards) - 1), card), 0)
        sprite.move(pose(lean + 14 * (n - (len(cards) - 1) / 2), card), seconds)


def parade_books(
    piles: Piles, camera: Camera, books: Sequence[Sprite], at: tuple[float, float], size: float, seconds: float
) -> None:
    """Throw books up from their rows, one after another, into a fan that is held over the table."""
    for n, book in enumerate(books):
        along = n - (len(books) - 1) / 2
        angle = math.radians(along * 9)
        x, y = at[0] + math.sin(angle) * 150 * size, at[1] + (0.84 - math.cos(angle)) * 110 * size
        book.order, book.is_book = LIFTED + n, False
        piles.name(book, None)
        book.move(camera.held(x, y, 48 * size, along * 9, face_up=False), seconds * (0.45 + 0.55 * n / len(books)))
