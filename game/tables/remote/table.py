"""A table on a server."""

from __future__ import annotations

from collections.abc import Mapping

from game.engine import Action, Record, Seat, View, new_game, view_for
from game.tables.remote.connection import TableConnection
from game.tables.remote.room import Room
from game.tables.remote.stream import Snapshot
from game.tables.table import Link, LinkChanged, Message, Player, PlayersChanged, Update


class RemoteTable:
    """A `Table` for one game on a server, or for the wait before the first.

    When another game starts there, `poll` returns nothing more, and `next_game` carries on.
    """

    def __init__(self, connection: TableConnection, snapshot: Snapshot | None = None) -> None:
        self.connection = connection
        self._snapshot = snapshot or connection.stream.first
        self._next: Snapshot | None = None
        self._record: Record | None = None
        self._handed_on = False
        self.link = Link.CONNECTED

    @property
    def room(self) -> Room:
        """Who is at the table, and how it is set up."""
        return self._snapshot.room

    @property
    def superseded(self) -> bool:
        """Whether another game has started at this table."""
        return self._next is not None

    def next_game(self) -> RemoteTable:
        """The game that has started at this table.

        It takes the connection over, so closing this one then does nothing.
        """
        self._handed_on = True
        return RemoteTable(self.connection, self._next)

    def view(self) -> View:
        return self._snapshot.view or view_for(new_game(self.room.rules), self.room.seat)

    def players(self) -> Mapping[Seat, Player]:
        return {seat: Player(who.name, who.portrait, who.is_bot, who.away) for seat, who in self.room.seats.items()}

    def record(self) -> Record | None:
        """The finished hands, as last fetched. That happens a moment after each is scored."""
        return self._record

    def submit(self, action: Action) -> None:
        self.connection.move(action, self._snapshot)

    def ask(self, route: str, **body: object) -> None:
        """Post to one of the table's other routes, such as `sit` or `say`. A failure comes back as a `Notice`."""
        self.connection.ask(route, body)

    def poll(self) -> list[Message]:
        messages: list[Message] = []
        while not (self.superseded or self.connection.inbox.empty()):
            item = self.connection.inbox.get()
            if isinstance(item, Snapshot):
                messages += self._move_to(item)
            elif isinstance(item, Record):
                self._record = item if item.extra.get("gameId") == self.room.game_id else self._record
            else:
                self.link = item.link if isinstance(item, LinkChanged) else self.link
                messages.append(item)
        return messages

    def _move_to(self, snapshot: Snapshot) -> list[Message]:
        before = self._snapshot
        if snapshot.room.game_id != before.room.game_id:
            self._next = snapshot
            return []
        self._snapshot = snapshot
        messages: list[Message] = [PlayersChanged()] if snapshot.room != before.room else []
        # A reconnection that finds nothing new must not disturb a half-made choice, or a card on its way.
        if snapshot.view and snapshot.view != before.view:
            messages.append(Update(snapshot.events or (), snapshot.view))
        return messages

    def close(self) -> None:
        """Disconnect. The seat is kept: `ask("leave")` gives it up."""
        if not self._handed_on:
            self.connection.close()
