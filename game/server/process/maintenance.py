"""What a worker does unasked: hear the others, notice the dead and the late, and sweep up what has expired."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from time import monotonic, time

from game.server import presence
from game.server.accounts import Accounts
from game.server.database import RESYNC, log
from game.server.hall import Hall, LiveTable, reseated
from game.server.refusals import Refused
from game.server.room import Member
from game.server.seating import close
from game.server.sockets import Sockets
from game.server.state import Change, Reseated, Status, TableState
from game.server.store import BATCH

MISSED_BEATS = 3
# Another worker's bot is given this long to move before this worker takes over.
STALLED_SECONDS = 2


class Upkeep:
    def __init__(self, hall: Hall, accounts: Accounts, sockets: Sockets) -> None:
        self._hall, self._accounts, self._sockets = hall, accounts, sockets
        self._last_beat = self._steady_since = time()

    async def start(self) -> None:
        hall = self._hall
        hall.store.database.listen(self._hear)
        await self._beat()
        hall.spawn(_every(0.5, self._resume))
        hall.spawn(_every(hall.limits.heartbeat_seconds, self._beat))
        hall.spawn(_every(hall.limits.sweep_seconds, self._sweep, at_once=True))

    def _hear(self, news: str) -> None:
        hall = self._hall
        match news.split(" ", 1):
            case ["change", which]:
                table_id, seq = which.split()
                live = hall.live.get(table_id)
                # A held lock may be a JOIN that has read the table and is about to listen.
                if live and live.table.seq < int(seq) and (live.listeners or live.lock.locked()):
                    hall.spawn(hall.refresh(live, int(seq)))
            case ["lobby", text]:
                self._sockets.tell_lobby(text)
            case ["phrase", said]:
                table_id, text = said.split(" ", 1)
                for listener in live.listeners if (live := hall.live.get(table_id)) else ():
                    listener.send(text)
            case ["logout", session]:
                self._accounts.forget()
                self._sockets.sign_out(session)
            case [word] if word == RESYNC:
                self._accounts.forget()
                hall.spawn(self._catch_listeners_up())

    async def _catch_listeners_up(self) -> None:
        heard = {live.id: live for live in self._hall.live.values() if live.listeners}
        for table_id, seq in (await self._hall.store.heads(heard)).items():
            await self._hall.refresh(heard[table_id], seq)

    async def _resume(self) -> None:
        """Carry on at tables that someone is listening to, where a stand-in is due or a bot's worker has died."""
        for live in list(self._hall.live.values()):
            stalled = live.listeners and live.changed_at < monotonic() - STALLED_SECONDS
            if stalled and not live.driving.locked() and self._hall.is_due(live.table):
                self._hall.spawn(self._hall.settle(live))

    async def _beat(self) -> None:
        hall, now = self._hall, time()
        silence = MISSED_BEATS * hall.limits.heartbeat_seconds
        if now - self._last_beat > silence - hall.limits.heartbeat_seconds:
            self._steady_since = now
        # After an outage every worker looks dead, so none is judged until all have had time to speak.
        judging = now - self._steady_since >= silence
        alive = await hall.store.heartbeat(hall.worker, now - silence if judging else 0)
        self._last_beat = now
        await self._catch_listeners_up()
        for live in list(hall.live.values()):
            relink = partial(self._relink, live, alive if judging else None)
            if relink(live.table):
                await hall.change(live, relink)
        hall.forget_unused(monotonic() - hall.limits.sweep_seconds)

    def _relink(self, live: LiveTable, alive: set[str] | None, table: TableState) -> Change | None:
        """Make the room's links true: this worker's as its sockets are, and none to a dead worker."""
        room, own = table.room, self._hall.worker

        def broken(member: Member, worker: str) -> bool:
            return not live.hears(member.id) if worker == own else alive is not None and worker not in alive

        for listener in live.listeners:
            room = presence.link(room, listener.player_id, own)
        return None if room.closed else reseated(table, presence.unlink(room, broken, time()))

    async def _sweep(self) -> None:
        """An expired table is first closed, so that every worker learns of it, and deleted two sweeps later."""
        hall, limits = self._hall, self._hall.limits
        lifetimes: dict[Status, int] = {
            "closed": 2 * limits.sweep_seconds,
            "waiting": limits.waiting_seconds,
            "playing": limits.playing_seconds,
            "finished": limits.finished_seconds,
        }
        for status, seconds in lifetimes.items():
            while idle := await hall.store.idle(status, time() - seconds):
                for table_id, seq in idle.items():
                    if status == "closed":
                        await hall.store.delete(table_id)
                    else:
                        await hall.change(await hall.open(table_id), partial(_expire, seq))
                    await asyncio.sleep(0)
                if len(idle) < BATCH:
                    break
        await self._accounts.sweep()


def _expire(seq: int, table: TableState) -> Change | None:
    return Reseated(close(table.room)) if table.seq == seq else None


async def _every(seconds: float, work: Callable[[], Awaitable[None]], *, at_once: bool = False) -> None:
    await asyncio.sleep(0 if at_once else seconds)
    while True:
        try:
            with suppress(Refused):
                await work()
        except Exception:
            log.exception("Upkeep failed")
        await asyncio.sleep(seconds)
