"""Tables in the database: an append-only list of changes each, with a snapshot at every deal and change of room."""

from __future__ import annotations

import json
from collections.abc import Collection
from itertools import pairwise
from time import time
from typing import Any

from sqlalchemy import Connection, bindparam, delete, exists, func, insert, select, update

from game.server.database import Database, Values, Write
from game.server.frames import lobby_frame
from game.server.room import Room
from game.server.schema import changes, seats, tables, workers
from game.server.state import (
    Change,
    Reseated,
    Status,
    Step,
    TableState,
    dump_change,
    dump_snapshot,
    encode,
    load_change,
    load_snapshot,
)
from game.server.views import row
from game.wire.values import Json

MOST_LISTED = 500
BATCH = 200

_APPEND, _CREATE, _SEAT = insert(changes), insert(tables), insert(seats)
_UNSEAT = delete(seats).where(seats.c.table_id == bindparam("table"))
_SINCE = (
    select(changes.c.kind, changes.c.body)
    .where(changes.c.table_id == bindparam("table"), changes.c.seq > bindparam("seq"))
    .order_by(changes.c.seq)
    .limit(BATCH)
)
_SNAPSHOT = select(tables.c.snapshot_seq, tables.c.snapshot).where(tables.c.id == bindparam("table"))
_RESNAP = update(tables).where(tables.c.id == bindparam("table"))
_SEATED_AT = (
    select(tables.c.id).join(seats).where(seats.c.player_id == bindparam("player")).order_by(tables.c.changed_at.desc())
)
_HEAD = select(func.max(changes.c.seq)).where(changes.c.table_id == tables.c.id).scalar_subquery()


class Store:
    def __init__(self, database: Database) -> None:
        self.database = database

    async def create(self, table: TableState) -> bool:
        """False if another table has the code."""
        return await self._write([(_CREATE, {"id": table.room.id, **_columns(table)})], None, table)

    async def append(self, step: Step, action_id: str | None = None) -> bool:
        """One transaction. False if the table has moved on or gone, or the action's id has been used."""
        after, (kind, body) = step.after, dump_change(step)
        change: Values = {"table_id": after.room.id, "seq": after.seq, "made_at": time(), "kind": kind, "body": body}
        if action_id:
            change["action_id"] = action_id
        if kind == "action" and after.status == "playing":
            return await self.database.write([(_APPEND, change)])
        writes: list[Write] = [(_APPEND, change), (_RESNAP, {"table": after.room.id, **_columns(after)})]
        return await (self.database.write(writes) if kind == "deal" else self._write(writes, step.before, after))

    async def _write(self, writes: list[Write], before: TableState | None, after: TableState) -> bool:
        """Along with who is seated, and the news for the lobby."""
        table_id, people = after.room.id, _seated(after)
        if people != (_seated(before) if before else []):
            writes.append((_UNSEAT, {"table": table_id}))
            writes += [(_SEAT, {"table_id": table_id, "player_id": each}) for each in people]
        news = lobby_frame(before, after)
        return await self.database.write(writes, news and f"lobby {news}")

    async def load(self, table_id: str) -> TableState | None:
        if not (found := await self.database.read(_SNAPSHOT, {"table": table_id})):
            return None
        table = load_snapshot(*found[0])
        for change in await self.changes_since(table_id, table.seq):
            table = table.then(change).after
        return table

    async def changes_since(self, table_id: str, seq: int) -> list[Change]:
        """At most `BATCH`, which is more than a hand has."""
        rows = await self.database.read(_SINCE, {"table": table_id, "seq": seq})
        return [load_change(kind, body) for kind, body in rows]

    async def _all(self, query: Any) -> list[Any]:
        return await self.database.run(lambda connection: list(connection.execute(query)))

    async def has_action(self, table_id: str, action_id: str) -> bool:
        query = select(changes.c.seq).where(changes.c.table_id == table_id, changes.c.action_id == action_id)
        return bool(await self._all(query))

    async def earlier_game(self, table: TableState, game_id: str) -> tuple[Room, int] | None:
        """A game that a rematch has followed: its room as it began, and the seq of its last change."""
        query = select(changes.c.seq, changes.c.body).where(changes.c.table_id == table.room.id)
        query = query.where(changes.c.kind == "start", changes.c.seq <= table.seq).order_by(changes.c.seq)
        for start, following in pairwise(await self._all(query)):
            change = load_change("start", start.body)
            if isinstance(change, Reseated) and change.room.game_id == game_id:
                return change.room, following.seq - 1
        return None

    async def hands(self, table_id: str, seq: int) -> list[Json]:
        """The hands of the game that the table had at `seq`, as a record writes them."""
        own = (changes.c.table_id == table_id, changes.c.seq <= seq)
        start = select(func.max(changes.c.seq)).where(*own, changes.c.kind == "start").correlate(None)
        query = select(changes.c.kind, changes.c.body).where(*own, changes.c.seq > start.scalar_subquery())
        hands: list[Json] = []
        for kind, body in await self._all(query.order_by(changes.c.seq)):
            if kind == "deal":
                hands.append(json.loads(body))
            elif kind == "action" and hands:
                hands[-1]["actions"].append(body)
        return hands

    async def by_code(self, code: str) -> str | None:
        return next((found.id for found in await self._all(select(tables.c.id).where(tables.c.code == code))), None)

    async def tables_of(self, player_id: str) -> list[str]:
        """The unfinished tables at which a player is seated, the latest to change first."""
        return [table_id for (table_id,) in await self.database.read(_SEATED_AT, {"player": player_id})]

    async def listed(self, search: str) -> list[str]:
        """The JSON rows of the public tables that wait for players. Each has a free seat, or it would have started."""
        query = select(tables.c.listing).where(tables.c.status == "waiting", tables.c.listing.is_not(None))
        query = query.where(tables.c.name_key.contains(search.casefold(), autoescape=True))
        query = query.order_by(tables.c.changed_at.desc()).limit(MOST_LISTED)
        return [found.listing for found in await self._all(query)]

    async def heads(self, table_ids: Collection[str]) -> dict[str, int]:
        """The seq of each of these tables."""
        ids = list(table_ids)
        heads: dict[str, int] = {}
        for first in range(0, len(ids), BATCH):
            query = select(tables.c.id, _HEAD).where(tables.c.id.in_(ids[first : first + BATCH]))
            heads |= {table_id: seq or 0 for table_id, seq in await self._all(query)}
        return heads

    async def idle(self, status: Status, since: float) -> dict[str, int]:
        """Some tables that have not changed since then, and the seq of each."""
        later = exists().where(changes.c.table_id == tables.c.id, changes.c.made_at >= since)
        query = select(tables.c.id, _HEAD).where(tables.c.status == status, tables.c.changed_at < since, ~later)
        return {table_id: seq or 0 for table_id, seq in await self._all(query.limit(BATCH))}

    async def delete(self, table_id: str) -> None:
        await self.database.run(lambda connection: connection.execute(delete(tables).where(tables.c.id == table_id)))

    async def heartbeat(self, worker: str, dead_before: float) -> set[str]:
        """Say that this worker lives, and learn which others do."""

        def beat(connection: Connection) -> set[str]:
            if not connection.execute(update(workers).where(workers.c.id == worker).values(seen_at=time())).rowcount:
                connection.execute(insert(workers).values(id=worker, seen_at=time()))
            connection.execute(delete(workers).where(workers.c.seen_at < dead_before))
            return set(connection.scalars(select(workers.c.id)))

        return await self.database.run(beat)

    async def announce(self, news: str) -> None:
        await self.database.run(lambda connection: self.database.announce(connection, news))


def _seated(table: TableState) -> list[str]:
    return sorted(person.id for person in table.room.people) if table.status in ("waiting", "playing") else []


def _columns(table: TableState) -> dict[str, Any]:
    room = table.room
    return {
        "code": None if room.closed else room.code,
        "status": table.status,
        "changed_at": time(),
        "listing": encode(row(room)) if room.visibility == "public" and table.status == "waiting" else None,
        "name_key": (room.name or "").casefold(),
        "snapshot_seq": table.seq,
        "snapshot": dump_snapshot(table),
    }
