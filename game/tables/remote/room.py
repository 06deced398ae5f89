"""Who is at a server's table, and the tables that it lists."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from time import monotonic
from typing import NamedTuple

from game.engine import SEATS, Rules, Seat
from game.tables.remote.address import BadAddress, plain_name, server_url, table_code
from game.wire.errors import WireError
from game.wire.people import PEOPLE
from game.wire.values import Json, expect, field, optional, seat_from_json

_LONGEST_RULES_NAME = 80
_MOST_SECONDS = 1e9


class Occupant(NamedTuple):
    """A person or a bot at a server's table, seated or watching."""

    id: str
    name: str
    portrait: int = 0
    is_bot: bool = False
    level: str | None = None
    away: bool = False
    has_stand_in: bool = False
    missed_turns: int = 0  # moves in a row that the clock made for them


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
    first_release: bool  # that server has none of what follows, and no page for a browser
    turn_seconds: int | None
    starts_when_full: bool
    may_play_for_anyone: bool
    claimable_seats: tuple[Seat, ...]  # the bots' seats that this spectator may ask for
    claimed_seat: Seat | None
    claims: Mapping[Seat, Occupant]  # who takes over from each bot at the next deal
    public_url: str | None

    @property
    def stood_in_for(self) -> bool:
        """Whether a bot stands in for the player."""
        return any(who.has_stand_in for seat, who in self.seats.items() if seat is self.seat)

    @property
    def free_seats(self) -> list[Seat]:
        """The seats that nobody has taken."""
        return [seat for seat in SEATS if seat not in self.seats]


class TurnTiming(NamedTuple):
    """The person whom the game waits for, and the moments, by `time.monotonic`, at which that can end."""

    seat: Seat | None
    runs_out: float | None  # None with no clock
    play_for: float | None  # from when the player may have a bot stand in for them; None if never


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
        missed_turns=optional(data, "missedTurns", int) or 0,
    )


def _seats(data: Json) -> dict[Seat, Occupant]:
    seats = field(data, "playerNames" if "playerNames" in data else "seats", dict)
    return {seat: _occupant(seats[seat]) for seat in SEATS if seats.get(seat) is not None}


def _seat(data: Json, key: str) -> Seat | None:
    return None if data.get(key) is None else seat_from_json(data[key], key)


def _public_url(data: Json) -> str | None:
    with suppress(BadAddress):
        return server_url(optional(data, "publicUrl", str) or "")
    return None


def room_from_json(data: Json) -> Room:
    """Read the room from a server's view of a table."""
    claims = optional(data, "claims", dict) or {}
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
        first_release="turnSeconds" not in data,
        turn_seconds=optional(data, "turnSeconds", int),
        starts_when_full=data.get("startsWhenFull") is not False,
        may_play_for_anyone=bool(optional(data, "mayPlayForAnyone", bool)),
        claimable_seats=tuple(map(seat_from_json, optional(data, "claimableSeats", list) or ())),
        claimed_seat=_seat(data, "claimedSeat"),
        claims={seat: _occupant(claims[seat]) for seat in SEATS if claims.get(seat) is not None},
        public_url=_public_url(data),
    )


def _moment(data: Json, key: str) -> float | None:
    if (seconds := data.get(key)) is None:
        return None
    if type(seconds) not in (int, float) or not abs(seconds) < _MOST_SECONDS:
        raise WireError(f"{key} must be a number of seconds")
    return monotonic() + float(seconds)


def timing_from_json(payload: Json) -> TurnTiming:
    """Read the turn's deadlines from a frame that has just arrived."""
    view = field(payload, "view", dict)
    return TurnTiming(_seat(view, "waitingFor"), _moment(view, "turnSecondsLeft"), _moment(payload, "playForIn"))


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
