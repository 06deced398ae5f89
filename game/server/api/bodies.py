"""Request bodies: their checks, and their schemas on the OpenAPI page. Unknown fields are dropped unread."""

from __future__ import annotations

import re
import unicodedata
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from game.bots import LEVELS
from game.engine import Seat, Suit
from game.engine.cards import RANK_TEXT
from game.server.games.room import JoinPolicy, Visibility
from game.wire.people import PEOPLE
from game.wire.phrases import PHRASES

LONGEST_USERNAME = 40
LONGEST_TABLE_NAME = 50
_REORDERING = re.compile("[\u202a-\u202e\u2066-\u2069]")
_EMAIL = re.compile(r"[^@\s]+@[^@\s]+\.[^@\s]+")


def _plain(text: str, longest: int) -> str | None:
    """Text as it will be shown, or None if nothing would show."""
    text = " ".join(unicodedata.normalize("NFC", text).split())
    if len(text) > longest:
        raise ValueError(f"must be at most {longest} characters")
    if _REORDERING.search(text) or any(unicodedata.category(letter) == "Cc" for letter in text):
        raise ValueError("must not hold control characters")
    return text if any(unicodedata.category(letter)[0] not in "CZM" for letter in text) else None


def _username(text: str) -> str:
    if (name := _plain(text, LONGEST_USERNAME)) is None:
        raise ValueError("must not be blank")
    return name


def _email(text: str) -> str:
    text = text.strip().lower()
    if len(text) > 254 or not text.isprintable() or not _EMAIL.fullmatch(text):
        raise ValueError("must be an e-mail address")
    return text


def _one_of(choices: tuple[str, ...]) -> AfterValidator:
    def check(text: str) -> str:
        if text not in choices:
            raise ValueError(f"must be one of {', '.join(choices)}")
        return text

    return AfterValidator(check)


def _described(**schema: Any) -> Any:
    return Field(json_schema_extra=schema)


Username = Annotated[str, AfterValidator(_username), _described(minLength=1, maxLength=LONGEST_USERNAME)]
TableName = Annotated[
    str, AfterValidator(lambda text: _plain(text, LONGEST_TABLE_NAME)), _described(maxLength=LONGEST_TABLE_NAME)
]
Email = Annotated[str, AfterValidator(_email), _described(format="email")]
SeatName = Annotated[Seat, Field(strict=False)]
PortraitNumber = Annotated[int, Field(ge=0, lt=len(PEOPLE))]
Level = Annotated[str, _one_of(LEVELS), _described(enum=list(LEVELS))]
TurnSeconds = Annotated[int, Field(ge=10, le=600)]
BidValue = Annotated[int, Field(ge=0, le=13)] | Literal["nil", "blind_nil"]


class Body(BaseModel):
    """A request's body. No value is converted from another type."""

    model_config = ConfigDict(strict=True)


class Guest(Body):
    """A guest's name."""

    username: Username


class Login(Body):
    """An account's address and password."""

    email: Email
    password: str = Field(min_length=1, max_length=1024)


class Registration(Guest):
    """A new account."""

    email: Email
    password: str = Field(min_length=8, max_length=1024)


class NewTable(Body):
    """The terms of a new table, each of which has a default."""

    name: TableName | None = None
    visibility: Visibility | None = None
    joinPolicy: JoinPolicy | None = None
    spectating: bool | None = None
    standIn: bool | None = None
    portrait: PortraitNumber | None = None
    turnSeconds: TurnSeconds | None = None
    rules: dict[str, Any] | None = Field(None, description="Options over the server's rules, or over `preset`")


class Code(Body):
    """A table's code, in any letter case."""

    code: str = Field(max_length=100)


class SeatChoice(Body):
    """A seat."""

    seat: SeatName


class Sit(SeatChoice):
    """A seat, and the portrait wanted in it."""

    portrait: PortraitNumber | None = None


class AddBot(SeatChoice):
    """A seat, and the level of the bot for it."""

    level: Level | None = None


class Portrait(Body):
    """A portrait's number."""

    portrait: PortraitNumber


class Target(Body):
    """The member whom the host acts on."""

    playerId: str


class SeatOrNone(Body):
    """A seat, or null for none."""

    seat: SeatName | None


class Assignment(Target, SeatOrNone):
    """A member, and the seat for them: null to watch."""


class Start(Body):
    """The level of the bots that fill the free seats."""

    level: Level | None = None


class TurnClock(Body):
    """The time for each turn, or null for no clock."""

    turnSeconds: TurnSeconds | None


class StandIn(Body):
    """Whether a bot stands in for a dropped player."""

    standIn: bool


class Saying(Body):
    """The id of a fixed phrase."""

    phrase: Annotated[str, _one_of(tuple(PHRASES)), _described(enum=list(PHRASES))]


class Card(Body):
    """A playing card."""

    suit: Suit
    rank: Annotated[str, _described(enum=list(RANK_TEXT.values()))]


class Move(Body):
    """What any move may carry. `game.wire.actions` reads the rest."""

    actionId: str | None = Field(None, pattern=r"^[ -~]{1,100}$", description="A repeat of it is not applied again")


class BidMove(Move):
    """A bid."""

    bid: BidValue


class CardMove(Move):
    """The card to play."""

    card: Card


class ExchangeMove(Move):
    """The cards to pass."""

    cards: list[Card]
