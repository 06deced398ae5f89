"""The table whose moves are timed. It plays in a process of its own, so that no heavy client's work counts as its."""

from __future__ import annotations

import asyncio
from contextlib import closing
from time import perf_counter
from typing import NamedTuple

from game.engine import SEATS, Seat
from tools.harness.api_client import ApiConnection, Login
from tools.load import STYLES, Party, Tally, sign_in

# Early in a hand, where an expert mostly has a choice to think about.
PLAYS_AMONG_EXPERTS = 3


class OrdinaryTable(NamedTuple):
    """A game that has just been dealt: four people, or one and three experts."""

    url: str
    people: dict[Seat, Login]
    table: str
    experts: bool

    def play(self, seconds: float) -> tuple[float, int]:
        """Plays with no pause, and returns the time taken and the cards played. Bids and reads count in the time."""
        return asyncio.run(self._play(seconds))

    async def _play(self, seconds: float) -> tuple[float, int]:
        party, tally, start = Party(self.url, self.people, STYLES["http"], self.table), Tally(), perf_counter()
        await party.start_game()
        if self.experts:
            await party.play(tally, lambda _: len(tally.waits) < PLAYS_AMONG_EXPERTS)
        else:
            await party.play(tally, lambda _: perf_counter() < start + seconds)
        taken = perf_counter() - start
        await party.end_game()
        return taken, len(tally.waits)


async def seat_ordinary_table(url: str, *, experts: bool) -> OrdinaryTable:
    people = await sign_in(url, SEATS[:1] if experts else SEATS)
    with closing(ApiConnection(lambda: url)) as connection:
        return OrdinaryTable(url, people, await connection.seat(people, "expert" if experts else None), experts)
