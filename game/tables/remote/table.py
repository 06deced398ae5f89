"""A table on a server."""

from __future__ import annotations

from collections.abc import Mapping

from game.engine import Action, Record, Seat, View, new_game, view_for
from game.tables.remote_feed import Position
from game.tables.remote_line import Line
from game.tables.remote_room import Room
from game.tables.table import Link, LinkChanged, Message, Player, PlayersChanged, Update


class RemoteTable:
    """One game, or the wait for the first. When another starts, `poll` falls silent and `next_game` carries on."""

    def __init__(self, line: Line, position: Position | None = None) -> None:
        self.line = line
        self._position = position or line.feed.first
        self._next: Position | None = None
        self._record: Record | None = None
        self._handed_on = False
        self.link = Link.CONNECTED

    @property
    def room(self) -> Room:
        return self._position.room

    @property
    def superseded(self) -> bool:
        return self._next is not None

    def next_game(self) -> RemoteTable:
        """The game that has started at this table. It takes the line over, so closing this one then does nothing."""
        self._handed_on = True
        return RemoteTable(self.line, self._next)

    def view(self) -> View:
        return self._position.view or view_for(new_game(self.room.rules), self.room.seat)

    def players(self) -> Mapping[Seat, Player]:
        return {seat: Player(who.name, who.portrait, who.is_bot, who.away) for seat, who in self.room.seats.items()}

    def record(self) -> Record | None:
        """The finished hands, as last fetched. That happens a moment after each is scored."""
        return self._record

    def submit(self, action: Action) -> None:
        self.line.move(action, self._position)

    def ask(self, route: str, **body: object) -> None:
        """Post to one of the table's other routes, such as `sit` or `say`. A failure comes back as a `Notice`."""
        self.line.ask(route, body)

    def poll(self) -> list[Message]:
        messages: list[Message] = []
        while not (self.superseded or self.line.news.empty()):
            news = self.line.news.get()
            if isinstance(news, Position):
                messages += self._move_to(news)
            elif isinstance(news, Record):
                self._record = news if news.extra.get("gameId") == self.room.game_id else self._record
            else:
                self.link = news.link if isinstance(news, LinkChanged) else self.link
                messages.append(news)
        return messages

    def _move_to(self, position: Position) -> list[Message]:
        before = self._position
        if position.room.game_id != before.room.game_id:
            self._next = position
            return []
        self._position = position
        messages: list[Message] = [PlayersChanged()] if position.room != before.room else []
        # A reconnection that finds nothing new must not disturb a half-made choice, or a card on its way.
        if position.view and position.view != before.view:
            messages.append(Update(position.events or (), position.view))
        return messages

    def close(self) -> None:
        """The seat is kept: `ask("leave")` gives it up."""
        if not self._handed_on:
            self.line.close()
