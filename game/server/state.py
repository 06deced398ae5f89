"""A table as a value: its room and its game after `seq` stored changes."""

from __future__ import annotations

import json
from dataclasses import dataclass, replace
from functools import cache
from typing import Literal, NamedTuple

from pydantic import TypeAdapter

from game.engine import Action, Deal, Event, HandRecord, Phase, Play, State, Trick, apply, new_game, parse_action
from game.engine.record_json import hand_from_json, hand_to_json
from game.server.room import Room
from game.wire.results import result_from_json, result_to_json
from game.wire.values import plays_to_json

Status = Literal["waiting", "playing", "finished", "closed"]
encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


@dataclass(frozen=True, slots=True)
class Reseated:
    """Any change to the room. A new `game_id` starts a game."""

    room: Room
    kicked: str | None = None


Change = Reseated | Deal | Action
_RESEATED, _ROOM = TypeAdapter(Reseated), TypeAdapter(Room)


class TableState(NamedTuple):
    seq: int
    room: Room
    game: State | None = None
    hand: HandRecord | None = None
    history: tuple[str, ...] = ()  # each finished hand's JSON, which every later view repeats
    tricks: tuple[str, ...] = ()  # and each of this hand's tricks

    @property
    def status(self) -> Status:
        if self.room.closed:
            return "closed"
        if self.game is None:
            return "waiting"
        return "finished" if self.game.phase is Phase.GAME_OVER else "playing"

    def then(self, change: Change) -> Step:
        """Raises the engine's `IllegalAction`."""
        if isinstance(change, Reseated):
            if change.room.game_id != self.room.game_id:
                return Step(self, change, TableState(self.seq + 1, change.room, new_game(change.room.rules)), ())
            return Step(self, change, self._replace(seq=self.seq + 1, room=change.room), ())
        assert self.game is not None
        game, events = apply(self.game, change)
        if isinstance(change, Deal):
            hand: HandRecord | None = HandRecord(change, (), game.fingerprint)
        else:
            hand = self.hand and HandRecord(self.hand.deal, (*self.hand.actions, change), self.hand.fingerprint)
        history = self.history
        if len(game.history) > len(history):
            history = (*history, encode(result_to_json(game.history[-1])))
        tricks = self.tricks if game.tricks else ()
        if len(game.tricks) > len(tricks):
            tricks = (*tricks, _trick_text(game.tricks[-1]))
        return Step(self, change, TableState(self.seq + 1, self.room, game, hand, history, tricks), events)


@cache
def _play_text(play: Play) -> str:
    return encode(plays_to_json([play])[0])


def _trick_text(trick: Trick) -> str:
    return f'{{"winner":"{trick.winner}","plays":[{",".join(map(_play_text, trick.plays))}]}}'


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
        assert step.after.hand is not None
        return "deal", encode(hand_to_json(step.after.hand))
    return "action", str(step.change)


def load_change(kind: str, text: str) -> Change:
    if kind == "action":
        return parse_action(text)
    return hand_from_json(json.loads(text), 1).deal if kind == "deal" else _RESEATED.validate_json(text)


def dump_snapshot(table: TableState) -> str:
    """The room, the results of earlier hands, and the current hand's record."""
    earlier = ",".join(table.history[: table.game.hand_number - 1]) if table.game else ""
    hand = encode(table.hand and hand_to_json(table.hand))
    return f'{{"room":{_ROOM.dump_json(table.room).decode()},"earlier":[{earlier}],"hand":{hand}}}'


def load_snapshot(seq: int, text: str) -> TableState:
    data = json.loads(text)
    room = _ROOM.validate_python(data["room"])
    if room.game_id is None:
        return TableState(seq, room)
    game = new_game(room.rules)
    if results := tuple(map(result_from_json, data["earlier"])):
        last = results[-1]
        game = replace(game, scores=last.scores_after, bags=last.bags_after, dealer=last.dealer)
        game = replace(game, hand_number=last.number, history=results)
    table = TableState(seq, room, game, None, tuple(map(encode, data["earlier"])))
    if data["hand"] is not None:
        hand = hand_from_json(data["hand"], game.hand_number + 1)
        changes: tuple[Change, ...] = (hand.deal, *hand.actions)
        for change in changes:
            table = table.then(change).after
    return table._replace(seq=seq)
