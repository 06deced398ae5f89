"""Play real games against servers on loopback, taking turns between them, and compare their speed.

    python -m tools.load http://127.0.0.1:3000@PID http://127.0.0.1:3001@PID,PID

After each URL, the processes that make up that server (Linux only) add its CPU time a play.
"""

from __future__ import annotations

import argparse
import asyncio
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass, field
from statistics import quantiles
from time import perf_counter
from typing import NamedTuple

from game.engine import SEATS, Seat
from game.wire.values import Json
from tools.serving.client import Drain, Glance, Line, Login, choose, listen, loopback, on_turn
from tools.serving.process import cpu_seconds


class Style(NamedTuple):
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


@dataclass
class Tally:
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
        self.line = Line(lambda: url)
        self._sockets: list[Drain] = []
        self._plays = 0
        self._view: Json = {}
        self._hands: dict[Seat, list[Json]] = {}

    async def sit_down(self) -> None:
        self.table = self.table or await self.line.seat(self.people, self.style.bots)
        if self.style.sockets:
            joined = await asyncio.gather(*(listen(self.url, login, self.table) for login in self.people.values()))
            self._sockets = [Drain(socket) for socket, _ in joined]
        self._view = {}
        await self._call(Seat.NORTH, "state")

    async def get_up(self) -> None:
        await self.line.call(f"tables/{self.table}/terminate", self.people[Seat.NORTH], {})
        for socket in self._sockets:
            socket.transport.close()
            if socket.frames < self._plays:
                raise RuntimeError(f"A listener at {self.url} got {socket.frames} frames for {self._plays} plays")
        self.table, self._sockets, self._plays = None, [], 0
        self.line.close()

    async def _call(self, seat: Seat, action: str, body: Json | None = None) -> None:
        view = await self.line.call(f"tables/{self.table}/{action}", self.people[seat], body, Glance)
        if any(view[key] != self._view.get(key) for key in ("handNumber", "phase")):
            self._hands = {}
        self._view, self._hands[seat] = view, view.get("myHand", [])

    async def play(self, tally: Tally, goes_on: Callable[[Json], bool]) -> None:
        while goes_on(self._view):
            if self._view["phase"] == "game_over":
                await self.get_up()
                await self.sit_down()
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
    line = Line(lambda: url)
    people = {seat: await line.sign_in() for seat in seats}
    line.close()
    return people


async def parties(url: str, style: Style, tables: int) -> list[Party]:
    seated = [Party(url, await sign_in(url, SEATS[:1] if style.bots else SEATS), style) for _ in range(tables)]
    await asyncio.gather(*(party.sit_down() for party in seated))
    return seated


async def play_for(seconds: float, playing: list[Party], tally: Tally, cpu: Callable[[], float]) -> None:
    end = perf_counter() + seconds
    for party in playing:
        party.line.close()  # it may have been idle for longer than the server keeps a connection
    await tally.time((party.play(tally, lambda _: perf_counter() < end) for party in playing), cpu)


class Target(NamedTuple):
    url: str
    pids: tuple[int, ...]

    def cpu(self) -> float:
        return cpu_seconds(self.pids)


def target(text: str) -> Target:
    url, _, pids = text.partition("@")
    loopback(url)
    return Target(url, tuple(int(pid) for pid in pids.split(",") if pid))


async def compare(targets: list[Target], name: str, tables: int, seconds: float, rounds: int) -> None:
    playing = {each: await parties(each.url, STYLES[name], tables) for each in targets}
    tallies = {each: Tally() for each in targets}
    for each in targets:
        await play_for(seconds, playing[each], Tally(), each.cpu)
    for _ in range(rounds):
        for each in targets:
            await play_for(seconds, playing[each], tallies[each], each.cpu)
    print(f"{name}: {tables} tables, each of {STYLES[name].meaning}")
    for each, tally in tallies.items():
        print(f"  {each.url}  {tally}  {tally.rate / tallies[targets[-1]].rate:.2f}x the plays of the last", flush=True)
        for party in playing[each]:
            party.line.close()
        await asyncio.gather(*(party.get_up() for party in playing[each]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("targets", nargs="+", type=target, metavar="URL[@PID,...]", help="http:// on loopback")
    parser.add_argument("--style", action="append", choices=STYLES, help="default: each in turn")
    parser.add_argument("--tables", type=int, default=50)
    parser.add_argument("--seconds", type=float, default=2, help="of each round; one more round warms up")
    parser.add_argument("--rounds", type=int, default=3)
    args = parser.parse_args()
    for name in args.style or STYLES:
        asyncio.run(compare(args.targets, name, args.tables, args.seconds, args.rounds))


if __name__ == "__main__":
    main()
