"""What a table looks like from outside: a member's view, and the lobby's row."""

from __future__ import annotations

from game.engine import SEATS, PlayCard, Seat, View, view_for
from game.server.room import Member, Room
from game.server.seating import may_sit, member_of
from game.server.state import Step, TableState, encode
from game.text.rules import rules_name
from game.wire.values import Json
from game.wire.views import common_to_json, own_to_json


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


def _inner(data: Json) -> str:
    return encode(data)[1:-1]


def _room_text(room: Room, member: Member) -> str:
    """The part of a member's view that no move changes."""
    data = terms(room) | {
        "code": room.code if may_sit(room, member.id) else None,
        "standIn": room.stand_in,
        "rules": room.rules.options(),
        "isHost": member.id == room.host,
        "hostSeat": room.host_seat,
        "observers": [named(observer) for observer in room.observers],
    }
    if room.game_id is None:
        return _inner({"status": "waiting", "seats": _seats(room), "seat": member.seat} | data)
    data |= {"playerNames": _seats(room)} if member.seat else {"status": "spectating", "seats": _seats(room)}
    return _inner(data | {"gameId": room.game_id, "players": _ids(room)})


class Views:
    """One position's views as JSON, joined from pieces that are each encoded as seldom as they change."""

    def __init__(self, table: TableState, earlier: Views | None = None) -> None:
        self.table = table
        self._rooms: dict[str, str] = earlier._rooms if earlier and earlier.table.room is table.room else {}
        self._seen: dict[Seat | None, View] = {}
        self._own: dict[Seat | None, str] = {}
        self._common = ""

    def after(self, step: Step) -> Views:
        views, game = Views(step.after, self), step.after.game
        if self.table is step.before and game and isinstance(step.change, PlayCard):
            # A card changes only its player's hand, and whose turn it is to be shown their legal cards.
            views._own = {seat: text for seat, text in self._own.items() if seat not in (step.change.seat, game.turn)}
        return views

    def seen_by(self, seat: Seat | None) -> View:
        if seat not in self._seen:
            assert self.table.game is not None
            self._seen[seat] = view_for(self.table.game, seat)
        return self._seen[seat]

    def text(self, member: Member) -> str:
        table, seat = self.table, member.seat
        if (room := self._rooms.get(member.id)) is None:
            room = self._rooms[member.id] = _room_text(table.room, member_of(table.room, member.id))
        if table.game is None:
            return f'{{"seq":{table.seq},{room}}}'
        if seat not in self._own:
            self._own[seat] = _inner(own_to_json(self.seen_by(seat)))
        if not self._common:
            common = _inner(common_to_json(next(iter(self._seen.values()), None) or self.seen_by(None)))
            tricks, history = ",".join(table.tricks), ",".join(table.history)
            self._common = f'{common},"completedTricks":[{tricks}],"handHistory":[{history}]'
        return f'{{"seq":{table.seq},{room},{self._own[seat]},{self._common}}}'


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
        "ruleset": rules_name(room.rules),
        "canJoin": room.free_seats > 0 and room.join_policy == "open",
    }


def row_event(table: TableState) -> Json:
    """A row as TABLE_CREATED and TABLE_UPDATED carry it."""
    return row(table.room) | {"seats": _ids(table.room), "host": table.room.host, "status": table.status}
