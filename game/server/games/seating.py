"""Putting people and bots in seats, each with a portrait of their own. Nothing here refuses."""

from __future__ import annotations

import secrets
from dataclasses import replace
from uuid import uuid4

from game.engine import Seat
from game.server.games.room import Member, Room
from game.wire.people import PEOPLE

DEFAULT_LEVEL = "standard"


def _free_portrait(room: Room) -> int:
    taken = {member.portrait for member in room.members if member.seat}
    return secrets.choice([number for number in range(len(PEOPLE)) if number not in taken])


def with_bot(room: Room, seat: Seat, level: str | None = None) -> Room:
    """Seats a new bot."""
    portrait = _free_portrait(room)
    return room.with_member(Member(f"bot:{seat}", PEOPLE[portrait], seat, portrait, level or DEFAULT_LEVEL))


def portrait_holder(room: Room, portrait: int | None) -> Member | None:
    return next((member for member in room.members if member.seat and member.portrait == portrait), None)


def with_portrait(room: Room, member: Member, portrait: int) -> Room:
    """Gives a person a portrait. A bot that has it takes another, and the name that goes with that."""
    bot = portrait_holder(room, portrait)
    room = room.with_member(replace(member, portrait=portrait))
    return with_bot(room, bot.seat, bot.level) if bot and bot.seat and bot.is_bot else room


def seated(room: Room, member: Member, seat: Seat, portrait: int | None = None) -> Room:
    """Puts a person in a free seat, with the portrait that they want unless another person has it."""
    holder = portrait_holder(room, portrait)
    if portrait is None or (holder and not holder.is_bot):
        portrait = _free_portrait(room)
    return with_portrait(room, replace(member, seat=seat, claim=None), portrait)


def swapped(room: Room, member: Member, seat: Seat | None) -> Room:
    """Moves a member to a seat, or to none. Whoever has that seat gets the member's place; a bot with none leaves."""
    moves = [(member, seat)]
    if seat and (other := room.at(seat)):
        moves.insert(0, (other, member.seat))
    for each, _ in moves:
        room = room.without(each)
    for each, place in moves:
        if each.is_bot:
            room = room.with_member(replace(each, id=f"bot:{place}", seat=place)) if place else room
        elif place and not each.seat:
            room = seated(room, each, place)
        else:
            room = room.with_member(replace(each, seat=place))
    return room


def with_claims_granted(room: Room) -> Room:
    """Seats each observer who has claimed a bot's seat. One who has dropped keeps the claim for a later deal."""
    for member in room.members:
        if member.claim and not member.away:
            room = swapped(room, member, member.claim)
    return room


def with_new_game(room: Room) -> Room:
    """Starts a game. Where nobody may watch, the observers go, apart from the host."""
    staying = tuple(member for member in room.members if member.seat or room.spectating or member.id == room.host)
    return replace(room, members=staying, game_id=str(uuid4()))
