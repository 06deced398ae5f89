"""Kill the server, or crash PostgreSQL, while games are played. Then hold each game's record to what was acknowledged.

Every move has an actionId and is repeated until it is answered, as a real client does it.
"""

from __future__ import annotations

import argparse
import asyncio
import json
from collections.abc import Awaitable, Callable
from contextlib import ExitStack
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from game.engine import SEATS, Phase, Seat, replay
from game.engine.record_json import record_from_json
from game.wire.actions import action_from_json
from game.wire.values import Json
from tools.harness.api_client import TIMEOUT_SECONDS, ApiConnection, Login, RequestFailed, choose, listen, on_turn
from tools.harness.postgres import PostgresCluster
from tools.harness.server import Server
from tools.harness.stored_games import ENDLESS
from tools.load import sign_in


class Outcome(NamedTuple):
    """Counts of the requests in one run."""

    acknowledged: int
    repeated: int  # requests that met a dead server, or a 503
    refused: int  # of those, the 503s


class Game:
    """One table's players, who note each move that the server acknowledges."""

    def __init__(self, server: Server, people: dict[Seat, Login]) -> None:
        self.connection, self.people = ApiConnection(lambda: server.url), people
        self.table = ""
        self.acknowledged: list[str] = []
        self.repeated = self.refused = self.seq = 0
        self.playing = True

    async def call_until_answered(self, seat: Seat, action: str, body: Json | None = None) -> Any:
        async with asyncio.timeout(2 * TIMEOUT_SECONDS):
            while True:
                try:
                    return await self.connection.call(f"tables/{self.table}/{action}", self.people[seat], body)
                except RequestFailed as failure:
                    if failure.status != 503:
                        raise
                    self.refused += 1
                except (ConnectionError, asyncio.IncompleteReadError):
                    pass
                self.repeated += 1
                await asyncio.sleep(0.25)

    async def move(self, seat: Seat, action: str, body: Json) -> Json:
        view: Json = await self.call_until_answered(seat, action, body | {"actionId": str(len(self.acknowledged))})
        self.acknowledged.append(str(action_from_json(seat, body)))
        self.seq = view["seq"]
        return view

    async def play(self) -> None:
        view = await self.call_until_answered(Seat.NORTH, "state")
        while self.playing:
            if (seat := on_turn(view)) not in self.people:
                raise RuntimeError(f"Table {self.table} is stuck on the bot at {seat}")
            view = await self.call_until_answered(seat, "state")
            view = await self.move(seat, *choose(view, view["myHand"]))
        await self.move(Seat.NORTH, "concede", {"concede": True})
        record = record_from_json(await self.call_until_answered(Seat.NORTH, "record"))
        stored = [str(action) for hand in record.hands for action in hand.actions if action.seat in self.people]
        if stored != self.acknowledged or replay(record).phase is not Phase.GAME_OVER:
            raise RuntimeError(f"Table {self.table} stored {stored}, but acknowledged {self.acknowledged}")
        self.connection.close()


async def _hear_everything(server: Server, game: Game, joined: asyncio.Event) -> None:
    socket, answer = await listen(server.url, game.people[Seat.NORTH], game.table)
    async with socket:
        seq = answer["seq"]
        joined.set()
        async for text in socket:
            if (frame := json.loads(text))["type"] == "UPDATE":
                if frame["payload"]["seq"] != (seq := seq + 1):
                    raise RuntimeError(f"A listener to {game.table} got seq {frame['payload']['seq']}, not {seq}")
                if frame["payload"]["view"]["gameOver"]:
                    return
    raise RuntimeError(f"A listener to {game.table} was cut off")


async def _progress(games: list[Game], random: Random) -> None:
    """Wait until every table has moved on, which shows that none is stuck, and then for a random while."""
    before = [game.seq for game in games]
    async with asyncio.timeout(2 * TIMEOUT_SECONDS):
        while any(game.seq == seq for game, seq in zip(games, before, strict=True)):
            await asyncio.sleep(0.01)
    await asyncio.sleep(random.uniform(0, 0.3))


async def play_through_faults(
    servers: list[Server], cause_fault: Callable[[], Awaitable[None]], *, faults: int, tables: int, listening: bool
) -> Outcome:
    """Half of the tables have two bots. With `listening`, each is also heard through the next server."""
    games, random = [], Random(faults)
    async with asyncio.TaskGroup() as group:
        for number in range(tables):
            server = servers[number % len(servers)]
            games.append(game := Game(server, await sign_in(server.url, SEATS[:2] if number % 2 else SEATS)))
            game.table = await game.connection.seat(game.people, "random", ENDLESS)
            if listening:
                joined = asyncio.Event()
                group.create_task(_hear_everything(servers[(number + 1) % len(servers)], game, joined))
                await joined.wait()
        for game in games:
            group.create_task(game.play())
        for _ in range(faults):
            await _progress(games, random)
            await cause_fault()
        await _progress(games, random)
        for game in games:
            game.playing = False
    return Outcome(*map(sum, zip(*((len(g.acknowledged), g.repeated, g.refused) for g in games), strict=True)))


def kill_server(server: Server, kills: int, tables: int) -> Outcome:
    return asyncio.run(
        play_through_faults(
            [server], lambda: asyncio.to_thread(server.restart), faults=kills, tables=tables, listening=False
        )
    )


def crash_database(cluster: PostgresCluster, servers: list[Server], crashes: int, tables: int) -> Outcome:
    async def cause_fault() -> None:
        await asyncio.to_thread(cluster.crash)
        await asyncio.to_thread(cluster.start)

    return asyncio.run(play_through_faults(servers, cause_fault, faults=crashes, tables=tables, listening=True))


def _report(what: str, outcome: Outcome) -> None:
    print(
        f"{what}: all {outcome.acknowledged:,} acknowledged moves are stored once and in order, and no table is stuck"
        f" ({outcome.repeated:,} requests were repeated, {outcome.refused:,} of them after a 503)",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=20)
    parser.add_argument("--crashes", type=int, default=5, help="of PostgreSQL")
    parser.add_argument("--tables", type=int, default=20)
    parser.add_argument("--only", choices=("sqlite", "postgresql", "outage"), help="default: each in turn")
    args = parser.parse_args()
    with TemporaryDirectory() as folder, ExitStack() as stack:
        log = Path(folder, "log")
        if args.only in (None, "sqlite"):
            with Server(f"sqlite:///{folder}/server.db", log) as server:
                _report(f"{args.kills} SIGKILLs on SQLite", kill_server(server, args.kills, args.tables))
        if args.only != "sqlite":
            cluster = stack.enter_context(PostgresCluster())
            first = stack.enter_context(Server(cluster.new_database(), log))
            if args.only != "outage":
                _report(f"{args.kills} SIGKILLs on PostgreSQL", kill_server(first, args.kills, args.tables))
            if args.only != "postgresql":
                servers = [first, stack.enter_context(Server(first.database, log))]
                outcome = crash_database(cluster, servers, args.crashes, args.tables)
                _report(f"{args.crashes} crashes of PostgreSQL under two servers, each listener hearing all", outcome)
        if "Traceback" in log.read_text():
            raise SystemExit(f"A server failed:\n{log.read_text()}")


if __name__ == "__main__":
    main()
