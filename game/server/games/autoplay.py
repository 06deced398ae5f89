"""The changes that the server makes by itself: deals, bots' moves, the turn clock, stand-ins and a new host."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from game.engine import CallBlind, Reveal, shuffle
from game.server.clock import clock
from game.server.games import holdups, presence
from game.server.games.bot_pool import BotPool
from game.server.games.deal_random import DealRandom
from game.server.games.live_table import LiveTable
from game.server.games.room import STAND_IN_LEVEL, Member, Room
from game.server.games.seating import with_claims_granted
from game.server.games.state import Change, RoomChanged, Step, TableState
from game.server.settings import Limits
from game.tables.driver import BotTurn, DealDue, next_due


class TurnExpired(NamedTuple):
    """The turn clock has run out on this person."""

    member: Member


Due = DealDue | BotTurn | TurnExpired | RoomChanged


class Autoplay:
    """Works out the server's own changes to a table. It stores nothing.

    A bot moves in a person's place only at a worker that someone at the table is using. That worker is sure that they
    are present, whereas a link to another may have outlived a crash.
    """

    def __init__(self, bots: BotPool, limits: Limits) -> None:
        self._bots, self._limits = bots, limits

    def due(self, live: LiveTable, table: TableState) -> Due | None:
        """What the server must do next in this position, or None if the table waits for a person."""
        room = table.room
        if room.closed:
            return None
        due = table.game and next_due(table.game, partial(presence.bot_level, room, live.is_here))
        if isinstance(due, DealDue):
            return table.room_change(with_claims_granted(room)) or due
        if due:
            return due
        if presence.anyone_missing(room) and (change := table.room_change(self._without_the_missing(live, table))):
            return change
        if room.turn_seconds and (member := table.awaited()) and holdups.turn_seconds_left(table) == 0:
            return TurnExpired(member) if presence.anyone_present(room, live.is_here) else None
        return None

    def plan(self, live: LiveTable, table: TableState) -> list[Step]:
        """The server's next steps, as far as a person's turn or one that an expert must think about."""
        steps, now = [], clock.now()
        while due := self.due(live, table):
            if isinstance(due, TurnExpired):
                steps += self._move_for(due.member, table, now)
            elif change := self._change_at_once(due):
                steps.append(table.then(change, now))
            else:
                break
            table = steps[-1].after
        return steps

    def _change_at_once(self, due: DealDue | BotTurn | RoomChanged) -> Change | None:
        if isinstance(due, DealDue):
            return shuffle(due.rules, DealRandom())
        return self._bots.quick_move(due) if isinstance(due, BotTurn) else due

    def _move_for(self, member: Member, table: TableState, now: float) -> list[Step]:
        """Makes the one move that a person did not, with any look or call before it, and counts the turn as missed."""
        steps: list[Step] = []
        while not steps or (isinstance(steps[-1].change, Reveal | CallBlind) and table.awaited() is member):
            assert table.game is not None and member.seat is not None
            action = self._bots.quick_move(BotTurn(STAND_IN_LEVEL, table.game))
            assert action is not None
            if action.seat is not member.seat:
                # A bot is held for them. It knows all that they do, so its choice serves as theirs.
                action = CallBlind(member.seat) if isinstance(action, CallBlind) else Reveal(member.seat)
            steps.append(table.then(action, now))
            table = steps[-1].after
        return [*steps, table.then(RoomChanged(presence.miss_turn(table.room, member)), now)]

    def _without_the_missing(self, live: LiveTable, table: TableState) -> Room:
        """Has bots stand in for those who have been waited for long enough, and passes on a missing host's job."""
        room = table.room
        late = presence.overdue(room, self._limits.reconnect_seconds)
        if table.status == "playing":
            if room.stand_in:
                room = presence.set_stand_in(room, [member for member in late if member.seat])
            late = [member for member in late if not member.seat]
        host = room.member(room.host)
        if host and (host.covered or host in late) and (successor := presence.next_host(room, live.is_here)):
            return replace(room, host=successor.id)
        return room
