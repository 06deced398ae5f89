"""Telling a player who is on another screen, such as a review, that the others are waiting for them."""

from __future__ import annotations

from game.client.platform.audio import Effect
from game.client.shell.context import Context
from game.client.table.feature import TableFeature
from game.client.table.session import TableSession, Visibility
from game.tables.remote.table import RemoteTable

YOUR_TURN, NEXT_GAME = "It is your turn at the table", "The host has gone on to the next game"
REPEAT_SECONDS = 20


class TableReminder(TableFeature):
    """Chimes and shows a line, now and then, while the table is out of sight and cannot go on without the player."""

    def __init__(self, ctx: Context, session: TableSession, table: RemoteTable) -> None:
        super().__init__(ctx, session)
        self._table, self._due = table, 0.0

    def update(self) -> None:
        if not (words := self._reason()):
            self._due = 0.0
        elif self.ctx.clock.now >= self._due:
            self._due = self.ctx.clock.now + REPEAT_SECONDS
            self.ctx.audio.play(Effect.TURN)
            self.ctx.messages.say(words)

    def _reason(self) -> str:
        session, table = self.session, self._table
        if session.on_top or table.room.seat is None:
            return ""
        if table.superseded:
            return NEXT_GAME
        # A player who left the table while it was asking them already knows.
        unasked = session.visibility is Visibility.HIDDEN and not session.mode.asks_for_move
        return YOUR_TURN if unasked and table.view().my_turn and not table.room.stood_in_for else ""
