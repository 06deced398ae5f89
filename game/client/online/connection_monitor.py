"""What the player sees of the link to a table: a banner while it is down, and a way on if it stays down."""

from __future__ import annotations

from collections.abc import Callable

from game.client.layout.metrics import Rect
from game.client.online.connector import ServerConnector
from game.client.shell.dialog import Answer, Dialog
from game.client.widgets import palette as p
from game.client.widgets.palette import Face
from game.client.widgets.ui import Ui
from game.tables.remote.table import RemoteTable
from game.tables.table import Link, LinkChanged, Message

BANNER = "Reconnecting…"
LONG_OUTAGE_SECONDS = 25


def leave(connector: ServerConnector, table: RemoteTable) -> None:
    """Give up the seat for good."""
    table.ask("leave")
    _return_to_friends(connector, table)


def forget(connector: ServerConnector, table: RemoteTable) -> None:
    """Stop offering the way back to this table."""
    if connector.ctx.profile.servers.table_id == table.connection.table_id:
        connector.forget_table()


def _return_to_friends(connector: ServerConnector, table: RemoteTable) -> None:
    forget(connector, table)
    connector.ctx.navigator.go_home()
    connector.ctx.navigator.open_online()


class ConnectionMonitor:
    """Shows a banner while the connection to a table is down, and offers a way on if it stays down."""

    def __init__(self, connector: ServerConnector, table: RemoteTable, refresh: Callable[[], object]) -> None:
        self._ctx, self._connector, self._table, self._refresh = connector.ctx, connector, table, refresh
        self._down_since: float | None = None
        self._reason = ""
        self._dialog: Dialog | None = None

    def receive(self, message: Message) -> None:
        if not isinstance(message, LinkChanged):
            return
        self._reason = message.reason
        self._refresh()
        if message.link is not Link.RECONNECTING:
            if self._dialog:
                self._dialog.close()
            self._down_since = self._dialog = None
        elif self._down_since is None:
            self._down_since = self._ctx.clock.now
        if self._connector.hosted and self._connector.hosted.died:
            self._connector.start_server()

    def update(self) -> None:
        """Act on an outage that is long or final. It may close the screen."""
        ctx, table = self._ctx, self._table
        if table.link is Link.CLOSED:
            _return_to_friends(self._connector, table)
            ctx.stack.push(Dialog(ctx, "You are no longer at the table", self._reason))
        elif (
            self._down_since is not None and ctx.clock.now > self._down_since + LONG_OUTAGE_SECONDS and not self._dialog
        ):
            seated = table.room.seat and not table.view().winner
            kept = " Your seat is kept: come back to it from “Play with friends”." if seated else ""
            answers = (
                Answer("keep-trying", "Keep trying", table.connection.stream.retry_now),
                Answer("go-home", "Go home", ctx.navigator.go_home),
            )
            self._dialog = Dialog(ctx, "The table is not answering", self._reason + kept, answers)
            ctx.stack.push(self._dialog)

    def draw(self, ui: Ui, right: float, y: float) -> None:
        if self._table.link is Link.RECONNECTING:
            rect = Rect(right - 156, y - 15, 156, 30)
            ui.box(rect, p.PANEL_DEEP)
            ui.box(rect._replace(w=3), p.WARNING)
            ui.icon("wifi-off", rect.x + 22, y, 20, p.WARNING)
            ui.text(BANNER, rect.x + 40, y, 15, p.WARNING, Face.BOLD)
