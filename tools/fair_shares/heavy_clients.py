"""The clients that take more than their share. None heeds a refusal."""

from __future__ import annotations

import asyncio
import re
import socket
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Awaitable, Callable
from contextlib import closing
from typing import Any

from game.engine import SEATS, Seat
from game.wire.values import Json
from tools.harness.api_client import ApiConnection, Login, RequestFailed, choose, on_turn
from tools.harness.raw_client import get_request, handshake, join_frame, open_connection
from tools.harness.server import Server
from tools.harness.stored_games import store_games
from tools.load import sign_in

# What one connection may send in one turn, however long the turn is.
MOST_REQUESTS = 20_000


class HeavyClient(ABC):
    """A client that is prepared once, and is then started and stopped for each of its turns."""

    meaning: str
    beside_experts = False

    def __init__(self, server: Server) -> None:
        self.server, self.url = server, server.url
        self.outcomes: Counter[str] = Counter()
        self._running = False
        self._loops: list[asyncio.Task[None]] = []
        self._lines: list[socket.socket] = []

    async def prepare(self) -> None:
        self.people = await sign_in(self.url)
        self.host = self.people[Seat.NORTH]

    @abstractmethod
    async def start(self) -> None:
        """Returns when the timing may begin."""

    async def stop(self) -> None:
        self._running = False
        await asyncio.gather(*self._loops)
        for line in self._lines:
            line.close()
        self._loops, self._lines = [], []

    def repeat(self, step: Callable[[ApiConnection], Awaitable[object]], connections: int = 1) -> None:
        """Repeats `step` on each of these connections until the turn ends, and counts how each went."""

        async def loop() -> None:
            with closing(self.connection()) as connection:
                for _ in range(MOST_REQUESTS):
                    try:
                        await step(connection)
                        self.outcomes["served"] += 1
                    except RequestFailed as failure:
                        if failure.status == 404 and not self._running:  # its table was closed to end the turn
                            return
                        self._count_refusal(str(failure))
                    if not self._running:
                        return

        self._running = True
        self._loops += [asyncio.create_task(loop()) for _ in range(connections)]

    def connection(self) -> ApiConnection:
        return ApiConnection(lambda: self.url)

    async def call(self, path: str, login: Login, body: Json | None = None) -> Any:
        with closing(self.connection()) as connection:
            return await connection.call(path, login, body)

    def send(self, data: bytes) -> socket.socket:
        """Opens a connection for the rest of the turn, and sends as much of this as the system takes."""
        self._lines.append(line := open_connection(self.url))
        line.send(data)
        return line

    def open_socket(self, login: Login) -> socket.socket:
        line = self.send(handshake(login))
        if b" 101 " in (answer := line.recv(4096)):
            self.outcomes["opened"] += 1
        else:
            self._count_refusal(answer.decode())
        return line

    def _count_refusal(self, text: str) -> None:
        if (limit := re.search(r"\(limit: (\w+)\)", text)) is None:
            raise RuntimeError(f"A refusal names no limit: {text}")
        self.outcomes[f"refused by {limit[1]}"] += 1

    async def guests(self, count: int) -> list[Login]:
        with closing(self.connection()) as connection:
            return [await connection.sign_in() for _ in range(count)]

    async def stored_game(self, hand: int) -> str:
        """The path of a game in this hand, which the server has loaded."""
        (table,) = store_games(self.server.database, self.people, 1, hand)
        await self.call(f"tables/{table}/state", self.host)
        return f"tables/{table}"


class ManyTables(HeavyClient):
    """Fills the lobby."""

    meaning = "opens public tables, up to 500"

    async def start(self) -> None:
        self.repeat(lambda connection: connection.call("tables", self.host, {}))


class RecordLoop(HeavyClient):
    """Reads the longest record again and again."""

    meaning = "loops GET record of a 200-hand game on 10 connections"

    async def prepare(self) -> None:
        await super().prepare()
        self._path = f"{await self.stored_game(200)}/record"

    async def start(self) -> None:
        self.repeat(lambda connection: connection.call(self._path, self.host), connections=10)


class LobbyLoop(HeavyClient):
    """Reads a full lobby again and again."""

    meaning = "loops GET of a 500-row lobby on 10 connections"

    async def prepare(self) -> None:
        await super().prepare()
        for host in await self.guests(100) * 5:
            await self.call("tables", host, {})

    async def start(self) -> None:
        self.repeat(lambda connection: connection.call("tables", self.host), connections=10)


class ExpertTables(HeavyClient):
    """Keeps the experts busy. It is timed beside another table of experts."""

    meaning = "plays at 40 tables of experts"
    beside_experts = True

    async def start(self) -> None:
        self._tables = []
        for _ in range(40):
            self._tables.append(table := f"tables/{(await self.call('tables', self.host, {}))['tableId']}")
            for seat in SEATS[1:3]:
                await self.call(f"{table}/add-bot", self.host, {"seat": seat, "level": "expert"})
        for table in self._tables:
            self.repeat(self._player(table))

    def _player(self, table: str) -> Callable[[ApiConnection], Awaitable[None]]:
        view: Json = {}

        async def move(connection: ApiConnection) -> None:
            nonlocal view
            if view:
                action, body = choose(view, view.get("myHand", []))
                view = await connection.call(f"{table}/{action}", self.host, body)
            else:
                await connection.call(f"{table}/add-bot", self.host, {"seat": Seat.WEST, "level": "expert"})
                view = await connection.call(f"{table}/state", self.host)

        return move

    async def stop(self) -> None:
        self._running = False
        for table in self._tables:
            await self.call(f"{table}/terminate", self.host, {})
        self.outcomes["tables played"] += len(self._tables)
        await super().stop()


class IdleSockets(HeavyClient):
    """Holds sockets open. They are opened before the timing begins."""

    meaning = "opens 20 idle sockets for each of 55 guests"

    async def prepare(self) -> None:
        self._guests = await self.guests(55)

    async def start(self) -> None:
        for guest in self._guests * 20:
            self.open_socket(guest)


class UnreadSockets(HeavyClient):
    """Watches a long game on sockets that it never reads. They join before the timing begins."""

    meaning = "never reads 100 sockets, at a table that makes 10 moves a second"

    async def prepare(self) -> None:
        await super().prepare()
        self._table, self._guests = await self.stored_game(50), await self.guests(5)
        for guest in self._guests:
            await self.call(f"{self._table}/join", guest, {})

    async def start(self) -> None:
        for guest in self._guests * 20:
            line = self.open_socket(guest)
            line.send(join_frame(self._table.removeprefix("tables/")))
            line.recv(1)
        self.repeat(self._move)

    async def _move(self, connection: ApiConnection) -> None:
        player = self.people[on_turn(await connection.call(f"{self._table}/state", self.host))]
        view = await connection.call(f"{self._table}/state", player)
        action, body = choose(view, view["myHand"])
        await asyncio.gather(connection.call(f"{self._table}/{action}", player, body), asyncio.sleep(0.1))


class UnreadPipelines(HeavyClient):
    """Pipelines requests, and never reads the replies."""

    meaning = "pipelines 300 GETs of state on each of 100 connections, and never reads"

    async def prepare(self) -> None:
        await super().prepare()
        self._requests = get_request(f"{await self.stored_game(50)}/state", self.host) * 300

    async def start(self) -> None:
        for _ in range(100):
            self.send(self._requests)
            self.outcomes["opened"] += 1


class RematchLoop(HeavyClient):
    """Starts one game after another at the same table."""

    meaning = "concedes and asks for a rematch in a loop"

    async def prepare(self) -> None:
        await super().prepare()
        with closing(self.connection()) as connection:
            self._table = f"tables/{await connection.seat({Seat.NORTH: self.host})}"

    async def start(self) -> None:
        self.repeat(self._rematch)

    async def _rematch(self, connection: ApiConnection) -> None:
        for action in ("concede", "rematch"):
            await connection.call(f"{self._table}/{action}", self.host, {})


CLIENTS: dict[str, type[HeavyClient]] = {
    "tables": ManyTables,
    "record": RecordLoop,
    "lobby": LobbyLoop,
    "experts": ExpertTables,
    "idle": IdleSockets,
    "unread": UnreadSockets,
    "pipeline": UnreadPipelines,
    "rematch": RematchLoop,
}
