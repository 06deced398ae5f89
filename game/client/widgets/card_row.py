"""Flat pictures of cards, for menus."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from panda3d.core import Texture

from game.client.layout.metrics import Rect
from game.client.layout.table import CARD_ASPECT
from game.client.widgets import palette as p
from game.client.widgets.canvas import Canvas


def card_row(
    canvas: Canvas, faces: Texture, cells: Sequence[int], room: Rect, *, raised: Collection[int] = (), gap: float = 8
) -> list[Rect]:
    """Draw cards as tall as `room`, overlapping if they must, and return their places.

    `raised` ones have gold edges.
    """
    width = room.h / CARD_ASPECT
    step = min(width + gap, (room.w - width) / max(1, len(cells) - 1))
    left = room.cx - (width + step * (len(cells) - 1)) / 2
    rects = [Rect(left + n * step, room.y - 10 * (n in raised), width, room.h) for n in range(len(cells))]
    for n, (cell, rect) in enumerate(zip(cells, rects, strict=True)):
        canvas.glow(rect.moved(-1, 2), width * 0.075, 6)
        if n in raised:
            canvas.box(rect.inset(-2.5), p.GOLD, width * 0.075 + 2.5)
        canvas.card(faces, cell, rect)
    return rects
