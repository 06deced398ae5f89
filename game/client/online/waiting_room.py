"""The table before its game starts."""

from __future__ import annotations

from functools import partial

from game.client.input.command import Command
from game.client.layout.metrics import Rect
from game.client.online.connection_monitor import ConnectionMonitor, leave
from game.client.online.connector import ServerConnector
from game.client.online.remote_game import sit_down
from game.client.online.seat_menu import BOT_LEVELS, CommandMenu
from game.client.online.seating import SeatingScreen
from game.client.platform.audio import Effect
from game.client.shell.dialog import Answer, Dialog
from game.client.widgets import controls
from game.client.widgets import palette as p
from game.client.widgets.ui import Ui
from game.tables.remote.table import RemoteTable
from game.tables.table import Notice
from game.text.numbers import counted


def arrive(connector: ServerConnector, table: RemoteTable) -> None:
    """Show a table that has just been reached: its waiting room, or its game."""
    if table.room.game_id is None:
        connector.ctx.show(WaitingRoomScreen(connector, table))
        return
    sit_down(connector, table)
    if table.room.seat is None:
        connector.ctx.messages.say("All four seats are taken, so you are watching")


class WaitingRoomScreen(SeatingScreen):
    """The seating page of a table whose game has not started, which moves on when it does."""

    title = "Waiting room"

    def __init__(self, connector: ServerConnector, table: RemoteTable) -> None:
        super().__init__(connector, table)
        self._connection = ConnectionMonitor(connector, table, self.refresh)
        self._seated = len(table.room.seats)

    def update(self) -> None:
        for message in self.table.poll():
            self._connection.receive(message)
            if isinstance(message, Notice):
                self.ctx.messages.say(message.text)
        if self.table.superseded:
            sit_down(self.connector, self.table.next_game())
            return
        if len(self.table.room.seats) > self._seated:
            self.ctx.audio.play(Effect.BID)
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
            controls.button(
                ui, rect, "start-with-bots", "Start with bots", self._choose_bots, "primary", icon="play", default=True
            )
        else:
            words = "The game starts when all four seats are filled."
            ui.paragraph(words, rect, 13, p.MUTED, align="centre", middle=True)

    def _choose_bots(self) -> None:
        room = self.table.room
        commands = [
            Command(f"bots.{level}", f"{level.title()} bots", "bot", partial(self._fill, level)) for level in BOT_LEVELS
        ]
        note = "Anyone still watching will not get a seat." if room.observers else ""
        title = f"Fill {counted(len(room.free_seats), 'seat')} and start"
        self.ctx.stack.push(CommandMenu(self.ctx, title, commands, lambda: self.table.room.seats == room.seats, note))

    def _fill(self, level: str) -> None:
        for seat in self.table.room.free_seats:
            self.table.ask("add-bot", seat=seat, level=level)

    def back(self) -> None:
        go = partial(leave, self.connector, self.table)
        if self.table.room.seat is None:
            go()
            return
        answers = (
            Answer("stay", "Stay"),
            Answer("keep-my-seat", "Keep my seat", self.ctx.navigator.go_home),
            Answer("leave", "Leave", go, "danger"),
        )
        words = "Leave for good, or keep your seat and come back to it from “Play with friends”."
        self.ctx.stack.push(Dialog(self.ctx, "Leave the table?", words, answers))

    def closed(self) -> None:
        self.table.close()
