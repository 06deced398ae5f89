"""The card table as a page shows it, from above: padded rail, walnut, brass and felt."""

from __future__ import annotations

from math import cos, radians, sin

from game.client.layout.metrics import Rect
from game.client.widgets import palette as p
from game.client.widgets.ui import Ui

_LEATHER, _LEATHER_DEEP, _SHEEN = (112, 40, 34, 255), (54, 16, 15, 255), (226, 128, 104, 26)
_WALNUT, _WALNUT_DEEP = (124, 76, 38, 255), (70, 40, 20, 255)
_LAMP = (90, 200, 120, 70)


def small_table(ui: Ui, oval: Rect) -> None:
    """Draw the table from above, filling an oval."""
    rail, whole = oval.h * 0.06, oval.h
    ui.glow(oval.moved(0, 7), whole, 26, (0, 0, 0, 190))
    ui.box(oval, _LEATHER, whole, to=_LEATHER_DEEP)
    for share in (0.12, 0.24, 0.36):
        ui.outline(oval.inset(rail * share), _SHEEN, whole, rail * (0.9 - 2 * share))
    _seams(ui, oval, rail)
    wood = oval.inset(rail)
    ui.box(wood, _WALNUT_DEEP, whole, to=_WALNUT)
    ui.outline(wood, p.GOLD_DEEP, whole)
    felt = wood.inset(rail * 0.65)
    ui.box(felt, p.FELT_DEEP, whole)
    if not ui.high_contrast:
        ui.glow(felt.inset(14), whole, 26, p.FELT)
        ui.glow(felt.inset(felt.h * 0.3), whole, felt.h * 0.34, _LAMP)
    ui.outline(felt, p.GOLD_DEEP, whole)
    ui.outline(felt.inset(felt.h * 0.15), p.HAIRLINE, whole)


def _seams(ui: Ui, oval: Rect, rail: float) -> None:
    radius = oval.h / 2
    for toward in (-1, 1):
        x = oval.cx + toward * (oval.w / 2 - radius)
        for angle in map(radians, (-66, -36, 36, 66)):
            ends = [(x + toward * cos(angle) * r, oval.cy + sin(angle) * r) for r in (radius - rail, radius)]
            ui.line(ends, p.SHADOW, 1.5)
