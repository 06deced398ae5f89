"""The query for the lobby's list."""

from __future__ import annotations

from collections import Counter
from typing import NamedTuple

import orjson
from sqlalchemy import Connection, select

from game.server.storage.database import Database
from game.server.storage.schema import tables

MOST_LISTED = 500
MOST_READ = 5000
# A row that is sent takes about as long as three that are only read, or three of a record's.
LISTED_ROW_COST = 3


class LobbyList(NamedTuple):
    """The JSON rows of a list, and what it cost, in rows read."""

    rows: list[str]
    cost: int


async def lobby_list(database: Database, search: str, most_for_host: int) -> LobbyList:
    """The public tables that wait for players, the latest first, and only a few of each host's."""
    query = select(tables.c.listing).where(tables.c.status == "waiting", tables.c.listing.is_not(None))
    query = query.where(tables.c.name_key.contains(search.casefold(), autoescape=True))
    query = query.order_by(tables.c.changed_at.desc()).limit(MOST_READ)

    def read(connection: Connection) -> LobbyList:
        rows: list[str] = []
        by_host: Counter[str] = Counter()
        with connection.execute(query) as found:
            for (listing,) in found:
                try:
                    host = orjson.loads(listing)["hostPlayerId"]
                except (ValueError, KeyError):  # one damaged row must not spoil the list
                    continue
                by_host[host] += 1
                if by_host[host] <= most_for_host:
                    rows.append(listing)
                if len(rows) == MOST_LISTED:
                    break
        return LobbyList(rows, by_host.total() + (LISTED_ROW_COST - 1) * len(rows))

    return await database.run(read)
