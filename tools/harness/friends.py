"""A loopback server, and other people at its tables who need no window."""

from __future__ import annotations

import atexit
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from game.bots import make_bot
from game.engine import Action, Rules, Seat, View
from game.tables.remote.api import Api
from game.tables.remote.connection import TableConnection
from game.tables.remote.table import RemoteTable
from game.tables.table import Message, Refusal, Update
from tools.harness.server import Server


@cache
def shared_server() -> str:
    """The URL of a server that lasts as long as this process."""
    lasting = ExitStack()
    folder = Path(lasting.enter_context(TemporaryDirectory()))
    # Registered after the folder's own clean-up, this runs before it: Windows cannot delete an open database.
    atexit.register(lasting.close)
    return lasting.enter_context(Server(f"sqlite:///{folder}/server.db", folder / "server.log")).url


def standard_choice(view: View) -> Action:
    """The standard bot's move."""
    return make_bot("standard", 1).act(view)


class Friend:
    """Another person on a server, with no window. Call `play` to let them take their turn."""

    def __init__(self, url: str, name: str, choose: Callable[[View], Action] = standard_choice) -> None:
        self.api, self.choose = Api(url), choose
        self.api.sign_in(name)
        self.heard: list[Message] = []
        self._table: RemoteTable | None = None
        self._moving = False

    @property
    def table(self) -> RemoteTable:
        if self._table is None:
            raise LookupError("not at a table")
        return self._table

    @property
    def code(self) -> str:
        return self.table.room.code or ""

    def host(self, rules: Rules, portrait: int = 0, *, listed: bool = False, spectating: bool = True) -> Friend:
        """Set a table, and sit at it."""
        return self.listen(self.api.create(rules, portrait, listed=listed, spectating=spectating))

    def join(self, code: str, seat: Seat | None = None, portrait: int | None = None) -> Friend:
        """Go to a table, to sit if a seat is given and else to watch."""
        table_id = self.api.find(code)
        if seat:
            self.api.at_table(table_id, "sit", {"seat": seat, "portrait": portrait})
        return self.listen(table_id)

    def listen(self, table_id: str) -> Friend:
        """Connect to a table's events."""
        # Connecting runs an event loop, and this thread may already have Playwright's.
        with ThreadPoolExecutor(1) as thread:
            connection = thread.submit(TableConnection, self.api, table_id).result()
        self._table, self._moving = RemoteTable(connection), False
        return self

    def post(self, route: str, **body: object) -> None:
        """Send a request to one of the table's routes."""
        self.api.at_table(self.table.connection.table_id, route, body)

    def add_bots(self, *seats: Seat) -> None:
        for seat in seats:
            self.post("add-bot", seat=seat)

    def hear(self) -> View:
        """Take the table's messages, and return the latest view."""
        messages = self.table.poll()
        self.heard += messages
        if self.table.superseded:
            self._table = self.table.next_game()
        self._moving = self._moving and not any(isinstance(each, Update | Refusal) for each in messages)
        return self.table.view()

    def play(self) -> View:
        """Take the table's messages, and move if it is their turn."""
        view = self.hear()
        if view.my_turn and not self._moving:
            self._moving = True
            self.table.submit(self.choose(view))
        return view

    def __enter__(self) -> Friend:
        return self

    def __exit__(self, *_: object) -> None:
        if self._table:
            self._table.close()
