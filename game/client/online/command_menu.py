"""A sheet with a button for each of a few commands."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from game.client.input.command import Command
from game.client.layout.metrics import TOUCH
from game.client.shell.context import Context
from game.client.shell.screen import Screen
from game.client.widgets import controls
from game.client.widgets import palette as p
from game.client.widgets.ui import Ui


class CommandMenu(Screen):
    """A short list of buttons. It closes when one is pressed, or once `current` says that it is out of date.

    The command whose id is `default` has the keyboard's focus.
    """

    def __init__(
        self,
        ctx: Context,
        title: str,
        commands: list[Command],
        current: Callable[[], bool],
        note: str = "",
        default: str = "",
    ) -> None:
        super().__init__(ctx)
        self._title, self._commands, self._current, self._note = title, commands, current, note
        self._default = default

    def update(self) -> None:
        if not self._current():
            self.close()

    def draw(self, ui: Ui) -> None:
        across = -(-len(self._commands) // 5)
        down, note = -(-len(self._commands) // across), 24 if self._note else 0
        room = controls.sheet(ui, self._title, max(380, 260 * across), 64 + note + down * (TOUCH + 6), self.close)
        if note:
            ui.text(self._note, room.cx, room.bottom - 6, 13, p.MUTED, p.Face.REGULAR, "centre")
        cells = (cell for row in room._replace(h=room.h - note).rows(down) for cell in row.columns(across))
        for cell, command in zip(cells, self._commands, strict=False):
            use, default = partial(self._use, command), command.id == self._default
            controls.button(ui, cell, command.id, command.label, use, icon=command.icon, size=15, default=default)

    def _use(self, command: Command) -> None:
        self.close()
        if command.action:
            command.action()
