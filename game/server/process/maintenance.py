"""A worker's periodic jobs: resuming stalled tables, its heartbeat, and sweeping up what has expired."""

from __future__ import annotations

import asyncio
from contextlib import suppress
from functools import partial
from time import monotonic

from game.server.clock import clock
from game.server.errors import Damaged
from game.server.games import presence
from game.server.games.live_table import LiveTable
from game.server.games.room import Member
from game.server.games.room_commands import close
from game.server.games.state import Change, RoomChanged, TableState
from game.server.services import Services
from game.server.storage.tables import BATCH, Status
from game.server.storage.workers import heartbeat

MISSED_BEATS = 3
RESUME_SECONDS = 0.5
# Another worker's bot is given this long to move before this worker takes over.
STALLED_SECONDS = 2
# The first sweep waits, since a machine that has just started may not have set its clock yet.
FIRST_SWEEP_SECONDS = 30


class Maintenance:
    """Runs the periodic jobs in the background."""

    def __init__(self, services: Services) -> None:
        self._services, self._registry, self._limits = services, services.registry, services.settings.limits
        self._last_beat = self._steady_since = clock.now()

    async def start(self) -> None:
        await self._heartbeat()
        tasks = self._services.tasks
        tasks.every(RESUME_SECONDS, self._resume_stalled)
        tasks.every(self._limits.heartbeat_seconds, self._heartbeat)
        tasks.every(self._limits.sweep_seconds, self._sweep, first=min(FIRST_SWEEP_SECONDS, self._limits.sweep_seconds))

    async def _resume_stalled(self) -> None:
        """Carries on where a wait has run out, or a bot's worker has died, at tables with a listener or a clock."""
        clock.check()
        for live in self._registry.cache.all():
            watched = live.listeners or live.table.room.turn_seconds
            stalled = watched and live.changed_at < monotonic() - STALLED_SECONDS
            if stalled and not live.driving.locked() and self._registry.autoplay.due(live, live.table):
                self._services.tasks.spawn(self._registry.advance(live))

    async def _heartbeat(self) -> None:
        """Says that this worker lives, and marks as away the players whose worker has died."""
        registry, limits, now = self._registry, self._limits, clock.now()
        silence = MISSED_BEATS * limits.heartbeat_seconds
        if not 0 <= now - self._last_beat <= silence - limits.heartbeat_seconds:
            self._steady_since = now
        # After an outage or a jump of the clock every worker looks dead, so none is judged until all could speak.
        judging = now - self._steady_since >= silence
        alive = await heartbeat(self._services.database, registry.worker_id, silence if judging else None)
        self._last_beat = now
        await registry.refresh_listened()
        for live in registry.cache.all():
            relink = partial(self._relink, live, alive if judging else None)
            if relink(live.table):
                await registry.change(live, relink)
        registry.cache.evict_unused(monotonic() - limits.sweep_seconds)

    def _relink(self, live: LiveTable, alive: set[str] | None, table: TableState) -> Change | None:
        """Makes the room's links true: this worker's as its sockets are, and none to a dead worker."""
        room, own = table.room, self._registry.worker_id

        def broken(member: Member, worker: str) -> bool:
            return not live.has_listener(member.id) if worker == own else alive is not None and worker not in alive

        for listener in live.listeners:
            if (member := room.member(listener.player_id)) and own not in member.links:
                room = presence.link(room, member.id, own)
        return None if room.closed else table.room_change(presence.unlink(room, broken, clock.now()))

    async def _sweep(self) -> None:
        """Closes expired tables, so that every worker learns of it, and deletes them two sweeps later."""
        if not clock.trusted():
            return
        registry, store, limits = self._registry, self._services.store, self._limits
        lifetimes: dict[Status, int] = {
            "closed": 2 * limits.sweep_seconds,
            "waiting": limits.waiting_seconds,
            "playing": limits.playing_seconds,
            "finished": limits.finished_seconds,
        }
        for status, seconds in lifetimes.items():
            while idle := await store.idle(status, clock.now() - seconds):
                swept = 0
                for table_id, seq in idle.items():
                    with suppress(Damaged):  # one such table must not keep the rest for ever
                        if status == "closed":
                            await store.delete(table_id)
                        else:
                            await registry.change(await registry.open(table_id), partial(_close_if_still_at, seq))
                        swept += 1
                    await asyncio.sleep(0)
                if len(idle) < BATCH or not swept:
                    break
        await self._services.accounts.sweep()


def _close_if_still_at(seq: int, table: TableState) -> Change | None:
    return RoomChanged(close(table.room)) if table.seq == seq else None
