"""The table before its game starts."""

from __future__ import annotations

from functools import partial

from game.client.layout.metrics import Rect
from game.client.menus.title import show_title
from game.client.online.connection_monitor import Connection, leave
from game.client.online.connector import Door
from game.client.online.remote_game import sit_down
from game.client.online.seat_menu import BOT_LEVELS, ToolMenu
from game.client.online.seating import Seating
from game.client.platform.audio import Effect
from game.client.shell.dialog import Answer, Dialog
from game.client.table.feature import Tool
from game.client.widgets import controls
from game.client.widgets import palette as p
from game.client.widgets.ui import Ui
from game.tables.remote.table import RemoteTable
from game.tables.table import Notice
from game.text.numbers import counted


def arrive(door: Door, table: RemoteTable) -> None:
    if table.room.game_id is None:
        door.app.show(WaitingRoom(door, table))
        return
    sit_down(door, table)
    if table.room.seat is None:
        door.app.say("All four seats are taken, so you are watching")


class WaitingRoom(Seating):
    title = "Waiting room"

    def __init__(self, door: Door, table: RemoteTable) -> None:
        super().__init__(door, table)
        self._connection = Connection(door, table, self)
        self._seated = len(table.room.seats)

    def update(self) -> None:
        for message in self.table.poll():
            self._connection.receive(message)
            if isinstance(message, Notice):
                self.app.say(message.text)
        if self.table.superseded:
            sit_down(self.door, self.table.next_game())
            return
        if len(self.table.room.seats) > self._seated:
            self.app.audio.play(Effect.BID)
        self._seated = len(self.table.room.seats)
        self._connection.update()
        super().update()

    def hint(self) -> str:
        room = self.table.room
        return "Choose a seat" if room.code and not room.seat else f"{counted(len(room.free_seats), 'seat')} to fill"

    def heading(self, ui: Ui, rect: Rect) -> None:
        super().heading(ui, rect)
        self._connection.draw(ui, rect.right - 146, rect.cy)

    def footer(self, ui: Ui, rect: Rect) -> None:
        if self.table.room.is_host:
            controls.button(ui, rect, "Start with bots", self._choose_bots, "primary", icon="play", default=True)
        else:
            words = "The game starts when all four seats are filled."
            ui.paragraph(words, rect, 13, p.MUTED, align="centre", middle=True)

    def _choose_bots(self) -> None:
        room = self.table.room
        tools = [Tool(f"{level.title()} bots", "bot", partial(self._fill, level)) for level in BOT_LEVELS]
        note = "Anyone still watching will not get a seat." if room.observers else ""
        title = f"Fill {counted(len(room.free_seats), 'seat')} and start"
        self.app.stack.push(ToolMenu(self.app, title, tools, lambda: self.table.room.seats == room.seats, note))

    def _fill(self, level: str) -> None:
        for seat in self.table.room.free_seats:
            self.table.ask("add-bot", seat=seat, level=level)

    def back(self) -> None:
        go = partial(leave, self.door, self.table)
        if self.table.room.seat is None:
            go()
            return
        answers = Answer("Stay"), Answer("Keep my seat", partial(show_title, self.app)), Answer("Leave", go, "danger")
        words = "Leave for good, or keep your seat and come back to it from “Play with friends”."
        self.app.stack.push(Dialog(self.app, "Leave the table?", words, answers))

    def closed(self) -> None:
        self.table.close()
