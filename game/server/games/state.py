"""A table as a value: its room and its game after `seq` stored changes."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import NamedTuple

from game.engine import Action, Deal, Event, State, apply, new_game
from game.server.encoding import encode
from game.server.games.room import Room
from game.server.storage.tables import Status
from game.wire.results import result_to_json
from game.wire.values import trick_to_json


@dataclass(frozen=True, slots=True)
class RoomChanged:
    """Any change to the room, as the whole new room. A new `game_id` starts a game."""

    room: Room
    kicked: str | None = None


Change = RoomChanged | Deal | Action


class TableState(NamedTuple):
    """A table after its change `seq`.

    Every view repeats the finished hands and tricks, so each is encoded once, as it ends, and `game` forgets earlier
    hands. That is why a move in the twentieth hand costs little more than one in the first.
    """

    seq: int
    room: Room
    game: State | None = None
    deal: Deal | None = None
    actions: tuple[Action, ...] = ()  # since the deal
    history: tuple[bytes, ...] = ()  # each finished hand's JSON
    tricks: tuple[bytes, ...] = ()  # and each of this hand's tricks

    @property
    def status(self) -> Status:
        if self.room.closed:
            return "closed"
        if self.game is None:
            return "waiting"
        return "finished" if self.game.winner else "playing"

    def room_change(self, room: Room, kicked: str | None = None) -> RoomChanged | None:
        """The change that gives the table this room, or None if it has it already."""
        return None if room == self.room else RoomChanged(room, kicked)

    def then(self, change: Change) -> Step:
        """Applies a change. Raises the engine's `IllegalAction`."""
        seq, room, game, deal, actions, history, tricks = self
        if isinstance(change, RoomChanged):
            if change.room.game_id != room.game_id:
                return Step(self, change, TableState(seq + 1, change.room, new_game(change.room.rules)), ())
            return Step(self, change, self._replace(seq=seq + 1, room=change.room), ())
        assert game is not None
        if isinstance(change, Deal):
            game, events = apply(replace(game, history=()), change)
            return Step(self, change, TableState(seq + 1, room, game, change, (), history), events)
        game, events = apply(game, change)
        if len(game.tricks) > len(tricks):
            tricks += (encode(trick_to_json(game.tricks[-1])),)
            if game.history:
                history += (encode(result_to_json(game.history[-1])),)
        return Step(self, change, TableState(seq + 1, room, game, deal, (*actions, change), history, tricks), events)


class Step(NamedTuple):
    """One change, with the table on either side of it and the engine's unfiltered events."""

    before: TableState
    change: Change
    after: TableState
    events: tuple[Event, ...]
