"""A table as a value: its room and its game after `seq` stored changes."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from game.engine import Action, CallBlind, Deal, Event, Reveal, Seat, State, apply, new_game
from game.server.encoding import encode
from game.server.games.room import Member, Room
from game.server.storage.tables import Status
from game.tables.driver import awaited
from game.wire.results import result_to_json
from game.wire.values import trick_to_json

# Past this many people, the looks of those who have left are forgotten.
MOST_LOOKERS = 100


@dataclass(frozen=True, slots=True)
class RoomChanged:
    """Any change to the room, as the whole new room. A new `game_id` starts a game, and none ends it."""

    room: Room
    kicked: str | None = None


Change = RoomChanged | Deal | Action


class SealedLooks(NamedTuple):
    """How many of a table's changes were looks under sealed bids: in all, and by each person.

    A blind nil is one change, and a look and a bid are two, so a listener's `seq` must leave out others' looks.
    """

    total: int = 0
    by_player: Mapping[str, int] = {}

    def plus(self, room: Room, seat: Seat) -> SealedLooks:
        counts, looker = dict(self.by_player), room.at(seat)
        if len(counts) >= MOST_LOOKERS:
            counts = {player_id: count for player_id, count in counts.items() if room.member(player_id)}
        if looker and not looker.is_bot:
            counts[looker.id] = counts.get(looker.id, 0) + 1
        return SealedLooks(self.total + 1, counts)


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
    turn_since: float = 0.0
    looks: SealedLooks = SealedLooks()

    @property
    def status(self) -> Status:
        if self.room.closed:
            return "closed"
        if self.game is None:
            return "waiting"
        return "finished" if self.game.winner else "playing"

    def awaited(self) -> Member | None:
        """The person whose move the game waits for: the one on turn, or the one for whom a bot is held."""
        game, room = self.game, self.room
        seat = game and (awaited(game, room.bot_level) if game.rules.blind_bid else game.turn)
        member = room.at(seat) if seat else None
        return None if member is None or member.is_bot or member.covered else member

    def seq_for(self, player_id: str) -> int:
        """The count of the changes that this player may know of."""
        total, by_player = self.looks
        return self.seq - total + by_player.get(player_id, 0) if total else self.seq

    def room_change(self, room: Room, kicked: str | None = None) -> RoomChanged | None:
        """The change that gives the table this room, or None if it has it already."""
        return None if room is self.room or room == self.room else RoomChanged(room, kicked)

    def then(self, change: Change, at: float = 0.0) -> Step:
        """Applies a change made at this time. Raises the engine's `IllegalAction`."""
        seq, room, game, deal, actions, history, tricks, _, looks = self
        if isinstance(change, RoomChanged):
            return Step(self, change, self._with_room(change.room, at), (), at)
        assert game is not None
        if isinstance(change, Deal):
            game, events = apply(replace(game, history=()), change)
            return Step(self, change, TableState(seq + 1, room, game, change, (), history, (), at, looks), events, at)
        game, events = apply(game, change)
        since = at
        if len(game.tricks) > len(tricks):
            tricks += (encode(trick_to_json(game.tricks[-1])),)
            if game.history:
                history += (encode(result_to_json(game.history[-1])),)
        elif isinstance(change, Reveal | CallBlind):
            since = self.turn_since
            looks = looks.plus(room, change.seat) if room.rules.sealed_bids else looks
        after = TableState(seq + 1, room, game, deal, (*actions, change), history, tricks, since, looks)
        return Step(self, change, after, events, at)

    def _with_room(self, room: Room, at: float) -> TableState:
        if room.game_id != self.room.game_id:
            game = new_game(room.rules) if room.game_id else None
            return TableState(self.seq + 1, room, game, turn_since=at, looks=self.looks)
        return self._replace(
            seq=self.seq + 1, room=room, turn_since=at if self._restarts_turn(room) else self.turn_since
        )

    def _restarts_turn(self, room: Room) -> bool:
        """Whether this room ends a time in which the turn's owner could not be hurried: they get a whole turn."""
        if self.game is None or self.game.turn is None:
            return False
        was, now = self.awaited(), self._replace(room=room).awaited()
        deserted = not any(person.attending for person in self.room.people)
        return deserted or bool(now and (was is None or was.id != now.id))


class Step(NamedTuple):
    """One change, with the table on either side of it, the engine's unfiltered events, and its time."""

    before: TableState
    change: Change
    after: TableState
    events: tuple[Event, ...]
    at: float
