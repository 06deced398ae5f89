"""A seat that holds the game up: who may have a bot play for it and when, and how its owner comes back."""

from __future__ import annotations

from collections.abc import Callable
from math import ceil

from game.engine import Seat
from game.server.clock import clock
from game.server.errors import Refused
from game.server.games import presence
from game.server.games.room import Room
from game.server.games.room_commands import seat_of
from game.server.games.state import TableState


def turn_seconds_left(table: TableState) -> float | None:
    """What remains on the turn clock, or None if it is not running."""
    if table.room.turn_seconds is None or table.awaited() is None:
        return None
    return max(0.0, table.room.turn_seconds - clock.since(table.turn_since))


def may_play_for_anyone(room: Room, player_id: str) -> bool:
    """Whether this player need not wait, which is the right of a private table's host."""
    return room.host == player_id and room.visibility == "private"


def idle_seconds_left(table: TableState, idle_seconds: int) -> int:
    """The whole seconds until this turn has held the game up for long enough."""
    return max(0, ceil(idle_seconds - clock.since(table.turn_since)))


def play_for(table: TableState, player_id: str, seat: Callable[[], Seat], idle_seconds: int) -> Room:
    """Has a bot stand in for the person in a seat."""
    room = table.room
    if not (at_once := may_play_for_anyone(room, player_id)):
        seat_of(room, player_id)
    if table.status != "playing":
        raise Refused(409, "No game is being played")
    member = room.at(seat())
    if member is None or member.is_bot or member.covered:
        raise Refused(409, "A bot already plays that seat")
    if not at_once:
        if member is not table.awaited():
            raise Refused(409, f"The game is not waiting for {member.name}")
        if left := idle_seconds_left(table, idle_seconds):
            sentence = f"{member.name} has {left} s more to move; a turn may take {idle_seconds} s"
            raise Refused(409, sentence, retry_after=left)
    return presence.set_stand_in(presence.end_stand_in(room, player_id), [room.member(member.id) or member])


def resume(room: Room, player_id: str) -> Room:
    """Gives a seat back to the person whom a bot stands in for."""
    seat_of(room, player_id)
    return presence.end_stand_in(room, player_id)
