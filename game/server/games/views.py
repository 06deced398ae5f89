"""What each member of a table is shown of it, as plain values."""

from __future__ import annotations

from orjson import Fragment

from game.engine import SEATS, Phase, Seat, View, view_for
from game.server.encoding import encode
from game.server.games import holdups
from game.server.games.room import Member, Room
from game.server.games.room_commands import claimable_seats, may_sit, member_of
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
        "missedTurns": member.missed,
    }


def _room_part(room: Room, member: Member) -> Json:
    """The part of a member's view that no move changes."""
    seats = dict.fromkeys(SEATS) | {each.seat: _who(each) for each in room.members if each.seat}
    host = room.member(room.host)
    part = terms(room) | {
        "code": room.code if may_sit(room, member.id) else None,
        "standIn": room.stand_in,
        "rules": room.rules.options(),
        "isHost": member.id == room.host,
        "hostSeat": room.host_seat,
        "observers": [identity(observer) for observer in room.observers],
        "hostPlayerId": room.host,
        "hostUsername": host.name if host else None,
        "maySit": may_sit(room, member.id),
        "startsWhenFull": room.starts_when_full,
        "claims": {observer.claim: identity(observer) for observer in room.observers if observer.claim},
        "claimedSeat": member.claim,
        "claimableSeats": claimable_seats(room, member),
        "stoodInFor": member.covered,
        "mayPlayForAnyone": holdups.may_play_for_anyone(room, member.id),
        "turnSeconds": room.turn_seconds,
        "turnSecondsLeft": None,
    }
    if room.game_id is None:
        return {"status": "waiting", "seats": seats, "seat": member.seat, "waitingFor": None} | part
    part |= {"playerNames": seats} if member.seat else {"status": "spectating", "seats": seats}
    return part | {"gameId": room.game_id, "players": player_ids(room)}


def _pre_encoded(part: Json) -> Json:
    """Encodes the objects in a part that many views will repeat."""
    return {key: Fragment(encode(value)) if isinstance(value, dict) else value for key, value in part.items()}


class TableViews:
    """The views of one position. They share their common parts, so callers must not change them."""

    def __init__(self, table: TableState, earlier: TableViews | None = None, public_url: str | None = None) -> None:
        self.table = table
        self._public_url: str | None = earlier._public_url if earlier else public_url
        self._room_parts: dict[str, Json] = earlier._room_parts if earlier and earlier.table.room is table.room else {}
        self._game_views: dict[Seat | None, View] = {}
        self._public: Json | None = None
        self._own_parts: dict[Seat | None, Json] = earlier._own_parts_that_hold_at(table) if earlier else {}

    def _own_parts_that_hold_at(self, later: TableState) -> dict[Seat | None, Json]:
        """The seats' own parts that are still true. In play, one changes only with its seat's hand or turn."""
        old, new = self.table.game, later.game
        if not (old and new and old.phase is new.phase is Phase.PLAYING and self.table.deal is later.deal):
            return {}
        return {
            seat: part
            for seat, part in self._own_parts.items()
            if seat is None or (seat not in (old.turn, new.turn) and old.hands[seat] is new.hands[seat])
        }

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
            self._room_parts[player_id] = _pre_encoded(_room_part(table.room, member))
            if self._public_url:
                self._room_parts[player_id]["publicUrl"] = self._public_url
        view = {"seq": table.seq_for(player_id), **self._room_parts[player_id]}
        if table.game is not None:
            if member.seat not in self._own_parts:
                self._own_parts[member.seat] = own_to_json(self.game_view(member.seat))
            view |= self._own_parts[member.seat]
            view |= self._public_part()
            if table.room.turn_seconds and (left := holdups.turn_seconds_left(table)) is not None:
                view["turnSecondsLeft"] = round(left, 1)
        return view

    def _public_part(self) -> Json:
        if self._public is None:
            self._public = common_to_json(next(iter(self._game_views.values()), None) or self.game_view(None))
            self._public["completedTricks"] = [*map(Fragment, self.table.tricks)]
            self._public["handHistory"] = [*map(Fragment, self.table.history)]
            self._public["waitingFor"] = (awaited := self.table.awaited()) and awaited.seat
        return self._public
