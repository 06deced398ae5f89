"""What a record says beside the play: who sat where, how it is dealt, and what help the player had."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import asdict, dataclass, replace
from datetime import date, datetime
from random import Random, SystemRandom
from typing import Any

from game.bots import LEVELS, Bot, make_bot
from game.engine import Deal, Record, Rules, Seat, shuffle
from game.engine.record_keys import fold
from game.engine.seats import parse_seat
from game.wire.people import PEOPLE

SEEDED_PLAYOUTS = 2000
_MOST_PLAYOUTS = 1_000_000


@dataclass(frozen=True, slots=True)
class Setup:
    """How a recorded game was set up: seats, bots, seed and help taken. Each field is a key of `Record.extra`."""

    seat: Seat = Seat.SOUTH
    partner: str = "expert"
    opponents: str = "standard"
    people: tuple[int, ...] = (1, 2, 3)  # the bots' portraits, clockwise from the player's left
    seed: int | None = None
    playouts: int | None = None
    date: str | None = None  # when the game began, in ISO 8601
    undone: bool = False
    hinted: bool = False
    never_blind: bool = False
    daily: str | None = None  # the day whose deal this is
    par: tuple[int, ...] = ()  # and the expert's margin on each of its hands
    practice: bool = False  # played on from a review, and never saved
    portrait: int | None = None  # the player's own

    @staticmethod
    def of(record: Record) -> Setup:
        """Read a record's setup.

        People write records too, so a key has any letter case, and a missing or unusable one has its default.
        """
        extra = {fold(key): value for key, value in record.extra.items()} | dict(record.extra)
        return Setup(**{key: read(extra[key]) for key, read in _READERS.items() if _usable(extra, key)})

    def onto(self, record: Record) -> Record:
        """A copy of the record that carries this setup."""
        keys = {key: list(value) if isinstance(value, tuple) else value for key, value in asdict(self).items()}
        return replace(record, extra={**record.extra, **keys})

    def level(self, rules: Rules, seat: Seat) -> str:
        """The level of the bot that plays a seat."""
        return self.partner if rules.team(seat) is rules.team(self.seat) else self.opponents

    def levels(self, rules: Rules) -> dict[Seat, str]:
        """The level of the bot in each seat but the player's."""
        return {seat: self.level(rules, seat) for seat in self.seat.clockwise()[1:]}

    def bot(self, level: str, seconds: float | None = None) -> Bot:
        """Make one of this game's bots.

        With a seed the budget is a count, so that the game is the same on any machine.
        """
        if self.seed is None and self.playouts is None:
            return make_bot(level, seconds=seconds)
        return make_bot(level, self.seed, playouts=self.playouts or SEEDED_PLAYOUTS)

    def deal(self, rules: Rules, hand_number: int) -> Deal:
        """The deal for one hand: fixed by the seed, or random if there is none."""
        return shuffle(rules, SystemRandom() if self.seed is None else Random(f"deal {self.seed} {hand_number}"))


def now() -> str:
    """The local time, as `Setup.date` holds it."""
    return datetime.now().astimezone().isoformat(timespec="milliseconds")


def _only(test: Callable[[Any], bool], kind: Callable[[Any], Any]) -> Callable[[Any], Any]:
    return lambda value: kind(value) if test(value) else None


def _is_portrait(value: Any) -> bool:
    return type(value) is int and 0 <= value < len(PEOPLE)


def _three_people(value: Any) -> bool:
    return len(value) == 3 and all(map(_is_portrait, value))


_level = _only(LEVELS.__contains__, str)
_flag = _only(lambda value: type(value) is bool, bool)
_READERS: dict[str, Callable[[Any], Any]] = {
    "seat": _only(lambda value: isinstance(value, str), parse_seat),
    "partner": _level,
    "opponents": _level,
    "people": _only(_three_people, tuple),
    "seed": _only(lambda value: type(value) is int, int),
    "playouts": _only(lambda value: type(value) is int and 0 < value <= _MOST_PLAYOUTS, int),
    "date": _only(lambda value: bool(datetime.fromisoformat(value)), str),
    "undone": _flag,
    "hinted": _flag,
    "never_blind": _flag,
    "daily": lambda value: date.fromisoformat(value).isoformat(),
    "par": _only(lambda value: all(type(margin) is int for margin in value), tuple),
    "practice": _flag,
    "portrait": _only(_is_portrait, int),
}


def _usable(extra: dict[str, Any], key: str) -> bool:
    try:
        return _READERS[key](extra[key]) is not None
    except (KeyError, TypeError, ValueError):
        return False
