"""What the lobby shows of a table."""

from __future__ import annotations

from game.engine import SEATS
from game.server.games.room import Room
from game.server.games.state import TableState
from game.server.games.views import identity, player_ids, terms
from game.server.storage.news import LobbyEvent
from game.text.rules import rules_name
from game.wire.values import Json


def lobby_row(room: Room) -> Json:
    """A table's row in the list. It omits who is away, so that a flickering connection does not reach the lobby."""
    host = room.member(room.host)
    seats = {m.seat: identity(m) | {"isBot": m.is_bot, "portrait": m.portrait} for m in room.members if m.seat}
    return terms(room) | {
        "hostPlayerId": room.host,
        "hostUsername": host.name if host else None,
        "seats": dict.fromkeys(SEATS) | seats,
        "seatsAvailable": room.free_seats,
        "observerCount": len(room.observers),
        "ruleset": rules_name(room.rules),
        "canJoin": room.free_seats > 0 and room.join_policy == "open",
    }


def row_payload(table: TableState) -> Json:
    """A row as TABLE_CREATED and TABLE_UPDATED carry it."""
    return lobby_row(table.room) | {"seats": player_ids(table.room), "host": table.room.host, "status": table.status}


def lobby_event(before: TableState | None, after: TableState) -> LobbyEvent | None:
    """What the lobby's listeners are told of a new or changed table, if anything."""
    if after.room.visibility != "public":
        return None
    if before is None:
        return LobbyEvent("TABLE_CREATED", row_payload(after))
    if after.room.closed:
        return LobbyEvent("TABLE_REMOVED", {"tableId": after.room.id})
    if after.room is before.room and after.status == before.status:
        return None
    payload = row_payload(after)
    return None if payload == row_payload(before) else LobbyEvent("TABLE_UPDATED", payload)
