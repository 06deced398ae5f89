"""Puts a game with friends into the player's history, from the server's record."""

from __future__ import annotations

from game.client.online.connector import ServerConnector
from game.client.shell.context import Context
from game.client.table.feature import TableFeature
from game.client.table.session import TableSession
from game.engine import InvalidRecord, Record, Seat
from game.profile.setup import Setup, now
from game.tables.remote.table import RemoteTable


class SaveOnlineGame(TableFeature):
    """Adds a finished online game to the history.

    The profile names the table and its game until then, so one that ended unseen is added too, and only once.
    """

    def __init__(self, ctx: Context, session: TableSession, connector: ServerConnector, table: RemoteTable) -> None:
        super().__init__(ctx, session)
        self._connector, self._table = connector, table
        self._tried: Record | None = None
        game_id = self.ctx.profile.servers.table_game
        missed = self._remembered and game_id not in ("", table.room.game_id)
        self._missed = table.connection.record_of(game_id) if missed else None

    @property
    def _remembered(self) -> bool:
        return self.ctx.profile.servers.table_id == self._table.connection.table_id

    def update(self) -> None:
        table, seat = self._table, self._table.room.seat
        if not (seat and self._remembered) or (self._missed and not self._missed.done()):
            return
        if self._missed and (missed := self._missed.result()):
            self._keep(missed, seat)
        self._missed = None
        if table.room.game_id and self.ctx.profile.servers.table_game != table.room.game_id:
            self.ctx.profile.change_servers(table_game=table.room.game_id)
        if (record := table.record()) and record is not self._tried and table.view().winner:
            self._tried = record
            if self._keep(record, seat):
                self._connector.forget_table()

    def _keep(self, record: Record, seat: Seat) -> bool:
        """False for an earlier hand's record, with the last still on its way."""
        others = tuple(self._table.room.seats[each].portrait for each in seat.clockwise()[1:])
        try:
            self.ctx.profile.history.add(Setup(seat=seat, people=others, date=now()).onto(record))
        except InvalidRecord:
            return False
        return True
