"""What can be done with one seat or one spectator."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from game.client.layout.metrics import TOUCH
from game.client.online.portraits import PortraitPicker
from game.client.shell.dialog import Answer, Dialog
from game.client.shell.screen import Screen
from game.client.table.feature import Tool
from game.client.widgets import controls
from game.client.widgets import palette as p
from game.client.widgets.ui import Ui
from game.engine import Seat
from game.tables.remote.room import Occupant
from game.tables.remote.table import RemoteTable
from game.wire.people import PEOPLE

if TYPE_CHECKING:
    from game.client.app import App

BOT_LEVELS = ("beginner", "standard", "expert")


def seat_tools(app: App, table: RemoteTable, seat: Seat) -> Iterator[Tool]:
    room = table.room
    who, waiting = room.seats.get(seat), room.game_id is None
    if who is None:
        if room.seat:
            yield Tool("Move here", "forward", partial(table.ask, "change-seat", seat=seat))
        elif room.code:
            portrait = app.settings.portrait % len(PEOPLE)
            yield Tool("Sit here", "forward", partial(table.ask, "sit", seat=seat, portrait=portrait))
        for level in BOT_LEVELS if room.is_host else ():
            yield Tool(f"{level.title()} bot", "bot", partial(table.ask, "add-bot", seat=seat, level=level))
    elif seat is room.seat:
        taken = {other.portrait for other in room.seats.values() if not other.is_bot and other is not who}
        picker = PortraitPicker(app, who.portrait, taken, lambda chosen: table.ask("portrait", portrait=chosen))
        yield Tool("Change portrait", "pencil", partial(app.stack.push, picker))
        if waiting and taken:
            yield Tool("Stand up", "eye", partial(table.ask, "stand"))
    elif room.is_host and not who.is_bot:
        yield Tool("Make host", "crown", partial(table.ask, "transfer-host", playerId=who.id))
        yield Tool("Remove from the table", "door", partial(ask_to_kick, app, table, who))
    elif room.is_host and waiting:
        yield Tool("Remove the bot", "close", partial(table.ask, "remove-bot", seat=seat))


def ask_to_kick(app: App, table: RemoteTable, who: Occupant) -> None:
    playing = table.room.game_id and who not in table.room.observers
    words = f"{short(who.name)} has to leave" + (", and a bot takes the seat for good." if playing else ".")
    answers = Answer("Cancel"), Answer("Remove", partial(table.ask, "kick", playerId=who.id), "danger")
    app.stack.push(Dialog(app, "Remove them from the table?", words, answers))


def short(name: str) -> str:
    """A name that leaves room for the sentence around it."""
    return name if len(name) <= 14 else f"{name[:13]}…"


class ToolMenu(Screen):
    """A short list of buttons. It closes when one is pressed, or once `current` says that it is out of date."""

    def __init__(self, app: App, title: str, tools: list[Tool], current: Callable[[], bool], note: str = "") -> None:
        super().__init__(app)
        self._title, self._tools, self._current, self._note = title, tools, current, note

    def update(self) -> None:
        if not self._current():
            self.close()

    def draw(self, ui: Ui) -> None:
        across = -(-len(self._tools) // 5)
        down, note = -(-len(self._tools) // across), 24 if self._note else 0
        room = controls.sheet(ui, self._title, max(380, 260 * across), 64 + note + down * (TOUCH + 6), self.close)
        if note:
            ui.text(self._note, room.cx, room.bottom - 6, 13, p.MUTED, p.Face.REGULAR, "centre")
        cells = (cell for row in room._replace(h=room.h - note).rows(down) for cell in row.columns(across))
        for n, (cell, tool) in enumerate(zip(cells, self._tools, strict=False)):
            repeated = any(other.label == tool.label for other in self._tools[:n])
            name = f"{tool.label} {n}" if repeated else tool.label
            controls.button(ui, cell, tool.label, partial(self._use, tool), icon=tool.icon, name=name, size=15)

    def _use(self, tool: Tool) -> None:
        self.close()
        if tool.action:
            tool.action()
