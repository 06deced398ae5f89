"""Request bodies: their checks, and their schemas on the OpenAPI page. Unknown fields are dropped unread."""

from __future__ import annotations

import re
import unicodedata
from typing import Annotated, Any, Literal, TypeVar

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError
from pydantic_core import from_json

from game.bots import LEVELS
from game.engine import Seat, Suit
from game.engine.cards import RANK_TEXT
from game.server.refusals import Refused
from game.server.room import JoinPolicy, Visibility
from game.wire.people import PEOPLE
from game.wire.phrases import PHRASES
from game.wire.values import Json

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
BidValue = Annotated[int, Field(ge=0, le=13)] | Literal["nil", "blind_nil"]


class Body(BaseModel):
    model_config = ConfigDict(strict=True)


class Guest(Body):
    username: Username


class Login(Body):
    email: Email
    password: str = Field(min_length=1, max_length=1024)


class Registration(Guest):
    email: Email
    password: str = Field(min_length=8, max_length=1024)


class NewTable(Body):
    name: TableName | None = None
    visibility: Visibility | None = None
    joinPolicy: JoinPolicy | None = None
    spectating: bool | None = None
    standIn: bool | None = None
    portrait: PortraitNumber | None = None
    rules: dict[str, Any] | None = Field(None, description="Options over the server's rules, or over `preset`")


class Code(Body):
    code: str = Field(max_length=100)


class SeatChoice(Body):
    seat: SeatName


class Sit(SeatChoice):
    portrait: PortraitNumber | None = None


class AddBot(SeatChoice):
    level: Level | None = None


class Portrait(Body):
    portrait: PortraitNumber


class Target(Body):
    playerId: str


class StandIn(Body):
    standIn: bool


class Saying(Body):
    phrase: Annotated[str, _one_of(tuple(PHRASES)), _described(enum=list(PHRASES))]


class Card(Body):
    suit: Suit
    rank: Annotated[str, _described(enum=list(RANK_TEXT.values()))]


class Move(Body):
    """`game.wire.actions` reads the rest of a move."""

    actionId: str | None = Field(None, pattern=r"^[ -~]{1,100}$", description="A repeat of it is not applied again")


class BidMove(Move):
    bid: BidValue


class CardMove(Move):
    card: Card


class ExchangeMove(Move):
    cards: list[Card]


B = TypeVar("B", bound=Body)


def read_object(content: bytes | str) -> Json:
    """A body or a frame. No content is an empty object."""
    if isinstance(content, bytes):
        content = content.removeprefix(b"\xef\xbb\xbf")
    try:
        data = from_json(content, allow_inf_nan=False) if content.strip() else {}
    except ValueError as error:
        raise Refused(400, f"The body is not valid JSON: {error}") from None
    if not isinstance(data, dict):
        raise Refused(400, "The body must be a JSON object")
    return data


def read_body(model: type[B], data: Json) -> B:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        fault = error.errors(include_url=False, include_input=False)[0]
        reason = re.sub(r"^(Value error,|Input|String)\s*", "", fault["msg"]).replace("Field required", "is missing")
        raise Refused(400, f"The field {fault['loc'][0]} {reason.replace('should', 'must')}") from None
