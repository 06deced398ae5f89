"""A server's game on the same table screen as any other."""

from __future__ import annotations

from functools import partial

from game.client.online.chat import Chat
from game.client.online.connection_monitor import Connection, leave
from game.client.online.connector import Door
from game.client.online.presence import Presence
from game.client.online.save_game import Keepsake
from game.client.online.seating import Seating
from game.client.shell.dialog import Answer, Dialog
from game.client.table.feature import Companion, Tool
from game.client.table.features.last_trick import LastTrick
from game.client.table.features.menu import MenuButton
from game.client.table.features.review import ReviewButton
from game.client.table.features.seal import Seal
from game.client.table.screen import TableScreen
from game.client.widgets import controls
from game.client.widgets.ui import Ui
from game.tables.remote.table import RemoteTable
from game.tables.table import Message

SPECTATORS_SHEET_SECONDS = 7
RESULT_SECONDS = 2.5


def sit_down(door: Door, table: RemoteTable) -> None:
    # The old screen gives the stage back before the new one takes it.
    door.app.stack.clear()
    companions = (
        partial(Rematch, table=table),
        MenuButton,
        LastTrick,
        partial(Chat, table=table),
        Seal,
        ReviewButton,
        partial(Presence, table=table),
        partial(Keepsake, door=door, table=table),
        partial(Visit, door=door, table=table),
    )
    door.app.show(TableScreen(door.app, table, companions))


class Rematch(Companion):
    def __init__(self, screen: TableScreen, table: RemoteTable) -> None:
        super().__init__(screen)
        self._table = table
        self._asked = False

    def end_buttons(self) -> list[Tool]:
        if not self._table.room.seat:
            return []
        return [Tool("Rematch", "refresh", self._ask)]

    def _ask(self) -> None:
        if self._table.room.is_host:
            self._table.ask("rematch")
        else:
            self._table.ask("say", phrase="another_game")
            self._asked = True

    def draw(self, ui: Ui) -> None:
        if self._asked and not self._table.room.is_host:
            words = "The host has been asked. Stay, and you are dealt in if they agree."
            controls.chip(ui, ui.safe.cx, ui.safe.cy + 156, words, size=13)


class Visit(Companion):
    """The link to the table, leaving it, and moving on to its next game. It may close the screen, so it comes last."""

    def __init__(self, screen: TableScreen, door: Door, table: RemoteTable) -> None:
        super().__init__(screen)
        self._door, self._table = door, table
        self._connection = Connection(door, table, screen)
        self._mode, self._since = screen.mode, self.app.now

    def tools(self) -> list[Tool]:
        return [Tool("Table", "people", lambda: self.app.stack.push(Seating(self._door, self._table)), "t")]

    def menu_items(self) -> list[Tool]:
        return [Tool("Give up my seat", "door", self._ask_to_leave)] if self._table.room.seat else []

    def _ask_to_leave(self) -> None:
        words = "A bot takes it for the rest of the game."
        if self._door.hosted:
            words += " Your friends can play on for as long as Spades stays open on this computer."
        answers = Answer("Stay"), Answer("Give it up", partial(leave, self._door, self._table), "danger")
        self.app.stack.push(Dialog(self.app, "Give up your seat?", words, answers))

    def receive(self, message: Message) -> None:
        self._connection.receive(message)

    def update(self) -> None:
        screen, table = self.screen, self._table
        if screen.mode != self._mode:
            self._mode, self._since = screen.mode, self.app.now
        shown = self.app.now - self._since if self.app.stack.top is screen else 0
        if screen.mode == "ScoreSheet" and not table.room.seat and shown > SPECTATORS_SHEET_SECONDS:
            screen.leave_sheet()
        result_seen = screen.mode == "GameOver" and shown > RESULT_SECONDS
        if table.superseded and (result_seen or not table.view().winner):
            sit_down(self._door, table.next_game())
        else:
            self._connection.update()

    def draw(self, ui: Ui) -> None:
        tools_shown = self.screen.mode not in ("ScoreSheet", "GameOver")
        self._connection.draw(ui, ui.safe.right - 8, ui.safe.y + (73 if tools_shown else 20))

    def close(self) -> None:
        """A spectator's place, or a seat at a finished game, is not one to come back to."""
        table = self._table
        if not table.superseded and (not table.room.seat or (table.view().winner and not self.app.settings.table_id)):
            table.ask("leave")
