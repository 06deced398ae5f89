"""The tables that this worker has in memory, and the one path by which any of them changes.

Memory is only a cache. A change is decided against it and then stored on the condition that the table's seq has not
moved. If it has, or the change is refused, the table catches up from the database and the decision is made again.
"""

from __future__ import annotations

import asyncio
import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from time import monotonic
from uuid import uuid4

from game.engine import Action, Deal, IllegalAction, OutOfTurn, Reveal
from game.server.clock import clock
from game.server.errors import NoSuchTable, Refused
from game.server.games.autoplay import Autoplay
from game.server.games.bot_pool import BotPool
from game.server.games.damage import reading_table
from game.server.games.live_table import LiveTable, TableCache
from game.server.games.repository import TableRepository
from game.server.games.room import Room
from game.server.games.state import Change, RoomChanged, Step, TableState
from game.server.settings import Limits
from game.server.storage.tables import BATCH, TableStore
from game.tables.driver import BotTurn

# A move that bots answer stays pending for at least this long, so that a second one sent along with it is out of turn.
PENDING_SECONDS = 0.005
_TABLE_ID = re.compile(r"[0-9a-f-]{36}")

# Given the newest position, returns the change to make or None, or raises `Refused`. It may be asked more than once.
Decision = Callable[[TableState], Change | None]


class TableRegistry:
    """Opens tables, stores their changes, and passes each stored step of a table that has listeners to `on_step`."""

    def __init__(
        self,
        store: TableStore,
        bots: BotPool,
        limits: Limits,
        on_step: Callable[[LiveTable, Step], None],
        public_url: str | None = None,
    ) -> None:
        self.worker_id = uuid4().hex[:12]
        self.cache = TableCache(limits.idle_seconds, public_url)
        self.repository = TableRepository(store, limits.games)
        self.autoplay = Autoplay(bots, limits)
        self._store, self._bots, self._on_step = store, bots, on_step

    async def create(self, room: Room) -> bool:
        """Stores a new table, and keeps it in memory. False if another table has its code."""
        if stored := await self.repository.create(table := TableState(0, room)):
            self.cache.mark_used(self.cache.add(table))
        return stored

    async def open(self, table_id: str) -> LiveTable:
        """Finds a table in memory, where it may be behind the database, or else loads it."""
        if (live := self.cache.get(table_id)) is None:
            with reading_table(table_id):
                table = await self.repository.load(table_id) if _TABLE_ID.fullmatch(table_id) else None
            if table is None:
                raise NoSuchTable
            live = self.cache.add(table)
        self.cache.mark_used(live)
        return live

    async def refresh(self, live: LiveTable, seq: int | None = None) -> None:
        """Catches up with the database, unless the table is already at `seq`."""
        async with live.lock:
            if seq is None or live.table.seq < seq:
                await self._catch_up(live)

    async def refresh_listened(self) -> None:
        """Catches up every table that has a listener, in case news of a change was lost."""
        listened = {live.id: live for live in self.cache.all() if live.listeners}
        for table_id, seq in (await self._store.latest_seqs(listened)).items():
            await self.refresh(listened[table_id], seq)

    async def change(self, live: LiveTable, decide: Decision, then: Callable[[], None] | None = None) -> None:
        """Stores and publishes one change. `then` is called before any other can follow it."""
        async with live.lock:
            while not await self._try_commit(live, decide):
                pass
            if then:
                then()

    async def move(self, live: LiveTable, player_id: str, decide: Decision, action_id: str | None = None) -> None:
        """Stores a person's move, and the deals and quick bots' moves after it, in one transaction."""
        async with live.lock:
            while not await self._try_commit(live, decide, player_id, action_id):
                pass

    async def advance(self, live: LiveTable) -> None:
        """Deals, and moves the bots, until it is a person's turn."""
        if not self.autoplay.due(live, live.table):
            return
        async with live.driving:
            while due := self.autoplay.due(live, table := live.table):
                if steps := self.autoplay.plan(live, table):
                    await self._store_plan(live, steps)
                elif isinstance(due, BotTurn):
                    await self._store_expert_move(
                        live, table, await self._bots.expert_move(due.view(), table.room.host)
                    )

    async def _try_commit(
        self, live: LiveTable, decide: Decision, mover: str | None = None, action_id: str | None = None
    ) -> bool:
        """Decides and stores once, with the lock held. False if the table was behind, and has now caught up."""
        refusal: Refused | None = None
        try:
            step = _decide_step(live.table, decide)
        except Refused as error:
            step, refusal = None, error
        if step:
            if await (self._append_move(live, mover, step, action_id) if mover else self._append(live, [step])):
                return True
            refusal = NoSuchTable()
        # The id is looked up first: whatever stored it is then sure to be among what is caught up with.
        repeat = action_id is not None and await self._store.has_action(live.id, action_id)
        was_behind = await self._catch_up(live)
        if refusal and not (repeat or was_behind):
            raise refusal
        return repeat or not was_behind

    async def _append_move(self, live: LiveTable, mover: str, move: Step, action_id: str | None) -> bool:
        """Stores a person's move with the server's steps after it. If there are any, it is pending meanwhile."""
        steps = [move, *_forgive_missed_turns(move, mover)] if move.after.room.turn_seconds else [move]
        publish_at = monotonic() + PENDING_SECONDS
        if not (replies := self.autoplay.plan(live, steps[-1].after)):
            return await self._append(live, steps, action_id)
        live.pending_moves[mover] = move.after
        try:
            return await self._append(live, steps + replies, action_id, publish_at)
        finally:
            del live.pending_moves[mover]

    async def _store_plan(self, live: LiveTable, steps: Sequence[Step]) -> None:
        """Stores the server's own steps, unless the table has moved since they were planned."""
        async with live.lock:
            if steps[0].before is live.table and not await self._append(live, steps) and not await self._catch_up(live):
                raise NoSuchTable

    async def _store_expert_move(self, live: LiveTable, seen: TableState, action: Action) -> None:
        """Stores a move, unless the position changed or the seat's owner came back while the expert thought."""

        def if_still_due(table: TableState) -> Action | None:
            due = self.autoplay.due(live, table)
            return action if table.game is seen.game and isinstance(due, BotTurn) else None

        await self.change(live, if_still_due)

    async def _append(
        self, live: LiveTable, steps: Sequence[Step], action_id: str | None = None, publish_at: float = 0
    ) -> bool:
        if stored := await self.repository.append(steps, action_id):
            if (early := publish_at - monotonic()) > 0:
                await asyncio.sleep(early)
            for step in steps:
                self._publish(live, step)
        return stored

    async def _catch_up(self, live: LiveTable) -> bool:
        """Applies what others have stored, with the lock held. True if there was anything."""
        before = live.table
        while (changes := await self.repository.changes_since(live.table)) != []:
            if changes is None or (not live.listeners and any(isinstance(change, Deal) for change, _ in changes)):
                if table := await self.repository.load(live.id):
                    self._publish(live, Step(live.table, RoomChanged(table.room), table, (), table.turn_since))
                break
            for change, at in changes:
                self._publish(live, live.table.then(change, at))
            if len(changes) < BATCH:
                break
        return live.table is not before

    def _publish(self, live: LiveTable, step: Step) -> None:
        live.table, live.changed_at = step.after, monotonic()
        if live.listeners:
            self._on_step(live, step)


def _forgive_missed_turns(move: Step, player_id: str) -> list[Step]:
    """Ends a run of missed turns. A private look does not, since others would see that it had been taken."""
    room = move.after.room
    private = isinstance(move.change, Reveal) and room.rules.blind_bid is None
    if (member := room.member(player_id)) and member.missed and not private:
        return [move.after.then(RoomChanged(room.with_member(replace(member, missed=0))), move.at)]
    return []


def _decide_step(table: TableState, decide: Decision) -> Step | None:
    try:
        change = decide(table)
        step = None if change is None else table.then(change, clock.now())
    except IllegalAction as error:
        raise Refused(409 if isinstance(error, OutOfTurn) else 400, str(error)) from None
    repeated_reveal = step and isinstance(change, Reveal) and not step.events
    return None if repeated_reveal else step
