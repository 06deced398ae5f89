"""Who is at a server's table, and the tables that it lists."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from game.engine import SEATS, Rules, Seat
from game.tables.remote.address import plain_name, table_code
from game.wire.people import PEOPLE
from game.wire.values import Json, expect, field, optional, seat_from_json

_LONGEST_RULES_NAME = 80


class Occupant(NamedTuple):
    """A person or a bot at a server's table, seated or watching."""

    id: str
    name: str
    portrait: int = 0
    is_bot: bool = False
    level: str | None = None
    away: bool = False
    has_stand_in: bool = False


@dataclass(frozen=True, slots=True)
class Room:
    """A server's table apart from its game: its options, who is there, and the player's own place."""

    name: str
    code: str | None  # None for someone who may only watch
    private: bool
    stand_in: bool
    rules: Rules
    seats: Mapping[Seat, Occupant]  # those that are taken
    observers: tuple[Occupant, ...]
    seat: Seat | None
    host_seat: Seat | None
    is_host: bool
    game_id: str | None

    @property
    def free_seats(self) -> list[Seat]:
        """The seats that nobody has taken."""
        return [seat for seat in SEATS if seat not in self.seats]


class Listing(NamedTuple):
    """One row of a server's list of public tables."""

    table_id: str
    name: str
    host: str
    rules: str
    seats: Mapping[Seat, Occupant]
    can_sit: bool
    can_watch: bool


def _plain_text(data: Json, key: str) -> str:
    return plain_name(optional(data, key, str) or "")


def _occupant(value: object) -> Occupant:
    data = expect(value, dict, "a player")
    return Occupant(
        id=field(data, "playerId", str),
        name=_plain_text(data, "username") or "?",
        portrait=(optional(data, "portrait", int) or 0) % len(PEOPLE),
        is_bot=bool(optional(data, "isBot", bool)),
        level=_plain_text(data, "level") or None,
        away=bool(optional(data, "away", bool)),
        has_stand_in=bool(optional(data, "standIn", bool)),
    )


def _seats(data: Json) -> dict[Seat, Occupant]:
    seats = field(data, "playerNames" if "playerNames" in data else "seats", dict)
    return {seat: _occupant(seats[seat]) for seat in SEATS if seats.get(seat) is not None}


def _seat(data: Json, key: str) -> Seat | None:
    return None if data.get(key) is None else seat_from_json(data[key], key)


def room_from_json(data: Json) -> Room:
    """Read the room from a server's view of a table."""
    return Room(
        name=_plain_text(data, "name"),
        code=table_code(_plain_text(data, "code")) or None,
        private=data.get("visibility") == "private",
        stand_in=data.get("standIn") is not False,
        rules=Rules.from_options(field(data, "rules", dict)),
        seats=_seats(data),
        observers=tuple(map(_occupant, optional(data, "observers", list) or ())),
        seat=_seat(data, "seat"),
        host_seat=_seat(data, "hostSeat"),
        is_host=bool(optional(data, "isHost", bool)),
        game_id=optional(data, "gameId", str),
    )


def listing_from_json(value: object) -> Listing:
    """Read one row of a server's list of tables."""
    data = expect(value, dict, "a table")
    host = _plain_text(data, "hostUsername") or "?"
    return Listing(
        table_id=field(data, "tableId", str),
        name=_plain_text(data, "name") or f"{host}’s table",
        host=host,
        rules=plain_name(optional(data, "ruleset", str) or "", _LONGEST_RULES_NAME),
        seats=_seats(data),
        can_sit=bool(optional(data, "canJoin", bool)),
        can_watch=data.get("spectating") is not False,
    )
