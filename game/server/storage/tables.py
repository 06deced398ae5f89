"""Queries on tables. A table is an append-only list of changes, with a snapshot to load it from."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypedDict

from sqlalchemy import Connection, bindparam, delete, exists, func, insert, select, update
from sqlalchemy.exc import IntegrityError

from game.server.clock import clock
from game.server.storage.database import Database
from game.server.storage.group_commit import GroupCommit
from game.server.storage.news import LobbyEvent
from game.server.storage.schema import changes, seats, tables

BATCH = 200

Status = Literal["waiting", "playing", "finished", "closed"]
ChangeKind = Literal["room", "start", "reopen", "deal", "action"]
_BOUNDS = ("start", "reopen")

# The statements that run for each move, each read or each game are built once.
_INSERT_TABLE, _INSERT_CHANGES, _INSERT_SEATS = insert(tables), insert(changes), insert(seats)
_DELETE_SEATS = delete(seats).where(seats.c.table_id == bindparam("table"))
_UPDATE_TABLE = update(tables).where(tables.c.id == bindparam("table"))
_SNAPSHOT = select(tables.c.snapshot_seq, tables.c.snapshot).where(tables.c.id == bindparam("table"))
_CHANGES = select(changes.c.seq, changes.c.kind, changes.c.body, changes.c.made_at).order_by(changes.c.seq)
_CHANGES_SINCE = _CHANGES.where(changes.c.table_id == bindparam("table"), changes.c.seq > bindparam("seq")).limit(BATCH)
_LATEST_STARTS = (
    select(changes.c.seq)
    .where(changes.c.table_id == bindparam("table"), changes.c.kind == "start")
    .order_by(changes.c.seq.desc())
    .limit(bindparam("most"))
)
_SEATED_AT = (
    select(tables.c.id).join(seats).where(seats.c.player_id == bindparam("player")).order_by(tables.c.changed_at.desc())
)
_LATEST_SEQ = select(func.max(changes.c.seq)).where(changes.c.table_id == tables.c.id).scalar_subquery()


class ChangeRow(NamedTuple):
    """One change to a table, as it is stored."""

    seq: int
    kind: ChangeKind
    body: str
    made_at: float
    action_id: str | None = None


class TableRow(TypedDict):
    """A table's snapshot, and the columns by which it is found."""

    code: str | None
    status: Status
    listing: str | None
    name_key: str
    snapshot_seq: int
    snapshot: str


@dataclass(slots=True)
class TableWrite:
    """What is to be stored of one table, all of it or none. A part that is None stays as it is."""

    table_id: str
    changes: list[ChangeRow]
    row: TableRow | None = None
    seated: list[str] | None = None
    lobby_events: list[LobbyEvent] = field(default_factory=list)
    games_kept: int | None = None  # the changes before so many of the latest games are deleted


def _delete_old_games(connection: Connection, table_id: str, kept: int) -> None:
    if len(latest := connection.scalars(_LATEST_STARTS, {"table": table_id, "most": kept + 1}).all()) > kept:
        connection.execute(delete(changes).where(changes.c.table_id == table_id, changes.c.seq < latest[kept - 1]))


class TableStore:
    """Reads and writes the rows of tables, their changes and their seats."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._appends = GroupCommit(self._append_all)

    async def create(self, write: TableWrite) -> bool:
        """Stores a new table. False if another table has its code."""

        def work(connection: Connection) -> None:
            assert write.row is not None
            connection.execute(_INSERT_TABLE, {"id": write.table_id, "changed_at": clock.now(), **write.row})
            self._seat_and_publish(connection, write)

        try:
            await self._database.run(work)
        except IntegrityError:
            return False
        return True

    async def append(self, write: TableWrite) -> bool:
        """Stores changes in one transaction. False if the table has moved on or gone, or an action's id is used."""
        try:
            await self._appends.submit(write)
        except IntegrityError:
            return False
        return True

    async def _append_all(self, writes: list[TableWrite]) -> None:
        # Workers that take their locks in one order cannot deadlock.
        writes, now = sorted(writes, key=lambda write: write.table_id), clock.now()
        rows = [
            {"table_id": write.table_id, "seq": seq, "made_at": at, "kind": kind, "body": body, "action_id": action_id}
            for write in writes
            for seq, kind, body, at, action_id in write.changes
        ]

        def work(connection: Connection) -> None:
            connection.execute(_INSERT_CHANGES, rows)
            for write in writes:
                if write.row:
                    connection.execute(_UPDATE_TABLE, {"table": write.table_id, "changed_at": now, **write.row})
                if write.games_kept:
                    _delete_old_games(connection, write.table_id, write.games_kept)
                self._seat_and_publish(connection, write)

        await self._database.run(work)

    def _seat_and_publish(self, connection: Connection, write: TableWrite) -> None:
        if write.seated is not None:
            connection.execute(_DELETE_SEATS, {"table": write.table_id})
        if write.seated:
            connection.execute(_INSERT_SEATS, [{"table_id": write.table_id, "player_id": id} for id in write.seated])
        for event in write.lobby_events:
            self._database.news.publish(connection, event)

    async def delete(self, table_id: str) -> None:
        await self._database.execute(delete(tables).where(tables.c.id == table_id))

    async def snapshot(self, table_id: str) -> tuple[int, str] | None:
        """The seq and the text of a table's snapshot, or None if there is no such table."""
        rows = await self._database.rows(_SNAPSHOT, table=table_id)
        return (rows[0].snapshot_seq, rows[0].snapshot) if rows else None

    async def changes_since(self, table_id: str, seq: int) -> list[ChangeRow]:
        """The changes after `seq`: at most `BATCH`, which is more than a hand has."""
        return [ChangeRow(*row) for row in await self._database.rows(_CHANGES_SINCE, table=table_id, seq=seq)]

    async def game_starts(self, table_id: str, seq: int) -> list[ChangeRow]:
        """The changes up to `seq` that started a game, or reopened the table after one."""
        query = _CHANGES.where(changes.c.table_id == table_id, changes.c.kind.in_(_BOUNDS), changes.c.seq <= seq)
        return [ChangeRow(*row) for row in await self._database.rows(query)]

    async def game_changes(self, table_id: str, seq: int) -> list[ChangeRow]:
        """The changes up to `seq` of the game that the table had then."""
        own = (changes.c.table_id == table_id, changes.c.seq <= seq)
        start = select(func.max(changes.c.seq)).where(*own, changes.c.kind.in_(_BOUNDS)).correlate(None)
        query = _CHANGES.where(*own, changes.c.seq > start.scalar_subquery())
        return [ChangeRow(*row) for row in await self._database.rows(query)]

    async def has_action(self, table_id: str, action_id: str) -> bool:
        query = select(changes.c.seq).where(changes.c.table_id == table_id, changes.c.action_id == action_id)
        return bool(await self._database.rows(query))

    async def by_code(self, code: str) -> str | None:
        """The id of the table that has this code."""
        rows = await self._database.rows(select(tables.c.id).where(tables.c.code == code))
        return rows[0].id if rows else None

    async def tables_of(self, player_id: str) -> list[str]:
        """The unfinished tables at which a player is seated, the latest to change first."""
        return [row.id for row in await self._database.rows(_SEATED_AT, player=player_id)]

    async def latest_seqs(self, table_ids: Collection[str]) -> dict[str, int]:
        """The seq of the last change to each of these tables."""
        ids: Sequence[str] = list(table_ids)
        seqs: dict[str, int] = {}
        for first in range(0, len(ids), BATCH):
            query = select(tables.c.id, _LATEST_SEQ).where(tables.c.id.in_(ids[first : first + BATCH]))
            seqs |= {table_id: seq or 0 for table_id, seq in await self._database.rows(query)}
        return seqs

    async def idle(self, status: Status, since: float) -> dict[str, int]:
        """At most `BATCH` tables that have not changed since then, and the seq of each."""
        later = exists().where(changes.c.table_id == tables.c.id, changes.c.made_at >= since)
        query = select(tables.c.id, _LATEST_SEQ).where(tables.c.status == status, tables.c.changed_at < since, ~later)
        return {table_id: seq or 0 for table_id, seq in await self._database.rows(query.limit(BATCH))}
