"""What the player sees of the link to a table: a banner while it is down, and a way on if it stays down."""

from __future__ import annotations

from functools import partial

from game.client.layout.metrics import Rect
from game.client.menus.title import show_title
from game.client.online import open_online
from game.client.online.connector import Door
from game.client.shell.dialog import Answer, Dialog
from game.client.shell.screen import Screen
from game.client.widgets import palette as p
from game.client.widgets.palette import Face
from game.client.widgets.ui import Ui
from game.tables.remote.table import RemoteTable
from game.tables.table import Link, LinkChanged, Message

BANNER = "Reconnecting…"
LONG_OUTAGE_SECONDS = 25


def leave(door: Door, table: RemoteTable) -> None:
    """Give up the seat for good."""
    table.ask("leave")
    _part(door, table)


def _part(door: Door, table: RemoteTable) -> None:
    if door.app.settings.table_id == table.connection.table_id:
        door.forget_table()
    show_title(door.app)
    open_online(door.app)


class Connection:
    def __init__(self, door: Door, table: RemoteTable, screen: Screen) -> None:
        self._app, self._door, self._table, self._screen = door.app, door, table, screen
        self._down_since: float | None = None
        self._reason = ""
        self._dialog: Dialog | None = None
        self._seat_noted = False

    def receive(self, message: Message) -> None:
        if not isinstance(message, LinkChanged):
            return
        self._reason = message.reason
        self._screen.refresh()
        if message.link is not Link.RECONNECTING:
            if self._dialog:
                self._dialog.close()
            self._down_since = self._dialog = None
        elif self._down_since is None:
            self._down_since = self._app.now
        if self._door.hosted and self._door.hosted.died:
            self._door.warm_up()

    def update(self) -> None:
        """It may close the screen."""
        app, table = self._app, self._table
        if table.room.seat and not self._seat_noted and not table.view().winner:
            self._door.remember_table(table.connection.table_id)
        self._seat_noted = table.room.seat is not None
        if table.link is Link.CLOSED:
            _part(self._door, table)
            app.stack.push(Dialog(app, "You are no longer at the table", self._reason))
        elif self._down_since is not None and app.now > self._down_since + LONG_OUTAGE_SECONDS and not self._dialog:
            seated = table.room.seat and not table.view().winner
            kept = " Your seat is kept: come back to it from “Play with friends”." if seated else ""
            answers = (
                Answer("Keep trying", table.connection.stream.retry_now),
                Answer("Go home", partial(show_title, app)),
            )
            self._dialog = Dialog(app, "The table is not answering", self._reason + kept, answers)
            app.stack.push(self._dialog)

    def draw(self, ui: Ui, right: float, y: float) -> None:
        if self._table.link is Link.RECONNECTING:
            rect = Rect(right - 156, y - 15, 156, 30)
            ui.box(rect, p.PANEL_DEEP)
            ui.box(rect._replace(w=3), p.WARNING)
            ui.icon("wifi-off", rect.x + 22, y, 20, p.WARNING)
            ui.text(BANNER, rect.x + 40, y, 15, p.WARNING, Face.BOLD)
