"""Who is present, who has dropped, and when a bot plays for them.

A member's links name the workers that hold their sockets. They are stored with the room, so the database orders a
socket closing on one worker against another opening elsewhere, as it orders everything else.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import replace

from game.engine import Seat
from game.server.clock import clock
from game.server.games.room import STAND_IN_LEVEL, Member, Room

MOST_MISSED_TURNS = 2

# Whether the player with this id has a socket on this worker, or has lately made a request to it.
IsHere = Callable[[str], bool]


def link(room: Room, player_id: str, worker: str) -> Room:
    """Records that a member has joined by a socket on this worker, which ends their absence and any stand-in."""
    room = end_stand_in(room, player_id)
    member = room.member(player_id)
    if member is None or worker in member.links:
        return room
    return room.with_member(replace(member, links=(*member.links, worker), away_since=None))


def unlink(room: Room, broken: Callable[[Member, str], bool], now: float | None) -> Room:
    """Drops each broken link. Whoever loses their last is away from `now`, or with None is back to HTTP alone."""
    for member in room.members:
        links = tuple(worker for worker in member.links if not broken(member, worker))
        if links != member.links:
            room = room.with_member(replace(member, links=links, away_since=None if links else now))
    return room


def anyone_missing(room: Room) -> bool:
    """Whether anyone has dropped or is stood in for."""
    for member in room.members:  # noqa: SIM110  every move asks, and a generator would cost twice as much
        if member.covered or member.away_since is not None:
            return True
    return False


def anyone_present(room: Room, is_here: IsHere) -> bool:
    return any(person.attending and is_here(person.id) for person in room.people)


def overdue(room: Room, seconds: int) -> list[Member]:
    """The members who dropped at least this long ago."""
    return [each for each in room.members if each.away_since is not None and clock.since(each.away_since) >= seconds]


def next_host(room: Room, is_here: IsHere) -> Member | None:
    """The first person present to the left of the host."""
    for seat in (room.host_seat.left if room.host_seat else Seat.NORTH).clockwise():
        if (member := room.at(seat)) and member.attending and (member.links or is_here(member.id)):
            return member
    return None


def set_stand_in(room: Room, members: Iterable[Member], *, covered: bool = True) -> Room:
    """Has a bot stand in for these members, or stop doing so."""
    for member in members:
        if member.covered != covered:
            room = room.with_member(replace(member, covered=covered))
    return room


def end_stand_in(room: Room, player_id: str) -> Room:
    """Gives a seat back, if a bot has it. Someone who does that with no socket is back to HTTP alone."""
    member = room.member(player_id)
    if member is None or not member.covered:
        return room
    return room.with_member(replace(member, covered=False, away_since=None, missed=0))


def miss_turn(room: Room, member: Member) -> Room:
    """Counts a move that the clock made. After enough in a row, the bot stands in."""
    missed = min(member.missed + 1, MOST_MISSED_TURNS)
    return room.with_member(replace(member, missed=missed, covered=missed == MOST_MISSED_TURNS))


def bot_level(room: Room, is_here: IsHere, seat: Seat) -> str | None:
    """The level of the bot that may move for this seat now, if any."""
    member = room.at(seat)
    if member and member.covered and anyone_present(room, is_here):
        return STAND_IN_LEVEL
    return member.level if member else None
