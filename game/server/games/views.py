"""What each member of a table is shown of it, as plain values."""

from __future__ import annotations

from orjson import Fragment

from game.engine import SEATS, Seat, View, view_for
from game.server.games.room import Member, Room
from game.server.games.room_commands import may_sit, member_of
from game.server.games.state import TableState
from game.wire.values import Json
from game.wire.views import common_to_json, own_to_json


def identity(member: Member) -> Json:
    """A member's id and name."""
    return {"playerId": member.id, "username": member.name}


def player_ids(room: Room) -> Json:
    """The id at each seat, or None."""
    return dict.fromkeys(SEATS) | {member.seat: member.id for member in room.members if member.seat}


def terms(room: Room) -> Json:
    """A table's id and name, and who may find, join and watch it."""
    return {
        "tableId": room.id,
        "name": room.name,
        "visibility": room.visibility,
        "joinPolicy": room.join_policy,
        "spectating": room.spectating,
    }


def _who(member: Member) -> Json:
    return identity(member) | {
        "isBot": member.is_bot,
        "portrait": member.portrait,
        "level": member.level,
        "away": member.away,
        "standIn": member.covered,
    }


def _room_part(room: Room, member: Member) -> Json:
    """The part of a member's view that no move changes."""
    seats = dict.fromkeys(SEATS) | {each.seat: _who(each) for each in room.members if each.seat}
    part = terms(room) | {
        "code": room.code if may_sit(room, member.id) else None,
        "standIn": room.stand_in,
        "rules": room.rules.options(),
        "isHost": member.id == room.host,
        "hostSeat": room.host_seat,
        "observers": [identity(observer) for observer in room.observers],
    }
    if room.game_id is None:
        return {"status": "waiting", "seats": seats, "seat": member.seat} | part
    part |= {"playerNames": seats} if member.seat else {"status": "spectating", "seats": seats}
    return part | {"gameId": room.game_id, "players": player_ids(room)}


class TableViews:
    """The views of one position. They share their common parts, so callers must not change them."""

    def __init__(self, table: TableState, earlier: TableViews | None = None) -> None:
        self.table = table
        self._room_parts: dict[str, Json] = earlier._room_parts if earlier and earlier.table.room is table.room else {}
        self._game_views: dict[Seat | None, View] = {}
        self._public: Json | None = None

    def game_view(self, seat: Seat | None) -> View:
        """The engine's view for a seat, or for a spectator."""
        if seat not in self._game_views:
            assert self.table.game is not None
            self._game_views[seat] = view_for(self.table.game, seat)
        return self._game_views[seat]

    def for_member(self, player_id: str) -> Json:
        """The whole view that replies and frames carry. Their `seq` is this view's."""
        table = self.table
        member = member_of(table.room, player_id)
        if player_id not in self._room_parts:
            self._room_parts[player_id] = _room_part(table.room, member)
        view = {"seq": table.seq, **self._room_parts[player_id]}
        if table.game is not None:
            game_view = self.game_view(member.seat)
            view |= own_to_json(game_view)
            view |= self._public_part(game_view)
        return view

    def _public_part(self, any_view: View) -> Json:
        if self._public is None:
            self._public = common_to_json(any_view)
            self._public["completedTricks"] = [*map(Fragment, self.table.tricks)]
            self._public["handHistory"] = [*map(Fragment, self.table.history)]
        return self._public
