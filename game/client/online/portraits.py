"""Choosing a portrait that nobody else at a server's table has."""

from __future__ import annotations

from collections.abc import Callable, Collection
from functools import partial

from game.client.shell.context import Context
from game.client.shell.screen import Screen
from game.client.widgets import controls
from game.client.widgets.portraits import badge, framed
from game.client.widgets.ui import SELECTED, Role, Target, Ui
from game.wire.people import PEOPLE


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
                    id,
                    f"{PEOPLE[n]}’s portrait",
                    cell,
                    action,
                    Role.OPTION,
                    value,
                    default=n == self._chosen,
                    enabled=free,
                ),
            )

    def _choose(self, portrait: int) -> None:
        self.ctx.change_settings(portrait=portrait)
        self.close()
        if self._then:
            self._then(portrait)
