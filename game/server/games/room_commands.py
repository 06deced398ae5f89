"""What people may do to a room. Each function returns the new room, or refuses in the order 403, 409, 400.

A value from a request's body is passed as a callable, so that a malformed body is refused last.
"""

from __future__ import annotations

import secrets
from collections.abc import Callable
from dataclasses import replace
from uuid import uuid4

from game.engine import Rules, Seat
from game.server.errors import NoSuchTable, Refused
from game.server.games.presence import set_stand_in
from game.server.games.room import JoinPolicy, Member, Room, Visibility
from game.server.storage.accounts import Account
from game.wire.people import PEOPLE

MOST_OBSERVERS = 20
MOST_ADMITTED = 100
DEFAULT_LEVEL = "standard"
# No two of these are easily mistaken when read or heard, and without vowels they spell nothing.
CODE_LETTERS = "CFGHJKLMPQRTWXY2346789"
CODE_LENGTH = 6


def new_room(
    host: Account,
    rules: Rules,
    *,
    name: str | None,
    visibility: Visibility,
    join_policy: JoinPolicy | None,
    spectating: bool,
    stand_in: bool,
    portrait: int | None,
) -> Room:
    """Makes a room with a random code, and its host at north."""
    if visibility == "private" and join_policy == "open":
        raise Refused(400, "A private table is always invite-only")
    if visibility == "public" and not stand_in:
        raise Refused(400, "Only a private table can wait for a dropped player")
    room = Room(
        id=str(uuid4()),
        code="".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH)),
        name=name,
        visibility=visibility,
        join_policy=join_policy or ("open" if visibility == "public" else "invite-only"),
        spectating=spectating,
        stand_in=stand_in,
        rules=rules,
        host=host.id,
        members=(),
        admitted=(host.id,),
    )
    return _seated(room, Member(host.id, host.name), Seat.NORTH, portrait)


def check_access(room: Room, player_id: str) -> None:
    """Refuses everyone at a closed table, and strangers at a private one."""
    if room.closed:
        raise NoSuchTable
    if room.visibility == "private" and not room.member(player_id) and player_id not in room.admitted:
        raise Refused(403, "This table is private; ask its host for the code")


def member_of(room: Room, player_id: str) -> Member:
    """The member with this id, or 403."""
    if (member := room.member(player_id)) is None:
        raise Refused(403, "You are not at this table")
    return member


def check_member(room: Room, player_id: str) -> None:
    """Refuses anyone who is neither seated nor observing."""
    check_access(room, player_id)
    member_of(room, player_id)


def seat_of(room: Room, player_id: str, status: int = 403) -> Seat:
    """This player's seat, or a refusal with `status`."""
    if (member := room.member(player_id)) is None or member.seat is None:
        raise Refused(status, "You are not seated at this table")
    return member.seat


def check_host(room: Room, player_id: str) -> None:
    if room.host != player_id:
        raise Refused(403, "Only the host can do that")


def _check_waiting(room: Room) -> None:
    if room.game_id is not None:
        raise Refused(409, "The game has already started")


def _check_free(room: Room, seat: Seat) -> None:
    if room.at(seat):
        raise Refused(409, f"The {seat} seat is taken")


def _free_portrait(room: Room) -> int:
    taken = {member.portrait for member in room.members if member.seat}
    return secrets.choice([number for number in range(len(PEOPLE)) if number not in taken])


def _bot(room: Room, seat: Seat, level: str) -> Member:
    portrait = _free_portrait(room)
    return Member(f"bot:{seat}", PEOPLE[portrait], seat, portrait, level)


def _portrait_holder(room: Room, portrait: int | None) -> Member | None:
    return next((member for member in room.members if member.seat and member.portrait == portrait), None)


def _with_portrait(room: Room, member: Member, portrait: int) -> Room:
    """A bot gives up its portrait, and the name that goes with it, to a person who wants it."""
    bot = _portrait_holder(room, portrait)
    room = room.with_member(replace(member, portrait=portrait))
    return room.with_member(_bot(room, bot.seat, bot.level)) if bot and bot.seat and bot.level else room


def _seated(room: Room, member: Member, seat: Seat, portrait: int | None) -> Room:
    holder = _portrait_holder(room, portrait)
    if portrait is None or (holder and not holder.is_bot):
        portrait = _free_portrait(room)
    return _start_if_full(_with_portrait(room, replace(member, seat=seat), portrait))


def _start_if_full(room: Room) -> Room:
    if room.free_seats:
        return room
    staying = tuple(member for member in room.members if member.seat or room.spectating)
    return replace(room, members=staying, game_id=str(uuid4()))


def _observing(room: Room, who: Account) -> Room:
    if room.member(who.id):
        return room
    if len(room.observers) >= MOST_OBSERVERS:
        if (gone := next((member for member in room.observers if member.away), None)) is None:
            raise Refused(409, f"This table already has {MOST_OBSERVERS} observers")
        room = room.without(gone)
    return room.with_member(Member(who.id, who.name))


def admit(room: Room, who: Account) -> Room:
    """Lets in someone who gave the code. Where they can, they also observe, so as to see the seats and choose one."""
    if who.id not in room.admitted:
        room = replace(room, admitted=(*room.admitted, who.id)[-MOST_ADMITTED:])
    welcome = room.spectating or room.game_id is None
    return _observing(room, who) if welcome and len(room.observers) < MOST_OBSERVERS else room


def observe(room: Room, who: Account) -> Room:
    """Adds an observer."""
    if not room.spectating and not room.member(who.id):
        raise Refused(403, "This table does not allow spectators")
    return _observing(room, who)


def may_sit(room: Room, player_id: str) -> bool:
    """Whether the join policy lets this player take a seat."""
    member = room.member(player_id)
    return room.join_policy == "open" or player_id in room.admitted or bool(member and member.seat)


def sit(room: Room, who: Account, seat: Callable[[], Seat], portrait: Callable[[], int | None]) -> Room:
    """Seats a person, and starts the game if that fills the table. Sitting in one's own seat changes nothing."""
    if not may_sit(room, who.id):
        raise Refused(403, "This table is by invitation; ask its host for the code")
    member = room.member(who.id) or Member(who.id, who.name)
    if member.seat:
        try:
            if seat() is member.seat:
                return room
        except Refused:
            _check_waiting(room)
            raise
    _check_waiting(room)
    if member.seat:
        raise Refused(409, "You are already seated; change seats instead")
    _check_free(room, seat())
    return _seated(room, member, seat(), portrait())


def change_seat(room: Room, who: Account, seat: Callable[[], Seat]) -> Room:
    _check_waiting(room)
    if seat_of(room, who.id, 409) is seat():
        return room
    _check_free(room, seat())
    return room.with_member(replace(member_of(room, who.id), seat=seat()))


def add_bot(room: Room, who: Account, seat: Callable[[], Seat], level: Callable[[], str | None]) -> Room:
    check_host(room, who.id)
    _check_waiting(room)
    _check_free(room, seat())
    return _start_if_full(room.with_member(_bot(room, seat(), level() or DEFAULT_LEVEL)))


def remove_bot(room: Room, who: Account, seat: Callable[[], Seat]) -> Room:
    check_host(room, who.id)
    _check_waiting(room)
    if (bot := room.at(seat())) is None or not bot.is_bot:
        raise Refused(409, f"There is no bot in the {seat()} seat")
    return room.without(bot)


def choose_portrait(room: Room, who: Account, portrait: Callable[[], int]) -> Room:
    seat_of(room, who.id)
    holder = _portrait_holder(room, portrait())
    if holder and not holder.is_bot and holder.id != who.id:
        raise Refused(409, "Someone else at this table has that portrait")
    return _with_portrait(room, member_of(room, who.id), portrait())


def _with_a_host(room: Room) -> Room:
    """Hosting passes to a seated person, one who is present if there is one. With none, the table closes."""
    people = room.people
    if any(person.id == room.host for person in people):
        return room
    return replace(room, host=min(people, key=lambda person: person.away).id) if people else close(room)


def stand(room: Room, who: Account) -> Room:
    """Turns a seated person into an observer."""
    _check_waiting(room)
    seat_of(room, who.id, 409)
    if len(room.people) == 1:
        raise Refused(409, "The host cannot stand until another person is seated")
    standing = _observing(room.without(member_of(room, who.id)), who)
    return _with_a_host(standing.with_member(replace(member_of(room, who.id), seat=None)))


def _removed(room: Room, member: Member) -> Room:
    rest = room.without(member)
    if member.seat and room.game_id is not None:
        rest = rest.with_member(_bot(room, member.seat, DEFAULT_LEVEL))
    return _with_a_host(rest)


def leave(room: Room, who: Account) -> Room:
    """Removes a member. In a game, a bot takes their seat."""
    if (member := room.member(who.id)) is None:
        raise Refused(409, "You are not at this table")
    return _removed(room, member)


def kick(room: Room, who: Account, target: Callable[[], str]) -> Room:
    """Removes another member, who then needs the code again."""
    check_host(room, who.id)
    if (member := room.member(target())) is None:
        raise Refused(400, "That player is not at this table")
    if member.id == who.id:
        raise Refused(400, "You cannot kick yourself; leave instead")
    if member.is_bot and room.game_id is not None:
        raise Refused(400, "A bot cannot be kicked once the game has started")
    return _removed(replace(room, admitted=tuple(each for each in room.admitted if each != member.id)), member)


def transfer_host(room: Room, who: Account, target: Callable[[], str]) -> Room:
    check_host(room, who.id)
    if target() == who.id or all(person.id != target() for person in room.people):
        raise Refused(400, "The new host must be another person who is seated at this table")
    return replace(room, host=target())


def choose_stand_in(room: Room, who: Account, wanted: Callable[[], bool]) -> Room:
    """Sets whether bots stand in for dropped players, with effect at once on those who are away now."""
    check_host(room, who.id)
    if room.visibility != "private":
        raise Refused(409, "At a public table a bot always stands in")
    room = replace(room, stand_in=wanted())
    return set_stand_in(room, [person for person in room.people if person.away], covered=room.stand_in)


def rematch(room: Room, who: Account, *, finished: bool) -> Room:
    """Starts a new game in the same seats."""
    check_host(room, who.id)
    if not finished:
        raise Refused(409, "A rematch needs a finished game")
    return replace(room, game_id=str(uuid4()))


def close(room: Room) -> Room:
    return replace(room, closed=True)


def terminate(room: Room, who: Account) -> Room:
    """Closes the table at its host's request."""
    check_host(room, who.id)
    return close(room)
