"""Who has dropped, and when a bot plays for them.

A member's links name the workers that hold their sockets. They are stored with the room, so the database orders a
socket closing on one worker against another opening elsewhere, as it orders everything else.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import replace

from game.engine import Seat
from game.server.games.room import Member, Room

STAND_IN_LEVEL = "standard"


def link(room: Room, player_id: str, worker: str) -> Room:
    """Records that a member has a socket on this worker, which ends their absence and any stand-in."""
    member = room.member(player_id)
    if member is None or worker in member.links:
        return room
    return room.with_member(replace(member, links=(*member.links, worker), away_since=None, covered=False))


def unlink(room: Room, broken: Callable[[Member, str], bool], now: float | None) -> Room:
    """Drops each broken link. Whoever loses their last is away from `now`, or with None is back to HTTP alone."""
    for member in room.members:
        links = tuple(worker for worker in member.links if not broken(member, worker))
        if links != member.links:
            room = room.with_member(replace(member, links=links, away_since=None if links else now))
    return room


def overdue(room: Room, dropped_before: float) -> list[Member]:
    """The dropped players who have been waited for long enough, and have no stand-in yet."""
    return [
        member
        for member in room.members
        if member.away_since is not None and member.away_since <= dropped_before
        if room.stand_in and member.seat and not member.covered
    ]


def set_stand_in(room: Room, members: Iterable[Member], *, covered: bool = True) -> Room:
    """Has a bot stand in for these members, or stop doing so."""
    for member in members:
        room = room.with_member(replace(member, covered=covered))
    return room


def bot_level(room: Room, seat: Seat) -> str | None:
    """The level of the bot that may move for this seat now, if any."""
    member = room.at(seat)
    if member and member.covered and any(not person.away for person in room.people):
        return STAND_IN_LEVEL
    return member.level if member else None
