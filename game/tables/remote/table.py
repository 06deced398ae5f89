"""A table on a server."""

from __future__ import annotations

from collections.abc import Mapping

from game.engine import Action, Record, Seat, View, new_game, view_for
from game.tables.remote.connection import TableConnection
from game.tables.remote.room import Room, TurnTiming
from game.tables.remote.stream import Snapshot
from game.tables.table import Link, LinkChanged, Message, Player, PlayersChanged, Update


class RemoteTable:
    """A `Table` for one game on a server from one seat, or for the wait before a game.

    When any of those changes, `poll` returns nothing more, and `next_game` carries on.
    """

    def __init__(self, connection: TableConnection, snapshot: Snapshot | None = None) -> None:
        self.connection = connection
        self._snapshot = snapshot or connection.stream.first
        self._next: Snapshot | None = None
        self._record: Record | None = None
        self._handed_on = False
        self.link = Link.CONNECTED
        self.just_arrived = snapshot is None
        self.first_hand = 1  # the first that is the player's own: later for someone who took over from a bot

    @property
    def room(self) -> Room:
        """Who is at the table, and how it is set up."""
        return self._snapshot.room

    @property
    def timing(self) -> TurnTiming:
        """The deadlines of the newest position."""
        return self._snapshot.timing

    @property
    def player_id(self) -> str:
        """The player's own id on the server."""
        session = self.connection.api.session
        return session.player_id if session else ""

    @property
    def superseded(self) -> bool:
        """Whether the table has gone on to another game or its waiting room, or has seated the player in this game."""
        return self._next is not None

    @property
    def taking_over(self) -> bool:
        """Whether what comes next is this same game, from the seat that the player asked for."""
        return self._next is not None and self._next.room.game_id == self.room.game_id

    def next_game(self) -> RemoteTable:
        """The table as it has gone on.

        It takes the connection over, so closing this one then does nothing.
        """
        self._handed_on = True
        table = RemoteTable(self.connection, self._next)
        if self.taking_over:
            table.first_hand, table._record = len(table.view().history) + 1, self._record
        return table

    def view(self) -> View:
        return self._snapshot.view or view_for(new_game(self.room.rules), self.room.seat)

    def players(self) -> Mapping[Seat, Player]:
        return {
            seat: Player(who.name, who.portrait, who.is_bot, who.away, who.has_stand_in)
            for seat, who in self.room.seats.items()
        }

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
        seated_anew = snapshot.room.game_id is not None and snapshot.room.seat is not before.room.seat
        if seated_anew or snapshot.room.game_id != before.room.game_id:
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
