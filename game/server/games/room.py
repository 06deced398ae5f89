"""Who is at a table, and on what terms. The game itself is in `state`."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Literal

from game.engine import SEATS, Rules, Seat

Visibility = Literal["public", "private"]
JoinPolicy = Literal["open", "invite-only"]
STAND_IN_LEVEL = "standard"


@dataclass(frozen=True, slots=True)
class Member:
    """A person or a bot, seated or observing."""

    id: str
    name: str
    seat: Seat | None = None
    portrait: int = 0
    level: str | None = None  # a bot's
    links: tuple[str, ...] = ()  # the workers at which this person has a socket on the table
    away_since: float | None = None
    covered: bool = False  # a bot stands in for them (`standIn` in the API); stored under this name
    missed: int = 0  # moves in a row that the turn clock has made for them
    claim: Seat | None = None  # the bot's seat that this observer gets at the next deal
    stayed: bool = False  # was here when the table was reopened, and has not come in afresh since

    @property
    def is_bot(self) -> bool:
        return self.level is not None

    @property
    def away(self) -> bool:
        return self.away_since is not None

    @property
    def attending(self) -> bool:
        """Whether this is a person who has neither dropped nor been stood in for."""
        return not (self.is_bot or self.away or self.covered)


@dataclass(frozen=True, slots=True)
class Room:
    """A table apart from its game: its members, its host, its rules, and who may come in."""

    id: str
    code: str
    name: str | None
    visibility: Visibility
    join_policy: JoinPolicy
    spectating: bool
    stand_in: bool
    rules: Rules
    host: str
    members: tuple[Member, ...]
    admitted: tuple[str, ...] = ()  # those who gave the code
    game_id: str | None = None
    closed: bool = False
    turn_seconds: int | None = None
    starts_when_full: bool = True
    banned: tuple[str, ...] = ()  # those who were kicked, and have not given the code since
    maker: str | None = None  # who chose the rules; None in a room that the first release stored

    def member(self, player_id: str) -> Member | None:
        for member in self.members:
            if member.id == player_id:
                return member
        return None

    def at(self, seat: Seat) -> Member | None:
        for member in self.members:
            if member.seat is seat:
                return member
        return None

    def bot_level(self, seat: Seat) -> str | None:
        """The level of the bot that has a seat or stands in there, or None where a person plays."""
        if (member := self.at(seat)) is None:
            return None
        return STAND_IN_LEVEL if member.covered else member.level

    @property
    def host_seat(self) -> Seat | None:
        host = self.member(self.host)
        return host.seat if host else None

    @property
    def people(self) -> list[Member]:
        """Those seated who are not bots, clockwise from north."""
        return [member for seat in SEATS if (member := self.at(seat)) and not member.is_bot]

    @property
    def observers(self) -> list[Member]:
        return [member for member in self.members if member.seat is None]

    @property
    def free_seats(self) -> int:
        return sum(self.at(seat) is None for seat in SEATS)

    def with_member(self, member: Member) -> Room:
        """The room with this member added, or put in place of the one who has that id."""
        if self.member(member.id) is None:
            return replace(self, members=(*self.members, member))
        return replace(self, members=tuple(member if each.id == member.id else each for each in self.members))

    def without(self, member: Member) -> Room:
        return replace(self, members=tuple(each for each in self.members if each.id != member.id))
