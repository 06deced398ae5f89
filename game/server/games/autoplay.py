"""The changes that the server makes by itself: deals, bots' moves, and stand-ins for players who have dropped."""

from __future__ import annotations

from functools import partial
from random import SystemRandom
from time import time

from game.engine import shuffle
from game.server.games import presence
from game.server.games.bot_pool import BotPool
from game.server.games.state import Change, RoomChanged, Step, TableState
from game.server.settings import Limits
from game.tables.driver import BotTurn, DealDue, next_due


class Autoplay:
    """Works out the server's own changes to a table. It stores nothing."""

    def __init__(self, bots: BotPool, limits: Limits) -> None:
        self._bots, self._limits = bots, limits

    def due(self, table: TableState) -> DealDue | BotTurn | RoomChanged | None:
        """What the server must do next, or None if the table waits for a person."""
        if table.game is None or table.status != "playing":
            return None
        return next_due(table.game, partial(presence.bot_level, table.room)) or self._stand_ins(table)

    def plan(self, table: TableState) -> list[Step]:
        """The server's next steps, as far as a person's turn or one that an expert must think about."""
        steps = []
        while change := self._change_at_once(table):
            steps.append(step := table.then(change))
            table = step.after
        return steps

    def _change_at_once(self, table: TableState) -> Change | None:
        due = self.due(table)
        if isinstance(due, DealDue):
            return shuffle(due.rules, SystemRandom())
        return self._bots.quick_move(due) if isinstance(due, BotTurn) else due

    def _stand_ins(self, table: TableState) -> RoomChanged | None:
        """Replaces with a bot each dropped player who has been waited for long enough."""
        late = presence.overdue(table.room, time() - self._limits.reconnect_seconds)
        return RoomChanged(presence.set_stand_in(table.room, late)) if late else None
