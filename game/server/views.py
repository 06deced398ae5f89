"""What a table looks like from outside: a member's view, and the lobby's row."""

from __future__ import annotations

from game.engine import NAMED_GAMES, PRESETS, SEATS, view_for
from game.server.room import Member, Room
from game.server.seating import may_sit
from game.server.state import TableState, encode
from game.wire.values import Json
from game.wire.views import position_to_json

_RULESETS = {rules: name.title() for name, rules in PRESETS.items()} | {r: name for name, r in NAMED_GAMES.items()}


def named(member: Member) -> Json:
    return {"playerId": member.id, "username": member.name}


def _who(member: Member) -> Json:
    return {
        "playerId": member.id,
        "username": member.name,
        "isBot": member.is_bot,
        "portrait": member.portrait,
        "level": member.level,
        "away": member.away,
        "standIn": member.covered,
    }


def _seats(room: Room) -> Json:
    return dict.fromkeys(SEATS) | {member.seat: _who(member) for member in room.members if member.seat}


def _ids(room: Room) -> Json:
    return dict.fromkeys(SEATS) | {member.seat: member.id for member in room.members if member.seat}


def terms(room: Room) -> Json:
    return {
        "tableId": room.id,
        "name": room.name,
        "visibility": room.visibility,
        "joinPolicy": room.join_policy,
        "spectating": room.spectating,
    }


def view_text(table: TableState, member: Member) -> str:
    """The member's whole view, as JSON."""
    room, game = table.room, table.game
    data = terms(room) | {
        "seq": table.seq,
        "code": room.code if may_sit(room, member.id) else None,
        "standIn": room.stand_in,
        "isHost": member.id == room.host,
        "hostSeat": room.host_seat,
        "observers": [named(observer) for observer in room.observers],
    }
    if game is None:
        waiting = {"status": "waiting", "seats": _seats(room), "seat": member.seat, "rules": room.rules.options()}
        return encode(waiting | data)
    data |= {"playerNames": _seats(room)} if member.seat else {"status": "spectating", "seats": _seats(room)}
    data |= {"gameId": room.game_id, "players": _ids(room)}
    position = encode(position_to_json(view_for(game, member.seat)) | data)
    return f'{position[:-1]},"handHistory":[{",".join(table.history)}]}}'


def row(room: Room) -> Json:
    """The lobby shows nothing of who is away, so that a flickering connection does not reach everyone in it."""
    host = room.member(room.host)
    seats = {m.seat: named(m) | {"isBot": m.is_bot, "portrait": m.portrait} for m in room.members if m.seat}
    return terms(room) | {
        "hostPlayerId": room.host,
        "hostUsername": host.name if host else None,
        "seats": dict.fromkeys(SEATS) | seats,
        "seatsAvailable": room.free_seats,
        "observerCount": len(room.observers),
        "ruleset": _RULESETS.get(room.rules, "House rules"),
        "canJoin": room.free_seats > 0 and room.join_policy == "open",
    }


def row_event(table: TableState) -> Json:
    """A row as TABLE_CREATED and TABLE_UPDATED carry it."""
    return row(table.room) | {"seats": _ids(table.room), "host": table.room.host, "status": table.status}
