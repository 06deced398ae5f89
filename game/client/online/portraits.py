"""Portraits in the online pages, and choosing one."""

from __future__ import annotations

from collections.abc import Callable, Collection
from functools import partial

from game.client.layout.metrics import Rect
from game.client.shell.context import Context
from game.client.shell.screen import Screen
from game.client.widgets import controls
from game.client.widgets import palette as p
from game.client.widgets.ui import SELECTED, Role, Target, Ui
from game.wire.people import PEOPLE

_DIMMED = (96, 96, 96, 255)


def framed(ui: Ui, portrait: int, x: float, y: float, size: float, *, lit: bool = False, dim: bool = False) -> None:
    """Draw a portrait in a gold rim."""
    rim = Rect.around(x, y, size, size)
    ui.glow(rim.inset(-3) if lit else rim.moved(0, 3), size, 12, p.faded(p.GOLD, 0.7) if lit else p.SHADOW)
    ui.box(rim, p.GOLD_LIGHT if lit else p.GOLD_DEEP, size, to=p.GOLD_DEEP if lit else p.INK)
    ui.portrait(portrait, x, y, size - (7 if lit else 4), _DIMMED if dim else p.WHITE)


def badge(ui: Ui, icon: str, x: float, y: float, size: float = 22) -> None:
    """Draw an icon on a small gold disc."""
    ui.disc(x, y, size + 3, p.INK)
    ui.box(Rect.around(x, y, size, size), p.GOLD_LIGHT, size / 2, to=p.GOLD_DEEP)
    ui.icon(icon, x, y, size * 0.7, p.INK)


class PortraitPicker(Screen):
    """A sheet of the twelve portraits, on which the player chooses one that is free."""

    def __init__(
        self, ctx: Context, chosen: int, taken: Collection[int] = (), then: Callable[[int], object] | None = None
    ) -> None:
        super().__init__(ctx)
        self._chosen, self._taken, self._then = chosen, taken, then

    def draw(self, ui: Ui) -> None:
        room = controls.sheet(ui, "Choose your portrait", 640, 280, self.close)
        for n, cell in enumerate(cell for row in room.rows(2, 4) for cell in row.columns(len(PEOPLE) // 2, 4)):
            id, free, size = f"portrait.{n + 1}", n not in self._taken, min(cell.w, cell.h) - 12
            framed(ui, n, *cell.centre, size, lit=n == self._chosen or ui.pressed == id, dim=not free)
            if n == self._chosen:
                badge(ui, "check", cell.cx + size * 0.36, cell.cy + size * 0.36)
            elif not free:
                controls.chip(ui, cell.cx, cell.cy + size * 0.3, "Taken")
            action = partial(self._choose, n) if free else None
            value = SELECTED if n == self._chosen else ""
            controls.target(
                ui,
                Target(
                    id, f"Portrait {n + 1}", cell, action, Role.OPTION, value, default=n == self._chosen, enabled=free
                ),
            )

    def _choose(self, portrait: int) -> None:
        self.ctx.change_settings(portrait=portrait)
        self.close()
        if self._then:
            self._then(portrait)
