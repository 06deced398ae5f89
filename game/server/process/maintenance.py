"""A worker's periodic jobs: resuming stalled tables, its heartbeat, and sweeping up what has expired."""

from __future__ import annotations

import asyncio
from functools import partial
from time import monotonic, time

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


class Maintenance:
    """Runs the periodic jobs in the background."""

    def __init__(self, services: Services) -> None:
        self._services, self._registry, self._limits = services, services.registry, services.settings.limits
        self._last_beat = self._steady_since = time()

    async def start(self) -> None:
        await self._heartbeat()
        tasks = self._services.tasks
        tasks.every(RESUME_SECONDS, self._resume_stalled)
        tasks.every(self._limits.heartbeat_seconds, self._heartbeat)
        tasks.every(self._limits.sweep_seconds, self._sweep, at_once=True)

    async def _resume_stalled(self) -> None:
        """Carries on at tables that someone is listening to, where a stand-in is due or a bot's worker has died."""
        for live in self._registry.cache.all():
            stalled = live.listeners and live.changed_at < monotonic() - STALLED_SECONDS
            if stalled and not live.driving.locked() and self._registry.autoplay.due(live.table):
                self._services.tasks.spawn(self._registry.advance(live))

    async def _heartbeat(self) -> None:
        """Says that this worker lives, and marks as away the players whose worker has died."""
        registry, limits, now = self._registry, self._limits, time()
        silence = MISSED_BEATS * limits.heartbeat_seconds
        if now - self._last_beat > silence - limits.heartbeat_seconds:
            self._steady_since = now
        # After an outage every worker looks dead, so none is judged until all have had time to speak.
        judging = now - self._steady_since >= silence
        alive = await heartbeat(self._services.database, registry.worker_id, now - silence if judging else 0)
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
            room = presence.link(room, listener.player_id, own)
        return None if room.closed else table.room_change(presence.unlink(room, broken, time()))

    async def _sweep(self) -> None:
        """Closes expired tables, so that every worker learns of it, and deletes them two sweeps later."""
        registry, store, limits = self._registry, self._services.store, self._limits
        lifetimes: dict[Status, int] = {
            "closed": 2 * limits.sweep_seconds,
            "waiting": limits.waiting_seconds,
            "playing": limits.playing_seconds,
            "finished": limits.finished_seconds,
        }
        for status, seconds in lifetimes.items():
            while idle := await store.idle(status, time() - seconds):
                for table_id, seq in idle.items():
                    if status == "closed":
                        await store.delete(table_id)
                    else:
                        await registry.change(await registry.open(table_id), partial(_close_if_still_at, seq))
                    await asyncio.sleep(0)
                if len(idle) < BATCH:
                    break
        await self._services.accounts.sweep()


def _close_if_still_at(seq: int, table: TableState) -> Change | None:
    return RoomChanged(close(table.room)) if table.seq == seq else None
