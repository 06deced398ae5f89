"""Hosting, joining and rejoining tables. Each failure gets a dialog that says what can be done."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import NamedTuple, TypeVar
from weakref import WeakKeyDictionary

from game.client.online.hosting import HostedServer
from game.client.online.wait_screen import WaitScreen, outcome_of
from game.client.shell.context import Context
from game.client.shell.dialog import Answer, Dialog
from game.engine import Rules
from game.profile.folder import player_folder
from game.profile.people import own_portrait
from game.tables.remote.address import display_address, plain_name
from game.tables.remote.api import Api, NetworkError
from game.tables.remote.connection import TableConnection
from game.tables.remote.room import Listing
from game.tables.remote.table import RemoteTable

T = TypeVar("T")

HOSTED = "this computer"  # stands for a URL in the settings, as the hosted server's port may change
_MOST_SESSIONS = 20
_hosted: WeakKeyDictionary[Context, HostedServer] = WeakKeyDictionary()


def hosted_server(ctx: Context) -> HostedServer:
    """The server on this computer.

    It runs until the game is closed, so friends play on while the host is in the menus.
    """
    if ctx not in _hosted:
        _hosted[ctx] = HostedServer(ctx.profile.folder or player_folder(), ctx.profile.servers.host_port)
        ctx.on_close.callback(_hosted[ctx].stop)
    return _hosted[ctx]


class TableOptions(NamedTuple):
    """What a host chooses for a new table: its rules, and who may come."""

    rules: Rules
    listed: bool = False
    spectating: bool = True


class ServerConnector:
    """Connects to one server: a URL, or `HOSTED` for the one on this computer. It hands each table to `arrive`."""

    def __init__(self, ctx: Context, server: str, arrive: Callable[[ServerConnector, RemoteTable], object]) -> None:
        self.ctx, self.server, self.arrive = ctx, server, arrive
        self.hosted = hosted_server(ctx) if server == HOSTED else None
        self.api = Api(server, ctx.profile.servers.sessions.get(server))
        self.big_screen = False  # whether this window is everyone's table, whenever the player has no seat
        self.address_shown = 0  # counts on through `addresses`

    @property
    def portrait(self) -> int:
        return own_portrait(self.ctx.settings)

    @property
    def addresses(self) -> list[str]:
        """What a friend types to come here."""
        return self.hosted.addresses if self.hosted else [display_address(self.server)]

    def is_big_screen(self, table: RemoteTable) -> bool:
        return self.big_screen and table.room.seat is None

    def start_server(self) -> None:
        """Start the hosted server in the background, unless it is running."""
        if self.hosted:
            outcome_of(self._locate)

    def create(self, options: TableOptions) -> None:
        make = partial(
            self.api.create, options.rules, self.portrait, listed=options.listed, spectating=options.spectating
        )
        self._enter("Opening the table…", "The table could not be opened", make)

    def join(self, code: str) -> None:
        def find() -> str:
            try:
                return self.api.find(code)
            except NetworkError as trouble:
                if trouble.status != 404:
                    raise
                raise NetworkError(f"No table there has the code {code}. Check it with your friend.", 404) from trouble

        self._enter(f"Joining {display_address(self.server)}…", "Could not join", find)

    def pick(self, listing: Listing) -> None:
        def enter() -> str:
            self.api.enter(listing, self.portrait)
            return listing.table_id

        self._enter(f"Joining {listing.name}…", "Could not join", enter)

    def go_back(self) -> None:
        table_id, title = self.ctx.profile.servers.table_id, "Could not go back to your table"

        def reach() -> TableConnection:
            self._locate()
            return TableConnection(self.api, table_id)

        def failed(trouble: NetworkError) -> None:
            if not trouble.retryable:
                self.forget_table()
            forget = (
                [Answer("forget-the-table", "Forget the table", self.forget_table, "danger")]
                if trouble.retryable
                else []
            )
            self._report(title, self.go_back, trouble, *forget)

        self._wait("Going back to your table…", reach, self._reached, failed, TableConnection.close)

    def list_tables(self, then: Callable[[list[Listing]], object]) -> None:
        def look() -> list[Listing]:
            # Only looking must not swap the session that holds a seat for one under a newer name.
            self._sign_in(self.api.session.name if self.api.session else "")
            return self.api.listings()

        failed = partial(self._report, "Could not connect", partial(self.list_tables, then))
        self._wait(f"Connecting to {display_address(self.server)}…", look, then, failed)

    def remember_table(self, table_id: str) -> None:
        game = self.ctx.profile.servers.table_game if table_id == self.ctx.profile.servers.table_id else ""
        self.ctx.profile.change_servers(table_server=self.server, table_id=table_id, table_game=game)

    def forget_table(self) -> None:
        self.ctx.profile.change_servers(table_server="", table_id="", table_game="")

    def _locate(self) -> None:
        if self.hosted:
            self.api.url = self.hosted.start()

    def _sign_in(self, name: str = "") -> None:
        self._locate()
        self.api.sign_in(name or plain_name(self.ctx.settings.player_name))

    def _enter(self, words: str, title: str, find: Callable[[], str]) -> None:
        def reach() -> TableConnection:
            self._sign_in()
            table_id = find()
            try:
                return TableConnection(self.api, table_id)
            except NetworkError as trouble:
                if trouble.status != 403:
                    raise
                raise NetworkError("That table is full, and has no place for spectators.", 403) from trouble

        failed = partial(self._report, title, partial(self._enter, words, title, find))
        self._wait(words, reach, self._reached, failed, _withdraw)

    def _reached(self, line: TableConnection) -> None:
        table = RemoteTable(line)
        self.big_screen = table.room.is_host and table.room.seat is None
        self.arrive(self, table)

    def _wait(
        self,
        words: str,
        work: Callable[[], T],
        done: Callable[[T], object],
        failed: Callable[[NetworkError], object],
        discard: Callable[[T], object] | None = None,
    ) -> None:
        def succeeded(result: T) -> None:
            self._remember()
            done(result)

        def troubled(trouble: NetworkError) -> None:
            if trouble.status and self.ctx.profile.servers.table_server != self.server:
                self._remember()
            failed(trouble)

        self.ctx.stack.push(WaitScreen(self.ctx, words, work, succeeded, troubled, discard))

    def _remember(self) -> None:
        others = [each for each in self.ctx.profile.servers.sessions.items() if each[0] != self.server][
            -_MOST_SESSIONS:
        ]
        own = {self.server: self.api.session} if self.api.session else {}
        place = {"host_port": self.hosted.port} if self.hosted else {"server": self.server}
        self.ctx.profile.change_servers(sessions=dict(others) | own, **place)

    def _report(self, title: str, again: Callable[[], object], trouble: NetworkError, *more: Answer) -> None:
        retry = [Answer("try-again", "Try again", again, "primary")] if trouble.retryable else []
        self.ctx.stack.push(Dialog(self.ctx, title, str(trouble), [Answer("back", "Back"), *more, *retry]))


def _withdraw(line: TableConnection) -> None:
    """The player cancelled too late to stop the request. A seat in a game under way is never given up for that."""
    room = line.stream.first.room
    if room.seat is None or len(room.seats) == 1:
        line.ask("leave", {})
    line.close()
