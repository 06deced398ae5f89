"""The stored text of changes and snapshots. Deals and actions are written as a game record writes them."""

from __future__ import annotations

from dataclasses import replace

import orjson
from pydantic import TypeAdapter

from game.engine import Deal, HandRecord, new_game, parse_action
from game.engine.record_json import hand_from_json, hand_to_json
from game.server.encoding import encode
from game.server.games.room import Room
from game.server.games.state import Change, RoomChanged, SealedLooks, Step, TableState
from game.server.storage.tables import ChangeKind, ChangeRow
from game.wire.results import result_from_json
from game.wire.values import Json

_ROOM_CHANGED, _ROOM = TypeAdapter(RoomChanged), TypeAdapter(Room)


def dump_change(step: Step, action_id: str | None = None) -> ChangeRow:
    before, change, after, _, at = step
    if isinstance(change, RoomChanged):
        game_id = after.room.game_id
        kind: ChangeKind = "room" if game_id == before.room.game_id else "start" if game_id else "reopen"
        return ChangeRow(after.seq, kind, encode(change).decode(), at, action_id)
    if isinstance(change, Deal):
        # Another worker's listeners are told of the redeals from this row. A record leaves them out.
        redeals = {"redeals": change.redeals} if change.redeals else {}
        return ChangeRow(after.seq, "deal", encode((_current_hand(after) or {}) | redeals).decode(), at, action_id)
    return ChangeRow(after.seq, "action", str(change), at, action_id)


def load_change(row: ChangeRow) -> Change:
    if row.kind == "action":
        return parse_action(row.body)
    if row.kind == "deal":
        hand = orjson.loads(row.body)
        redeals = hand.pop("redeals", 0)
        return replace(hand_from_json(hand, 1).deal, redeals=redeals)
    return _ROOM_CHANGED.validate_json(row.body)


def _current_hand(table: TableState) -> Json | None:
    if table.game is None or table.deal is None:
        return None
    return hand_to_json(HandRecord(table.deal, table.actions, table.game.fingerprint))


def dump_snapshot(table: TableState) -> str:
    """Writes the room, the results of earlier hands, and the current hand's record."""
    earlier = table.history[: table.game.hand_number - 1] if table.game else ()
    data = {"room": table.room, "earlier": [*map(orjson.Fragment, earlier)], "hand": _current_hand(table)}
    # A concession can come before the first deal, where no hand's record can hold it.
    data["undealt"] = [] if table.deal else [*map(str, table.actions)]
    return encode(data | {"turnSince": table.turn_since, "looks": [*table.looks]}).decode()


def load_snapshot(seq: int, text: str) -> TableState:
    """Restores a table by replaying its current hand from the scores of the one before.

    The first release's snapshots have only `room`, `earlier` and `hand`.
    """
    data = orjson.loads(text)
    room = _ROOM.validate_python(data["room"])
    turn_since, looks = data.get("turnSince", 0.0), SealedLooks(*data.get("looks", ()))
    if room.game_id is None:
        return TableState(seq, room, turn_since=turn_since, looks=looks)
    game = new_game(room.rules)
    if data["earlier"]:
        last = result_from_json(data["earlier"][-1])
        game = replace(game, scores=last.scores_after, bags=last.bags_after, dealer=last.dealer)
        game = replace(game, hand_number=last.number, sets=last.sets_after)
    table = TableState(seq, room, game, history=tuple(map(encode, data["earlier"])))
    changes: list[Change] = [*map(parse_action, data.get("undealt", ()))]
    if data["hand"] is not None:
        hand = hand_from_json(data["hand"], game.hand_number + 1)
        changes = [hand.deal, *hand.actions]
    for change in changes:
        table = table.then(change).after
    return table._replace(seq=seq, turn_since=turn_since, looks=looks)
