"""The stored text of changes and snapshots. Deals and actions are written as a game record writes them."""

from __future__ import annotations

from dataclasses import replace

import orjson
from pydantic import TypeAdapter

from game.engine import Deal, HandRecord, new_game, parse_action
from game.engine.record_json import hand_from_json, hand_to_json
from game.server.encoding import encode
from game.server.games.room import Room
from game.server.games.state import Change, RoomChanged, Step, TableState
from game.server.storage.tables import ChangeKind, ChangeRow
from game.wire.results import result_from_json
from game.wire.values import Json

_ROOM_CHANGED, _ROOM = TypeAdapter(RoomChanged), TypeAdapter(Room)


def dump_change(step: Step, action_id: str | None = None) -> ChangeRow:
    before, change, after, _ = step
    if isinstance(change, RoomChanged):
        kind: ChangeKind = "room" if after.room.game_id == before.room.game_id else "start"
        return ChangeRow(after.seq, kind, _ROOM_CHANGED.dump_json(change).decode(), action_id)
    if isinstance(change, Deal):
        return ChangeRow(after.seq, "deal", encode(_current_hand(after)).decode(), action_id)
    return ChangeRow(after.seq, "action", str(change), action_id)


def load_change(row: ChangeRow) -> Change:
    if row.kind == "action":
        return parse_action(row.body)
    if row.kind == "deal":
        return hand_from_json(orjson.loads(row.body), 1).deal
    return _ROOM_CHANGED.validate_json(row.body)


def _current_hand(table: TableState) -> Json | None:
    if table.game is None or table.deal is None:
        return None
    return hand_to_json(HandRecord(table.deal, table.actions, table.game.fingerprint))


def dump_snapshot(table: TableState) -> str:
    """Writes the room, the results of earlier hands, and the current hand's record."""
    earlier = table.history[: table.game.hand_number - 1] if table.game else ()
    room = _ROOM.dump_python(table.room, mode="json")
    return encode({"room": room, "earlier": [*map(orjson.Fragment, earlier)], "hand": _current_hand(table)}).decode()


def load_snapshot(seq: int, text: str) -> TableState:
    """Restores a table by replaying its current hand from the scores of the one before."""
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
