"""Saving and loading tables: the translation between `TableState` and the database's rows."""

from __future__ import annotations

import json
from collections.abc import Sequence
from itertools import pairwise

from game.engine import Record
from game.engine.record_json import record_to_json
from game.server.encoding import encode
from game.server.errors import Refused
from game.server.games.lobby import lobby_event, lobby_row
from game.server.games.room import Room
from game.server.games.serialization import dump_change, dump_snapshot, load_change, load_snapshot
from game.server.games.state import Change, RoomChanged, Step, TableState
from game.server.storage.tables import TableRow, TableStore, TableWrite
from game.wire.values import Json


class TableRepository:
    """Stores the steps of tables, and loads tables and game records from them."""

    def __init__(self, store: TableStore, games_kept: int) -> None:
        self._store, self._games_kept = store, games_kept

    async def create(self, table: TableState) -> bool:
        """Stores a new table. False if another table has its code."""
        events = [event] if (event := lobby_event(None, table)) else []
        return await self._store.create(TableWrite(table.room.id, [], _table_row(table), _seated(table), events))

    async def append(self, steps: Sequence[Step], action_id: str | None = None) -> bool:
        """Stores consecutive steps in one transaction, the first under `action_id`. False if the table has moved on.

        A snapshot goes with each deal and change of room, so that loading replays at most one hand.
        """
        before, after = steps[0].before, steps[-1].after
        write = TableWrite(after.room.id, [dump_change(steps[0], action_id), *map(dump_change, steps[1:])])
        if after.room is not before.room or after.deal is not before.deal or after.status != "playing":
            write.row = _table_row(after)
            write.seated = None if _seated(after) == _seated(before) else _seated(after)
            write.lobby_events = [event for step in steps if (event := lobby_event(step.before, step.after))]
            write.games_kept = self._games_kept if any(row.kind == "start" for row in write.changes) else None
        return await self._store.append(write)

    async def load(self, table_id: str) -> TableState | None:
        if (snapshot := await self._store.snapshot(table_id)) is None:
            return None
        table = load_snapshot(*snapshot)
        if (changes := await self.changes_since(table)) is None:
            return await self.load(table_id)
        for change, at in changes:
            table = table.then(change, at).after
        return table

    async def changes_since(self, table: TableState) -> list[tuple[Change, float]] | None:
        """The next batch of changes that `table` lacks, with their times. None if they are no longer kept."""
        rows = await self._store.changes_since(table.room.id, table.seq)
        if rows and rows[-1].seq != table.seq + len(rows):
            return None
        return [(load_change(row), row.made_at) for row in rows]

    async def record(self, table: TableState, game_id: str | None = None) -> Json:
        """The record of the table's game, or of an earlier one. A hand that is still being played is left out."""
        room, seq, shown = table.room, table.seq, None if table.status == "finished" else len(table.history)
        if game_id and game_id != room.game_id:
            (room, seq), shown = await self._earlier_game(table, game_id), None
        hands: list[Json] = []
        for row in await self._store.game_changes(room.id, seq):
            if row.kind == "deal":
                hands.append(json.loads(row.body))
                hands[-1].pop("redeals", None)
            elif row.kind == "action" and hands:
                hands[-1]["actions"].append(row.body)
        players = {member.seat: member.name for member in room.members if member.seat}
        record = Record(room.rules, extra={"gameId": room.game_id, "players": players})
        return record_to_json(record) | {"hands": hands[:shown]}

    async def _earlier_game(self, table: TableState, game_id: str) -> tuple[Room, int]:
        """Finds a game that is no longer the current one: its room as it began, and the seq of its last change."""
        for start, following in pairwise(await self._store.game_starts(table.room.id, table.seq)):
            change = load_change(start)
            if isinstance(change, RoomChanged) and change.room.game_id == game_id:
                return change.room, following.seq - 1
        raise Refused(404, f"This table has had no such game among the {self._games_kept} that it keeps")


def _seated(table: TableState) -> list[str]:
    if table.status not in ("waiting", "playing"):
        return []
    return sorted({table.room.host, *(person.id for person in table.room.people)})


def _table_row(table: TableState) -> TableRow:
    room = table.room
    listed = room.visibility == "public" and table.status == "waiting" and room.free_seats
    return {
        "code": None if room.closed else room.code,
        "status": table.status,
        "listing": encode(lobby_row(room)).decode() if listed else None,
        "name_key": (room.name or "").casefold(),
        "snapshot_seq": table.seq,
        "snapshot": dump_snapshot(table),
    }
