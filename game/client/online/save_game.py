"""Puts a game with friends into the player's history, from the server's record."""

from __future__ import annotations

from dataclasses import replace

from game.client.online.connector import ServerConnector
from game.client.shell.context import Context
from game.client.table.feature import TableFeature
from game.client.table.session import TableSession
from game.engine import SEATS, InvalidRecord, Record
from game.profile.setup import Setup, now
from game.profile.summary import FIRST_HAND
from game.tables.remote.table import RemoteTable


class GameSaver:
    """Notes the table as one to come back to, and adds its finished games to the history.

    The profile names the table, its game and the seat until then, so one that ended unseen is added too, and only once.
    """

    def __init__(self, connector: ServerConnector, table: RemoteTable) -> None:
        self._connector, self._table, self._profile = connector, table, connector.ctx.profile
        self._tried: Record | None = None
        self._place_noted = False
        game_id = self._profile.servers.table_game
        missed = self._remembered and game_id not in ("", table.room.game_id)
        self._missed = table.connection.record_of(game_id) if missed else None

    @property
    def _remembered(self) -> bool:
        return self._profile.servers.table_id == self._table.connection.table_id

    def update(self) -> None:
        table, room = self._table, self._table.room
        has_place = room.seat is not None or room.is_host
        if has_place and not self._place_noted and not table.view().winner:
            self._connector.remember_table(table.connection.table_id)
        self._place_noted = has_place
        if not self._remembered or (self._missed and not self._missed.done()):
            return
        if self._missed:
            if missed := self._missed.result():
                self._keep(missed)
            self._profile.change_servers(table_game="")
            self._missed = None
        if room.game_id is None:
            return
        if room.seat is None:
            if table.view().winner:
                self._connector.forget_table()
            return
        if self._profile.servers.table_game != room.game_id:
            self._profile.change_servers(
                table_game=room.game_id, table_seat=str(room.seat), table_first_hand=table.first_hand
            )
        if (record := table.record()) and record is not self._tried and table.view().winner:
            self._tried = record
            if self._keep(record):
                self._connector.forget_table()

    def _keep(self, record: Record) -> bool:
        """False for an earlier hand's record, with the last still on its way."""
        known, room = self._profile.servers, self._table.room
        # The first release noted no seat, and at its tables nobody changed seats between games.
        if (seat := next((each for each in SEATS if each == known.table_seat), room.seat)) is None:
            return False
        faces = zip(seat.clockwise()[1:], Setup().people, strict=True)
        others = tuple(room.seats[each].portrait if each in room.seats else usual for each, usual in faces)
        own = room.seats[seat].portrait if seat in room.seats else None
        if known.table_first_hand > 1:
            record = replace(record, extra={**record.extra, FIRST_HAND: known.table_first_hand})
        record = Setup(seat=seat, people=others, portrait=own, date=now()).onto(record)
        try:
            self._profile.history.add(record)
        except InvalidRecord:
            return False
        self._connector.ctx.reviews.keep(record)
        return True


class SaveOnlineGame(TableFeature):
    """Runs a `GameSaver` while a game is on screen."""

    def __init__(self, ctx: Context, session: TableSession, connector: ServerConnector, table: RemoteTable) -> None:
        super().__init__(ctx, session)
        self._saver = GameSaver(connector, table)

    def update(self) -> None:
        self._saver.update()
