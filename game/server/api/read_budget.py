"""The limit on the costly reads, a game's record and the lobby's list."""

from __future__ import annotations

from math import ceil
from typing import Annotated

from fastapi import Depends

from game.server.api.dependencies import AccountDep, AddressDep, ServicesDep
from game.server.errors import OverLimit
from game.server.rate_limits import RateLimits
from game.wire.values import Json


class ReadBudget:
    """What one caller may still read. A read is charged once its size is known, and the next waits out the debt."""

    def __init__(self, rate_limits: RateLimits, player_id: str, address: str) -> None:
        self._buckets = {
            "rows_per_second": (rate_limits.rows, player_id),
            "address_rows_per_second": (rate_limits.address_rows, address),
        }

    def check(self) -> None:
        """Refuses a player, or an address, that is in debt."""
        for name, (buckets, key) in self._buckets.items():
            if wait := ceil(buckets.wait(key)):
                sentence = f"Too much reading of records and the lobby; try again in {wait} s"
                raise OverLimit(name, sentence, retry_after=wait)

    def charge(self, rows: int) -> None:
        for buckets, key in self._buckets.values():
            buckets.take(key, rows)

    def charge_record(self, record: Json) -> Json:
        """Charges a row for each deal and each move, and returns the record."""
        self.charge(sum(1 + len(hand["actions"]) for hand in record["hands"]))
        return record


async def get_read_budget(services: ServicesDep, account: AccountDep, address: AddressDep) -> ReadBudget:
    budget = ReadBudget(services.rate_limits, account.id, address)
    budget.check()
    return budget


ReadBudgetDep = Annotated[ReadBudget, Depends(get_read_budget)]
