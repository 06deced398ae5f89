"""Moving the keyboard's focus between rectangles."""

from __future__ import annotations

from collections.abc import Mapping

from game.client.layout.metrics import Rect

ARROWS = {"arrow_left": (-1, 0), "arrow_right": (1, 0), "arrow_up": (0, -1), "arrow_down": (0, 1)}


def next_focus(rects: Mapping[str, Rect], current: str, key: str) -> str:
    """Return the id that a key moves the focus to.

    Tab goes in order; an arrow goes to the nearest that way, and stays if there is none.
    """
    names = list(rects)
    if key not in ARROWS:
        return names[(names.index(current) + (-1 if key == "shift-tab" else 1)) % len(names)]
    (dx, dy), here = ARROWS[key], rects[current]

    def ahead(rect: Rect) -> float:
        return (rect.cx - here.cx) * dx + (rect.cy - here.cy) * dy

    def cost(name: str) -> tuple[float, float]:
        rect = rects[name]
        off_centre = abs((rect.cx - here.cx) * dy + (rect.cy - here.cy) * dx)
        gap = max(0.0, off_centre - ((rect.h + here.h) if dx else (rect.w + here.w)) / 2 + 8)
        return ahead(rect) + 6 * gap, off_centre

    clear = (here.w if dx else here.h) / 2
    return min((name for name in names if ahead(rects[name]) > clear), key=cost, default=current)
