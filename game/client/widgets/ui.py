"""What a screen draws with: a canvas that also collects touch targets, in parts that fade in when they are new."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from panda3d.core import GeomNode

from game.client.layout.metrics import Metrics, Point, Rect
from game.client.widgets.canvas import Canvas
from game.client.widgets.glyphs import GlyphSheet


class Target(NamedTuple):
    """Something to touch. Its name is the same each time that the screen is drawn."""

    name: str
    rect: Rect
    action: Callable[[], object] | None = None
    drag: Callable[[Point], None] | None = None  # follows a finger that is down
    nudge: Callable[[int], None] | None = None  # takes the left and right keys
    default: bool = False  # has the keyboard's focus until it is moved
    enabled: bool = True  # a disabled target may still have an action, to say why it is off
    keys_only: bool = False  # touches pass through to the screen


class Ui(Canvas):
    def __init__(self, sheet: GlyphSheet, metrics: Metrics, pressed: str | None, focused: str | None) -> None:
        super().__init__(sheet, metrics.scale)
        self.screen, self.safe = metrics.screen, metrics.safe
        self.pressed, self.focused = pressed, focused
        self.targets: list[Target] = []
        self.parts: dict[str, GeomNode] = {}
        self._part = ""

    def part(self, name: str) -> None:
        """End the part being drawn, and begin another above it."""
        self.pour(self.parts.setdefault(self._part, GeomNode(self._part)))
        self._part = name
