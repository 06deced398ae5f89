"""The bar under a position, with the buttons and keys that step back and on."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from game.client.input.focus import ARROWS
from game.client.layout.metrics import TOUCH, Rect
from game.client.shell.context import Context
from game.client.widgets import controls
from game.client.widgets import palette as p
from game.client.widgets.ui import Ui


def step_bar(ui: Ui, bar: Rect, at: int, count: int, go: Callable[[int], object]) -> Rect:
    """Draw a button at each end of a bar, and return the dark well between them."""
    width = min(max(TOUCH, bar.h * 0.7), 56)
    ends = (
        ("step-back", "Step back", "back", bar.x, at - 1),
        ("step-on", "Step on", "forward", bar.right - width, at + 1),
    )
    for id, label, icon, x, to in ends:
        action = partial(go, to) if 0 <= to < count else None
        controls.button(ui, bar._replace(x=x, w=width), id, label, action, icon=icon, icon_only=True)
    well = bar.inset(width + 4, 0)
    ui.box(well, p.PANEL_DEEP, controls.RADIUS)
    ui.outline(well, p.HAIRLINE, controls.RADIUS)
    return well


def step_of_key(ctx: Context, key: str) -> int:
    """The step that a key asks for: left and right make one, until the player has moved the focus to a button."""
    return 0 if ctx.stack.focus_moved else ARROWS.get(key, (0, 0))[0]
