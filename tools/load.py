"""Play real games against servers on loopback, taking turns between them, and compare their speed.

    python -m tools.load --beside-release sqlite --beside-release postgresql
    python -m tools.load http://127.0.0.1:3000@PID http://127.0.0.1:3001@PID,PID

The first starts this tree's server and the first release's, and exits 1 if ours falls short of LEAST_RATIOS.
In the second, the processes after each URL add that server's CPU time a play. CPU time is read on Linux only.
"""

from __future__ import annotations

import argparse
import asyncio
import sys
from collections.abc import Awaitable, Callable, Iterable
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path
from statistics import quantiles
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import NamedTuple

from game.engine import SEATS, Seat
from game.own_command import own_command
from game.wire.values import Json
from tools.harness.api_client import ApiConnection, FrameCounter, Login, TurnView, choose, listen, loopback, on_turn
from tools.harness.postgres import PostgresCluster
from tools.harness.release import checked_out
from tools.harness.server import Server, cpu_seconds


class Style(NamedTuple):
    """How the tables of a load are seated and played."""

    meaning: str
    polls: bool = False
    sockets: bool = False
    bots: str | None = None


STYLES = {
    "http": Style("four people, who only post their moves"),
    "polling": Style("four people, who read state before each move", polls=True),
    "sockets": Style("four people, each listening on a WebSocket", sockets=True),
    "random": Style("one person and three bots that play at random; only the person's plays count", bots="random"),
    "standard": Style("the same with the server's default bots", bots="standard"),
}
# The least share of the first release's plays a second that the server must reach, by database and style.
LEAST_RATIOS: dict[str, dict[str, float]] = {
    "sqlite": {"http": 0.65, "sockets": 0.65, "standard": 1},
    "postgresql": {"standard": 2},
}


@dataclass
class Tally:
    """The waits for plays, and the time and CPU that they took."""

    waits: list[float] = field(default_factory=list)
    seconds: float = 0
    cpu: float = 0

    @property
    def rate(self) -> float:
        return len(self.waits) / self.seconds

    @property
    def cost(self) -> float:
        """Milliseconds of CPU a play, the bids, deals and reads that go with it included."""
        return 1000 * self.cpu / len(self.waits)

    def __str__(self) -> str:
        p95 = 1000 * quantiles(self.waits, n=20)[-1]
        return f"{self.rate:6.0f} plays/s  p95 {p95:5.0f} ms" + (
            f"  {self.cost:5.2f} ms CPU a play" if self.cpu else ""
        )

    async def time(self, work: Iterable[Awaitable[None]], cpu: Callable[[], float]) -> None:
        used, start = cpu(), perf_counter()
        await asyncio.gather(*work)
        self.seconds += perf_counter() - start
        self.cpu += cpu() - used


class Party:
    """The people at one table, who start another game when theirs ends."""

    def __init__(self, url: str, people: dict[Seat, Login], style: Style, table: str | None = None) -> None:
        self.url, self.people, self.style, self.table = url, people, style, table
        self.connection = ApiConnection(lambda: url)
        self._sockets: list[FrameCounter] = []
        self._plays = 0
        self._view: Json = {}
        self._hands: dict[Seat, list[Json]] = {}

    async def start_game(self) -> None:
        self.table = self.table or await self.connection.seat(self.people, self.style.bots)
        if self.style.sockets:
            joined = await asyncio.gather(*(listen(self.url, login, self.table) for login in self.people.values()))
            self._sockets = [FrameCounter(socket) for socket, _ in joined]
        self._view = {}
        await self._call(Seat.NORTH, "state")

    async def end_game(self) -> None:
        await self.connection.call(f"tables/{self.table}/terminate", self.people[Seat.NORTH], {})
        for socket in self._sockets:
            socket.transport.close()
            if socket.frames < self._plays:
                raise RuntimeError(f"A listener at {self.url} got {socket.frames} frames for {self._plays} plays")
        self.table, self._sockets, self._plays = None, [], 0
        self.connection.close()

    async def _call(self, seat: Seat, action: str, body: Json | None = None) -> None:
        view = await self.connection.call(f"tables/{self.table}/{action}", self.people[seat], body, TurnView)
        if any(view[key] != self._view.get(key) for key in ("handNumber", "phase")):
            self._hands = {}
        self._view, self._hands[seat] = view, view.get("myHand", [])

    async def play(self, tally: Tally, goes_on: Callable[[Json], bool]) -> None:
        while goes_on(self._view):
            if self._view["phase"] == "game_over":
                await self.end_game()
                await self.start_game()
            seat = on_turn(self._view)
            if self.style.polls or (seat not in self._hands and self._view["phase"] != "bidding"):
                await self._call(seat, "state")
            action, body = choose(self._view, self._hands.get(seat, []))
            start = perf_counter()
            await self._call(seat, action, body)
            if action == "play":
                tally.waits.append(perf_counter() - start)
                self._plays += 1


async def sign_in(url: str, seats: Iterable[Seat] = SEATS) -> dict[Seat, Login]:
    connection = ApiConnection(lambda: url)
    people = {seat: await connection.sign_in() for seat in seats}
    connection.close()
    return people


async def parties(url: str, style: Style, tables: int) -> list[Party]:
    seated = [Party(url, await sign_in(url, SEATS[:1] if style.bots else SEATS), style) for _ in range(tables)]
    await asyncio.gather(*(party.start_game() for party in seated))
    return seated


async def play_for(seconds: float, playing: list[Party], tally: Tally, cpu: Callable[[], float]) -> None:
    end = perf_counter() + seconds
    for party in playing:
        party.connection.close()  # it may have been idle for longer than the server keeps a connection
    await tally.time((party.play(tally, lambda _: perf_counter() < end) for party in playing), cpu)


class Target(NamedTuple):
    """A server under load, and the processes whose CPU time is counted as its own."""

    url: str
    pids: tuple[int, ...]
    name: str

    def cpu(self) -> float:
        return cpu_seconds(self.pids)


def target(text: str) -> Target:
    url, _, pids = text.partition("@")
    loopback(url)
    return Target(url, tuple(int(pid) for pid in pids.split(",") if pid), url)


async def compare(targets: list[Target], name: str, tables: int, seconds: float, rounds: int) -> float:
    """Prints each target's speed in one style, and returns the first's plays a second over the last's."""
    playing = {each: await parties(each.url, STYLES[name], tables) for each in targets}
    tallies = {each: Tally() for each in targets}
    for each in targets:
        await play_for(seconds, playing[each], Tally(), each.cpu)
    for _ in range(rounds):
        for each in targets:
            await play_for(seconds, playing[each], tallies[each], each.cpu)
    print(f"{name}: {tables} tables, each of {STYLES[name].meaning}")
    for each, tally in tallies.items():
        print(
            f"  {each.name}  {tally}  {tally.rate / tallies[targets[-1]].rate:.2f}x the plays of the last", flush=True
        )
        for party in playing[each]:
            party.connection.close()
        await asyncio.gather(*(party.end_game() for party in playing[each]))
    return tallies[targets[0]].rate / tallies[targets[-1]].rate


def beside_release(kind: str, args: argparse.Namespace) -> list[str]:
    """Compares this tree's server with the release's, each on a new database of this kind. Returns what fell short."""
    shortfalls = []
    with ExitStack() as stack:
        folder, release = Path(stack.enter_context(TemporaryDirectory())), stack.enter_context(checked_out())
        cluster = stack.enter_context(PostgresCluster()) if kind == "postgresql" else None
        targets = []
        for name, command in (("current", own_command), ("release", release.command)):
            database = cluster.new_database() if cluster else f"sqlite:///{folder}/{name}.db"
            server = stack.enter_context(Server(database, folder / "log", command=command))
            targets.append(
                Target(server.url, (server.process.pid,) if sys.platform == "linux" else (), f"{name} on {kind}")
            )
        for style in args.style or LEAST_RATIOS[kind]:
            ratio = asyncio.run(compare(targets, style, args.tables, args.seconds, args.rounds))
            if ratio < (least := LEAST_RATIOS[kind].get(style, 0)):
                shortfalls.append(f"{style} on {kind} is {ratio:.2f}x the release, and must be {least}x")
        if log := (folder / "log").read_text():
            shortfalls.append(f"A server complained:\n{log}")
    return shortfalls


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("targets", nargs="*", type=target, metavar="URL[@PID,...]", help="http:// on loopback")
    parser.add_argument("--beside-release", action="append", choices=LEAST_RATIOS, help="start both on this database")
    parser.add_argument("--style", action="append", choices=STYLES, help="default: each in turn")
    parser.add_argument("--tables", type=int, default=50)
    parser.add_argument("--seconds", type=float, default=2, help="of each round; one more round warms up")
    parser.add_argument("--rounds", type=int, default=3)
    args = parser.parse_args()
    if bool(args.targets) == bool(args.beside_release):
        parser.error("give either URLs or --beside-release")
    if args.beside_release:
        sys.exit("\n".join(line for kind in args.beside_release for line in beside_release(kind, args)) or None)
    for name in args.style or STYLES:
        asyncio.run(compare(args.targets, name, args.tables, args.seconds, args.rounds))


if __name__ == "__main__":
    main()
