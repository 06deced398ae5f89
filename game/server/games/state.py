"""A table as a value: its room and its game after `seq` stored changes."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

import orjson
from pydantic import TypeAdapter

from game.engine import Action, Deal, Event, HandRecord, State, apply, new_game, parse_action
from game.engine.record_json import hand_from_json, hand_to_json
from game.server.room import Room
from game.wire.results import result_from_json, result_to_json
from game.wire.values import Json, trick_to_json

Status = Literal["waiting", "playing", "finished", "closed"]


def encode(value: object) -> str:
    """Seats and teams are keys, and orjson takes a subclass of `str` for one only when asked."""
    return orjson.dumps(value, option=orjson.OPT_NON_STR_KEYS).decode()


@dataclass(frozen=True, slots=True)
class Reseated:
    """Any change to the room. A new `game_id` starts a game."""

    room: Room
    kicked: str | None = None


Change = Reseated | Deal | Action
_RESEATED, _ROOM = TypeAdapter(Reseated), TypeAdapter(Room)


class TableState(NamedTuple):
    """Earlier hands are only ever repeated in views, so `history` keeps them as text and `game` forgets them."""

    seq: int
    room: Room
    game: State | None = None
    deal: Deal | None = None
    actions: tuple[Action, ...] = ()  # since the deal
    history: tuple[str, ...] = ()  # each finished hand's JSON
    tricks: tuple[str, ...] = ()  # and each of this hand's tricks

    @property
    def status(self) -> Status:
        if self.room.closed:
            return "closed"
        if self.game is None:
            return "waiting"
        return "finished" if self.game.winner else "playing"

    def then(self, change: Change) -> Step:
        """Raises the engine's `IllegalAction`."""
        seq, room, game, deal, actions, history, tricks = self
        if isinstance(change, Reseated):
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
    before: TableState
    change: Change
    after: TableState
    events: tuple[Event, ...]


def dump_change(step: Step) -> tuple[str, str]:
    """The change's kind and text. Deals and actions are written as a game record writes them."""
    if isinstance(step.change, Reseated):
        kind = "room" if step.after.room.game_id == step.before.room.game_id else "start"
        return kind, _RESEATED.dump_json(step.change).decode()
    if isinstance(step.change, Deal):
        return "deal", encode(_hand(step.after))
    return "action", str(step.change)


def _hand(table: TableState) -> Json | None:
    if table.game is None or table.deal is None:
        return None
    return hand_to_json(HandRecord(table.deal, table.actions, table.game.fingerprint))


def load_change(kind: str, text: str) -> Change:
    if kind == "action":
        return parse_action(text)
    return hand_from_json(orjson.loads(text), 1).deal if kind == "deal" else _RESEATED.validate_json(text)


def dump_snapshot(table: TableState) -> str:
    """The room, the results of earlier hands, and the current hand's record."""
    earlier = ",".join(table.history[: table.game.hand_number - 1]) if table.game else ""
    hand = encode(_hand(table))
    return f'{{"room":{_ROOM.dump_json(table.room).decode()},"earlier":[{earlier}],"hand":{hand}}}'


def load_snapshot(seq: int, text: str) -> TableState:
    data = orjson.loads(text)
    room = _ROOM.validate_python(data["room"])
    if room.game_id is None:
        return TableState(seq, room)
    game = new_game(room.rules)
    if data["earlier"]:
        last = result_from_json(data["earlier"][-1])
        game = replace(game, scores=last.scores_after, bags=last.bags_after, dealer=last.dealer)
        game = replace(game, hand_number=last.number)
    table = TableState(seq, room, game, history=tuple(map(encode, data["earlier"])))
    if data["hand"] is not None:
        hand = hand_from_json(data["hand"], game.hand_number + 1)
        changes: tuple[Change, ...] = (hand.deal, *hand.actions)
        for change in changes:
            table = table.then(change).after
    return table._replace(seq=seq)
