"""What people may do to a room. Each function returns the new room, or refuses in the order 403, 409, 400.

A value from a request's body is passed as a callable, so that a malformed body is refused last.
"""

from __future__ import annotations

import secrets
from collections.abc import Callable
from dataclasses import replace
from uuid import uuid4

from game.engine import SEATS, Rules, Seat, first_release_can_read
from game.server.errors import NoSuchTable, Refused
from game.server.games import seating
from game.server.games.presence import set_stand_in
from game.server.games.room import JoinPolicy, Member, Room, Visibility
from game.server.storage.accounts import Account
from game.wire.headers import CLIENT_HEADER

MOST_OBSERVERS = 20
MOST_ADMITTED = MOST_BANNED = 100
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
    turn_seconds: int | None = None,
) -> Room:
    """Makes a room with a random code, and its host at north."""
    if visibility == "private" and join_policy == "open":
        raise Refused(400, "A private table is always invite-only")
    if visibility == "public" and not stand_in:
        raise Refused(400, "Only a private table can wait for a player who disconnects")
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
        turn_seconds=turn_seconds,
        maker=host.id,
    )
    return seating.seated(room, Member(host.id, host.name), Seat.NORTH, portrait)


def check_access(room: Room, player_id: str) -> None:
    """Refuses everyone at a closed table, strangers at a private one, and anyone who was kicked."""
    if room.closed:
        raise NoSuchTable
    if player_id in room.banned:
        raise Refused(403, "The host removed you from this table; you need its code to come back")
    if room.visibility == "private" and not room.member(player_id) and player_id not in room.admitted:
        raise Refused(403, "This table is private; ask its host for the code")


def check_client(room: Room, player_id: str, client: str) -> None:
    """Refuses a client that does not name itself, and so may be the first release's, if that cannot read the rules."""
    if not (client or player_id == room.maker or first_release_can_read(room.rules)):
        # That client shows a refusal's first 160 characters.
        raise Refused(
            409,
            "This table has rules that your app does not know. Update Spades, or join in a browser. "
            f"(A program sends the header {CLIENT_HEADER}.)",
        )


def member_of(room: Room, player_id: str) -> Member:
    """The member with this id, or 403."""
    if (member := room.member(player_id)) is None:
        raise Refused(403, "You are not at this table")
    return member


def check_member(room: Room, player_id: str) -> None:
    """Refuses anyone who is neither seated nor observing."""
    check_access(room, player_id)
    member_of(room, player_id)


def seated_member(room: Room, player_id: str, status: int = 403) -> tuple[Member, Seat]:
    """This player and their seat, or a refusal with `status`."""
    if (member := room.member(player_id)) is None or member.seat is None:
        raise Refused(status, "You are not seated at this table")
    return member, member.seat


def seat_of(room: Room, player_id: str, status: int = 403) -> Seat:
    return seated_member(room, player_id, status)[1]


def check_host(room: Room, player_id: str) -> None:
    if room.host != player_id:
        raise Refused(403, "Only the host can do that")


def _check_waiting(room: Room) -> None:
    if room.game_id is not None:
        raise Refused(409, "The game has already started")


def _check_free(room: Room, seat: Seat) -> None:
    if room.at(seat):
        raise Refused(409, f"The {seat} seat is taken")


def _check_someone_seated(room: Room) -> None:
    if not room.people:
        raise Refused(409, "A game needs at least one person in a seat")


def _start_if_full(room: Room, *, even_if_reopened: bool = False) -> Room:
    if room.free_seats or not (room.starts_when_full or even_if_reopened):
        return room
    _check_someone_seated(room)
    return seating.with_new_game(room)


def _dropped_observer(room: Room) -> Member | None:
    return next((each for each in room.observers if each.away and each.id != room.host), None)


def _observing(room: Room, who: Account) -> Room:
    if member := room.member(who.id):
        return room.with_member(replace(member, stayed=False))
    if len(room.observers) >= MOST_OBSERVERS:
        if (gone := _dropped_observer(room)) is None:
            raise Refused(409, f"This table already has {MOST_OBSERVERS} spectators")
        room = room.without(gone)
    return room.with_member(Member(who.id, who.name))


def admit(room: Room, who: Account) -> Room:
    """Lets in someone who gave the code. Where they can, they also observe, so as to see the seats and choose one."""
    if who.id not in room.admitted:
        room = replace(room, admitted=(*room.admitted, who.id)[-MOST_ADMITTED:])
    room = replace(room, banned=tuple(each for each in room.banned if each != who.id))
    welcome = room.spectating or room.game_id is None
    fits = room.member(who.id) or len(room.observers) < MOST_OBSERVERS or _dropped_observer(room)
    return _observing(room, who) if welcome and fits else room


def observe(room: Room, who: Account) -> Room:
    """Adds an observer."""
    if not room.spectating and not room.member(who.id):
        raise Refused(403, "This table does not allow spectators")
    return _observing(room, who)


def may_sit(room: Room, player_id: str) -> bool:
    """Whether the join policy lets this player take a seat."""
    member = room.member(player_id)
    return room.join_policy == "open" or player_id in (room.host, *room.admitted) or bool(member and member.seat)


def check_may_sit(room: Room, player_id: str) -> None:
    if not may_sit(room, player_id):
        raise Refused(403, "This table is by invitation; ask its host for the code")


def sit(room: Room, who: Account, seat: Callable[[], Seat], portrait: Callable[[], int | None]) -> Room:
    """Seats a person, and starts the game if that fills the table. Sitting in one's own seat changes nothing."""
    check_may_sit(room, who.id)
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
    return _start_if_full(seating.seated(room, member, seat(), portrait()))


def change_seat(room: Room, who: Account, seat: Callable[[], Seat]) -> Room:
    _check_waiting(room)
    if seat_of(room, who.id, 409) is seat():
        return room
    _check_free(room, seat())
    return room.with_member(replace(member_of(room, who.id), seat=seat()))


def add_bot(room: Room, who: Account, seat: Callable[[], Seat], level: Callable[[], str | None], client: str) -> Room:
    """Seats a bot. The first release's client has no `start`, so its last bot deals even at a reopened table."""
    check_host(room, who.id)
    _check_waiting(room)
    _check_free(room, seat())
    # That client reaches a reopened table's waiting room only by coming in afresh, and does not name itself.
    cannot_start = not (client or member_of(room, who.id).stayed)
    return _start_if_full(seating.with_bot(room, seat(), level()), even_if_reopened=cannot_start)


def remove_bot(room: Room, who: Account, seat: Callable[[], Seat]) -> Room:
    check_host(room, who.id)
    _check_waiting(room)
    if (bot := room.at(seat())) is None or not bot.is_bot:
        raise Refused(409, f"There is no bot in the {seat()} seat")
    return room.without(bot)


def choose_portrait(room: Room, who: Account, portrait: Callable[[], int]) -> Room:
    seat_of(room, who.id)
    holder = seating.portrait_holder(room, portrait())
    if holder and not holder.is_bot and holder.id != who.id:
        raise Refused(409, "Someone else at this table has that portrait")
    return seating.with_portrait(room, member_of(room, who.id), portrait())


def assign_seat(room: Room, who: Account, target: Callable[[], str], seat: Callable[[], Seat | None]) -> Room:
    """Moves any member to a seat, swapping if it is taken, or has a person watch. Hosting stays where it is."""
    check_host(room, who.id)
    _check_waiting(room)
    if (member := room.member(target())) is None:
        raise Refused(400, "That player is not at this table")
    if member.seat is seat():
        return room
    if seat() is None:
        if member.is_bot:
            raise Refused(400, "A bot cannot watch; remove it instead")
        room = _observing(room.without(member), Account(member.id, member.name))
    return _start_if_full(seating.swapped(room, member, seat()))


def claimable_seats(room: Room, member: Member) -> list[Seat]:
    """The bots' seats that this member may claim now. The claim of someone who has dropped can be taken over."""
    if member.seat or room.game_id is None or not may_sit(room, member.id):
        return []
    claimed = {each.claim for each in room.observers if each.id != member.id and not each.away}
    return [seat for seat in SEATS if (sitter := room.at(seat)) and sitter.is_bot and seat not in claimed]


def take_seat(room: Room, who: Account, seat: Callable[[], Seat | None]) -> Room:
    """Claims a bot's seat for the next deal, or with None gives the claim up."""
    member = member_of(room, who.id)
    check_may_sit(room, who.id)
    if member.seat:
        raise Refused(409, "You are already seated")
    if room.game_id is None:
        raise Refused(409, "The game has not started; sit in a free seat instead")
    if wanted := seat():
        if (sitter := room.at(wanted)) and not sitter.is_bot:
            raise Refused(409, f"{sitter.name} has that seat; only a bot's can be taken")
        if wanted not in claimable_seats(room, member):
            raise Refused(409, "Someone else has asked for that seat")
        for rival in room.observers:
            room = room.with_member(replace(rival, claim=None)) if rival.claim is wanted else room
    return room.with_member(replace(member, claim=wanted))


def _with_a_new_host(room: Room) -> Room:
    """Hosting passes to a seated person, one who is present if there is one. With none, the table closes."""
    people = room.people
    return replace(room, host=max(people, key=lambda person: person.attending).id) if people else close(room)


def stand(room: Room, who: Account) -> Room:
    """Turns a seated person into an observer. A host who stands hands hosting on."""
    _check_waiting(room)
    seat_of(room, who.id, 409)
    if room.host == who.id and len(room.people) == 1:
        raise Refused(409, "The host cannot stand until another person is seated")
    member = member_of(room, who.id)
    room = _observing(room.without(member), who).with_member(replace(member, seat=None))
    return _with_a_new_host(room) if room.host == who.id else room


def _removed(room: Room, member: Member) -> Room:
    rest = room.without(member)
    if member.seat and room.game_id is not None:
        rest = seating.with_bot(rest, member.seat)
        if not rest.people:
            return close(rest)
    return _with_a_new_host(rest) if room.host == member.id else rest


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
        raise Refused(400, "You cannot remove yourself; leave instead")
    if member.is_bot and room.game_id is not None:
        raise Refused(400, "A bot cannot be removed once the game has started")
    if not member.is_bot:
        admitted = tuple(each for each in room.admitted if each != member.id)
        room = replace(room, admitted=admitted, banned=(*room.banned, member.id)[-MOST_BANNED:])
    return _removed(room, member)


def transfer_host(room: Room, who: Account, target: Callable[[], str]) -> Room:
    check_host(room, who.id)
    if target() == who.id or (member := room.member(target())) is None or member.is_bot:
        raise Refused(400, "The new host must be another person at this table")
    return replace(room, host=target())


def choose_stand_in(room: Room, who: Account, wanted: Callable[[], bool]) -> Room:
    """Sets whether bots stand in for dropped players, with effect at once on those who are away now."""
    check_host(room, who.id)
    if room.visibility != "private":
        raise Refused(409, "At a public table a bot always stands in")
    room = replace(room, stand_in=wanted())
    return set_stand_in(room, [person for person in room.people if person.away], covered=room.stand_in)


def choose_turn_clock(room: Room, who: Account, seconds: Callable[[], int | None]) -> Room:
    check_host(room, who.id)
    _check_waiting(room)
    return replace(room, turn_seconds=seconds())


def start(room: Room, who: Account, level: Callable[[], str | None]) -> Room:
    """Fills the free seats with bots, and starts the game."""
    check_host(room, who.id)
    _check_waiting(room)
    _check_someone_seated(room)
    wanted = level()
    for seat in SEATS:
        room = room if room.at(seat) else seating.with_bot(room, seat, wanted)
    return seating.with_new_game(room)


def reopen(room: Room, who: Account, *, finished: bool) -> Room:
    """Goes back to the waiting room. People keep their seats, bots leave, and only `start` deals again."""
    check_host(room, who.id)
    if not finished:
        raise Refused(409, "Seats can be changed once the game is over")
    people = [member for member in seating.with_claims_granted(room).members if not member.is_bot]
    members = tuple(replace(person, covered=False, missed=0, claim=None, stayed=True) for person in people)
    return replace(room, members=members, game_id=None, starts_when_full=False)


def rematch(room: Room, who: Account, *, finished: bool) -> Room:
    """Starts a new game in the same seats. A bot goes on standing in only for someone who is away."""
    check_host(room, who.id)
    if not finished:
        raise Refused(409, "A rematch needs a finished game")
    room = seating.with_claims_granted(room)
    members = tuple(each if each.away else replace(each, covered=False, missed=0) for each in room.members)
    return replace(room, members=members, game_id=str(uuid4()))


def close(room: Room) -> Room:
    return replace(room, closed=True)


def terminate(room: Room, who: Account) -> Room:
    """Closes the table at its host's request."""
    check_host(room, who.id)
    return close(room)
