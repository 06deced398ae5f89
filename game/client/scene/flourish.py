"""The whole deck spread in a ring round the table, for a win."""

from __future__ import annotations

import math

from game.client.scene.camera import Camera
from game.client.scene.piles import Piles


def spread_deck(piles: Piles, camera: Camera, seconds: float) -> None:
    layout, cards = piles.layout, piles.rules.cards
    safe, width = layout.metrics.safe, layout.trick_card * 0.9
    piles.clear()
    for n, card in enumerate(reversed(cards)):
        sprite, share = piles.take(card), n / (len(cards) - 1)
        angle = math.radians(-128 + 256 * share)
        x = safe.cx + math.sin(angle) * min(safe.w * 0.39, 400)
        y = safe.cy + 12 - math.cos(angle) * min(safe.h * 0.34, 190)
        sprite.order = n
        sprite.move(camera.lying(*safe.centre, width, face_up=False), 0)
        sprite.move(camera.lying(x, y, width, math.degrees(angle), face_up=True), seconds * (0.4 + share), arc=2.0)
