"""The tables that this worker has in memory, and the one path by which any of them changes.

Memory is only a cache. A change is decided against it and then stored on the condition that the table's seq has not
moved. If it has, or the change is refused, the table catches up from the database and the decision is made again.
"""

from __future__ import annotations

import asyncio
import re
from collections import OrderedDict
from collections.abc import Callable, Coroutine
from contextlib import suppress
from functools import partial
from random import SystemRandom
from time import monotonic, time
from typing import Any, Protocol
from uuid import uuid4
from weakref import WeakValueDictionary

from game.engine import Action, Deal, IllegalAction, OutOfTurn, Reveal, shuffle, view_for
from game.server import presence
from game.server.database import log
from game.server.frames import Broadcast
from game.server.refusals import Refused
from game.server.room import Room
from game.server.settings import Limits
from game.server.state import Change, Reseated, Step, TableState
from game.server.store import BATCH, Store
from game.server.thinkers import Thinkers
from game.server.views import Views

# Tables that nobody holds are kept up to this weight, about 40 MB. A table weighs 5, and 1 more for each hand.
CACHE_WEIGHT = 6000
# For this long it is still a bot's turn, so a second play that was sent along with the first is refused.
BOT_PAUSE_SECONDS = 0.005
_TABLE_ID = re.compile(r"[0-9a-f-]{36}")

Decision = Callable[[TableState], Change | None]


class Listener(Protocol):
    player_id: str
    tables: dict[str, LiveTable]

    def send(self, *frames: str) -> None:
        """Never waits."""


class LiveTable:
    def __init__(self, table: TableState) -> None:
        self.id = table.room.id
        self.table = table
        self._views = Views(table)
        self.listeners: set[Listener] = set()
        self.lock = asyncio.Lock()  # held to read or write the database, never while a bot thinks
        self.driving = asyncio.Lock()  # held by whoever is moving the bots
        self.used_at = self.changed_at = monotonic()

    @property
    def views(self) -> Views:
        if self._views.table is not self.table:
            self._views = Views(self.table, self._views)
        return self._views

    def tell(self, step: Step, reconnect_seconds: int) -> None:
        """Send each listener its frames, and drop those whom the step leaves with no place."""
        self._views = self._views.after(step)
        room, broadcast = step.after.room, Broadcast(step, self._views, reconnect_seconds)
        for listener in tuple(self.listeners):
            listener.send(*broadcast.frames(listener.player_id))
            if room is not step.before.room and (room.closed or room.member(listener.player_id) is None):
                self.listeners.discard(listener)
                listener.tables.pop(self.id, None)

    def hears(self, player_id: str) -> bool:
        return any(listener.player_id == player_id for listener in self.listeners)


def reseated(table: TableState, room: Room, kicked: str | None = None) -> Reseated | None:
    return None if room == table.room else Reseated(room, kicked)


class Hall:
    def __init__(self, store: Store, limits: Limits) -> None:
        self.store, self.limits = store, limits
        self.worker = uuid4().hex[:12]
        self.thinkers = Thinkers(limits.experts)
        # A table stays live while a request or a socket holds it, so there are never two copies.
        self.live: WeakValueDictionary[str, LiveTable] = WeakValueDictionary()
        self._recent: OrderedDict[LiveTable, int] = OrderedDict()
        self._weight = 0
        self._tasks: set[asyncio.Task[None]] = set()

    async def open(self, table_id: str) -> LiveTable:
        live = self.live.get(table_id)
        if live is None:
            table = await self.store.load(table_id) if _TABLE_ID.fullmatch(table_id) else None
            if table is None:
                raise Refused(404, "There is no such table")
            live = self.live.setdefault(table_id, LiveTable(table))
        live.used_at = monotonic()
        weight = 5 + len(live.table.history)
        self._weight += weight - self._recent.pop(live, 0)
        self._recent[live] = weight
        while self._weight > CACHE_WEIGHT:
            self._weight -= self._recent.popitem(last=False)[1]
        return live

    def forget_unused(self, before: float) -> None:
        while self._recent and next(iter(self._recent)).used_at < before:
            self._weight -= self._recent.popitem(last=False)[1]

    async def refresh(self, live: LiveTable, seq: int | None = None) -> None:
        """Catch up with the database, unless the table is already at `seq`."""
        async with live.lock:
            if seq is None or live.table.seq < seq:
                await self.catch_up(live)

    async def catch_up(self, live: LiveTable) -> bool:
        """With the lock held. True if there was anything to catch up with."""
        before = live.table
        while changes := await self.store.changes_since(live.id, live.table.seq):
            if not live.listeners and any(isinstance(change, Deal) for change in changes):
                live.table = await self.store.load(live.id) or live.table
                break
            for change in changes:
                self._publish(live, live.table.then(change))
            if len(changes) < BATCH:
                break
        return live.table is not before

    async def change(self, live: LiveTable, decide: Decision, action_id: str | None = None) -> None:
        async with live.lock:
            await self.commit(live, decide, action_id)

    async def commit(self, live: LiveTable, decide: Decision, action_id: str | None = None) -> None:
        """With the lock held, store and publish what `decide` makes of the newest position."""
        while True:
            refusal: Refused | None = None
            try:
                if step := _step(live.table, decide):
                    if await self.store.append(step, action_id):
                        return self._publish(live, step)
                    refusal = Refused(404, "There is no such table")
            except Refused as error:
                if error.status >= 500:
                    raise
                refusal = error
            # The id is looked up first: whatever stored it is then sure to be among what is caught up with.
            repeat = action_id is not None and await self.store.has_action(live.id, action_id)
            moved = await self.catch_up(live)
            if repeat or not (moved or refusal):
                return None
            if refusal and not moved:
                raise refusal

    def _publish(self, live: LiveTable, step: Step) -> None:
        live.table, live.changed_at = step.after, monotonic()
        if live.listeners:
            live.tell(step, self.limits.reconnect_seconds)

    def is_due(self, table: TableState) -> bool:
        """Whether the next change is the server's to make."""
        if table.game is None or table.status != "playing":
            return False
        return table.game.turn is None or bool(_bot_on_turn(table) or self._overdue(table))

    def _overdue(self, table: TableState) -> Reseated | None:
        late = presence.overdue(table.room, time() - self.limits.reconnect_seconds)
        return Reseated(presence.cover(table.room, late)) if late else None

    def _plan(self, table: TableState) -> list[Step]:
        """The server's next changes, as far as a person's turn or one that an expert must think about."""
        steps = []
        while (game := table.game) and not (game.winner or table.room.closed):
            change: Change | None
            if game.turn is None:
                change = shuffle(game.rules, SystemRandom())
            elif level := presence.bot_level(table.room, game.turn):
                change = self.thinkers.act_at_once(level, game)
            else:
                change = self._overdue(table)
            if change is None:
                break
            steps.append(step := table.then(change))
            table = step.after
        return steps

    async def _carry_out(self, live: LiveTable, steps: list[Step]) -> None:
        """Each step is a transaction of its own. The rest of a plan is dropped once the table has moved otherwise."""
        async with live.lock:
            for step in steps:
                if step.before is not live.table:
                    return
                if await self.store.append(step):
                    self._publish(live, step)
                elif not await self.catch_up(live):
                    raise Refused(404, "There is no such table")

    async def settle(self, live: LiveTable) -> None:
        """Deal, and move the bots, until it is a person's turn."""
        if not self.is_due(live.table):
            return
        async with live.driving:
            await asyncio.sleep(BOT_PAUSE_SECONDS)
            while True:
                if steps := self._plan(table := live.table):
                    # Other tables get a turn between the stages. A busy worker is also quicker for doing the same
                    # stage at each in a row, which keeps that code in the processor's caches.
                    await asyncio.sleep(0)
                    await self._carry_out(live, steps)
                    await asyncio.sleep(0)
                elif table.game and _bot_on_turn(table):
                    action = await self.thinkers.ask_expert(view_for(table.game, table.game.turn))
                    await self.change(live, partial(_if_still_due, table, action))
                else:
                    return

    def spawn(self, work: Coroutine[Any, Any, None]) -> None:
        """Run something that nobody waits for. If the database is away, `Upkeep` will find it undone."""
        task = asyncio.create_task(_unattended(work))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        task.add_done_callback(lambda _: work.close())

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        await self.thinkers.close()


async def _unattended(work: Coroutine[Any, Any, None]) -> None:
    try:
        with suppress(Refused):
            await work
    except Exception:
        log.exception("Work in the background failed")


def _step(table: TableState, decide: Decision) -> Step | None:
    try:
        change = decide(table)
        step = None if change is None else table.then(change)
    except IllegalAction as error:
        raise Refused(409 if isinstance(error, OutOfTurn) else 400, str(error)) from None
    return None if step and isinstance(change, Reveal) and not step.events else step


def _bot_on_turn(table: TableState) -> str | None:
    game, room = table.game, table.room
    return presence.bot_level(room, game.turn) if game and game.turn and not room.closed else None


def _if_still_due(seen: TableState, action: Action, table: TableState) -> Action | None:
    """A move is dropped if the position changed, or the seat's owner came back, while the bot thought."""
    return action if table is seen or (table.game is seen.game and _bot_on_turn(table)) else None
