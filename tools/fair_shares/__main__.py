"""Time an ordinary table's moves alone and beside each heavy client, in short turns, on a server of the tool's own.

Each client gets a new server on loopback, with SQLite and the default limits. Exits 1 if the table's time for a card is
over twice what it is alone, or if a server logs anything but the limits that were met. Not for Windows.
"""

from __future__ import annotations

import argparse
import asyncio
import multiprocessing
import resource
import sys
from concurrent.futures import Executor, ProcessPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.fair_shares.heavy_clients import CLIENTS, HeavyClient
from tools.fair_shares.ordinary_table import seat_ordinary_table
from tools.harness.server import Server

MOST_RATIO = 2
OPEN_FILES = 2048
# For the server to notice that a client's connections have closed.
SETTLE_SECONDS = 0.2


async def compare(client: HeavyClient, player: Executor, seconds: float, rounds: int) -> float:
    """Prints the ordinary table's time for a card, and returns that beside the client over that alone."""

    async def turn(*, with_client: bool) -> tuple[float, int]:
        # Seated first, so that the timing takes in the burst with which the client starts.
        table = await seat_ordinary_table(client.url, experts=client.beside_experts)
        if with_client:
            await client.start()
        try:
            return await asyncio.wrap_future(player.submit(table.play, seconds))
        finally:
            if with_client:
                await client.stop()
                await asyncio.sleep(SETTLE_SECONDS)

    await client.prepare()
    await turn(with_client=False)
    turns: dict[bool, list[tuple[float, int]]] = {False: [], True: []}
    for _ in range(max(1, rounds // 2) if client.beside_experts else rounds):  # such a turn takes three seconds
        for with_client, results in turns.items():
            results.append(await turn(with_client=with_client))
    alone, beside = map(_milliseconds_a_card, turns.values())
    ratio = beside / alone
    print(f"{ratio:.2f}x  beside a client that {client.meaning}")
    print(f"       a card takes {alone:.2f} ms alone, and {beside:.2f} ms beside it")
    print("       the client:", ", ".join(f"{count:,} {what}" for what, count in client.outcomes.items()), flush=True)
    return ratio


def _milliseconds_a_card(turns: list[tuple[float, int]]) -> float:
    return 1000 * sum(seconds for seconds, _ in turns) / max(1, sum(cards for _, cards in turns))


def shortfalls(name: str, player: Executor, args: argparse.Namespace) -> list[str]:
    with TemporaryDirectory() as folder:
        with Server(f"sqlite:///{folder}/server.db", Path(folder, "log")) as server:
            ratio = asyncio.run(compare(CLIENTS[name](server), player, args.seconds, args.rounds))
        logged = server.log.read_text().splitlines()
    for line in logged:
        print("       the log:", line)
    found = [f"{name}: the server complained"] if any(" The limit " not in line for line in logged) else []
    return found + ([f"{name}: {ratio:.2f}x is over {MOST_RATIO}x"] if ratio > MOST_RATIO else [])


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.fair_shares", description=__doc__)
    parser.add_argument("--client", action="append", choices=CLIENTS, help="default: each in turn")
    parser.add_argument("--seconds", type=float, default=1, help="of each turn")
    parser.add_argument("--rounds", type=int, default=4)
    args = parser.parse_args()
    if args.rounds < 1 or not 0.2 <= args.seconds <= 10:
        parser.error("give at least one round, and from 0.2 to 10 seconds")
    allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, OPEN_FILES), most))
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as player:
        sys.exit("\n".join(line for name in args.client or CLIENTS for line in shortfalls(name, player, args)) or None)


if __name__ == "__main__":
    main()
