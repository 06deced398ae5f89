"""What a play costs with 10,000 games stored, in a game's twentieth hand, and beside three thinking experts.

Each case has a server of its own, and they take turns with an empty one. Linux only. Exits 1 if a play costs more than
1.5 times the empty server's CPU time, or a server's memory passes 300 MB.
"""

from __future__ import annotations

import argparse
import asyncio
import sys
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from game.engine import Seat
from game.server.games.live_table import CACHE_WEIGHT
from tools.harness.api_client import ApiConnection
from tools.harness.server import Server, cpu_seconds, peak_megabytes
from tools.harness.stored_games import store_games
from tools.load import STYLES, Party, Style, Tally, parties, sign_in

MOST_COST, MOST_MEGABYTES = 1.5, 300
EMPTY, STORED, LATE, EXPERTS = "empty server", "games stored", "twentieth hand", "three experts"


async def _one_hand(playing: list[Party], tally: Tally, server: Server, hand: int) -> None:
    """Loading each table from the database is part of the cost."""

    async def play(party: Party) -> None:
        await party.start_game()
        await party.play(tally, lambda view: bool(view["handNumber"] == hand))

    await tally.time(map(play, playing), partial(cpu_seconds, [server.process.pid], with_children=False))
    await asyncio.gather(*(party.end_game() for party in playing))


async def _round(case: str, server: Server, tally: Tally, style: Style, tables: int) -> None:
    hand, playing = 20 if case == LATE else 1, []
    for first in range(0, tables, 10):
        people = await sign_in(server.url)
        ids = store_games(server.database, people, min(10, tables - first), hand)
        playing += [Party(server.url, people, style, table) for table in ids]
    experts = await parties(server.url, Style("", bots="expert"), 3) if case == EXPERTS else []
    measuring = asyncio.create_task(_one_hand(playing, tally, server, hand))
    await asyncio.gather(measuring, *(party.play(Tally(), lambda _: not measuring.done()) for party in experts))
    await asyncio.gather(*(party.end_game() for party in experts))


async def _store_and_visit(server: Server, games: int) -> None:
    """More games are read than the server keeps, so that its memory is what it would come to."""
    people, connection = await sign_in(server.url), ApiConnection(lambda: server.url)
    for table in store_games(server.database, people, games, hand=2)[: CACHE_WEIGHT // 4]:
        await connection.call(f"tables/{table}/state", people[Seat.NORTH])
    connection.close()
    server.log.write_text("")  # storing the games locked the server out of its database, and it will have said so


async def measure(servers: dict[str, Server], args: argparse.Namespace) -> bool:
    await _store_and_visit(servers[STORED], args.stored)
    passed = True
    for name in args.style or ("http", "sockets"):
        tallies = {case: Tally() for case in servers}
        for _ in range(args.rounds):
            for case, server in servers.items():
                await _round(case, server, tallies[case], STYLES[name], args.tables)
        print(f"{name}: one hand at each of {args.tables} tables of {STYLES[name].meaning}")
        for case, tally in tallies.items():
            ratio, megabytes = tally.cost / tallies[EMPTY].cost, peak_megabytes(servers[case].process.pid)
            label = f"{args.stored:,} {case}" if case == STORED else case
            print(f"  {label:20} {tally}  {ratio:.2f}x  {megabytes:.0f} MB", flush=True)
            passed &= ratio <= MOST_COST and megabytes <= MOST_MEGABYTES
    return passed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--style", action="append", choices=("http", "polling", "sockets"))
    parser.add_argument("--stored", type=int, default=10_000)
    parser.add_argument("--tables", type=int, default=30)
    parser.add_argument("--rounds", type=int, default=2)
    args = parser.parse_args()
    with TemporaryDirectory() as folder, ExitStack() as stack:
        servers = {
            case: Server(f"sqlite:///{folder}/{number}.db", Path(folder, "log"))
            for number, case in enumerate((EMPTY, STORED, LATE, EXPERTS))
        }
        for server in servers.values():
            stack.enter_context(server)
        passed = asyncio.run(measure(servers, args))
        if log := Path(folder, "log").read_text():
            sys.exit(f"A server complained:\n{log}")
    sys.exit(not passed)


if __name__ == "__main__":
    main()
