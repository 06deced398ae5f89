"""The player's preferences, and their file."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from typing import Any, NamedTuple
from unicodedata import category

from game.bots import LEVELS
from game.engine import InvalidRules, Rules
from game.engine.errors import quoted
from game.engine.record_json import typed_numbers

SETTINGS_VERSION = 1
CHOICES = {
    "speed": ("slow", "normal", "fast"),
    "card_back": ("blue", "red"),
    "sort_order": ("high_first", "low_first"),
    "spades_side": ("left", "right"),
    "quality": ("auto", "low", "high"),
    "partner_level": LEVELS,
    "opponent_level": LEVELS,
}
_TEXT = ("player_name", "server", "sessions", "table_server", "table_id", "table_game")
FIRST_WINDOW, LEAST_WINDOW = (1280, 720), (640, 360)
_LARGEST_WINDOW = 16384


class Session(NamedTuple):
    """Who the player is on one server."""

    session_id: str
    player_id: str
    name: str


@dataclass(frozen=True, slots=True)
class Settings:
    music_volume: float = 0.6
    effects_volume: float = 0.8
    haptics: bool = True
    speed: str = "normal"
    reduced_motion: bool = False
    card_back: str = "blue"
    four_colour: bool = False
    sort_order: str = "high_first"
    spades_side: str = "left"
    one_click: bool = False
    auto_play_forced: bool = False
    quality: str = "auto"
    full_screen: bool = False
    window_size: tuple[int, int] = FIRST_WINDOW  # in logical pixels: real ones divided by the display's zoom
    rules: Rules = field(default_factory=Rules)  # the last chosen
    own_mix: Rules | None = None
    partner_level: str = "expert"
    opponent_level: str = "standard"
    tutorial_done: bool = False
    player_name: str = ""
    portrait: int = 9  # the face that How to play calls "You"
    server: str = ""
    sessions: Mapping[str, Session] = field(default_factory=dict)  # by the server's URL
    table_server: str = ""  # where the player has a table to go back to
    table_id: str = ""
    table_game: str = ""  # the game there that has yet to go into the history
    host_port: int = 3000  # the last that hosting used, where friends will look for it again


_DEFAULTS = Settings()


def _volume(value: Any) -> float:
    if isinstance(value, bool) or not 0 <= value <= 1:
        raise ValueError
    return float(value)


def _window_size(value: Any) -> tuple[int, int]:
    width, height = value
    if not all(type(side) is int and 0 < side <= _LARGEST_WINDOW for side in value):
        raise ValueError
    return width, height


def _portrait(value: Any) -> int:
    if type(value) is not int or value < 0:
        raise ValueError
    return value


def _port(value: Any) -> int:
    if type(value) is not int or not 0 <= value <= 65535:
        raise ValueError
    return value


def _rules(value: Any) -> Rules:
    if not isinstance(value, Rules | dict):
        raise ValueError
    return value if isinstance(value, Rules) else Rules.from_options(value)


def _sessions(value: Any) -> dict[str, Session]:
    sessions = {}
    for url, entry in dict(value).items():
        with suppress(TypeError):
            session = Session(**entry) if isinstance(entry, Mapping) else Session(*entry)
            if not isinstance(entry, str) and all(isinstance(part, str) for part in session):
                sessions[url] = session
    return sessions


_READERS: dict[str, Callable[[Any], Any]] = {
    "music_volume": _volume,
    "effects_volume": _volume,
    "window_size": _window_size,
    "portrait": _portrait,
    "host_port": _port,
    "rules": _rules,
    "own_mix": lambda value: None if value is None else _rules(value),
    "sessions": _sessions,
}


def _not_control(letter: str) -> bool:
    return category(letter) not in ("Cc", "Cs")


def checked(key: str, value: object) -> Any:
    """A setting's value in its proper type. Raises `ValueError` if the setting cannot take it."""
    with suppress(TypeError, ValueError, InvalidRules):
        if key in _READERS:
            return _READERS[key](value)
        if key in CHOICES:
            return CHOICES[key][CHOICES[key].index(str(value).strip().lower())]
        if key in Settings.__slots__ and type(value) is type(getattr(_DEFAULTS, key)):
            return "".join(filter(_not_control, value)) if isinstance(value, str) else value
    raise ValueError(f"the setting {key} cannot be {quoted(value)}")


def dump_settings(settings: Settings) -> bytes:
    """One setting a line, so that damage to the file stays local."""
    sessions = {url: session._asdict() for url, session in settings.sessions.items()}
    values = {"version": SETTINGS_VERSION, **asdict(settings), "sessions": sessions}
    return ("{\n" + ",\n".join(f'"{key}": {json.dumps(value)}' for key, value in values.items()) + "\n}\n").encode()


def load_settings(data: bytes) -> Settings:
    """Every value that can be read, and the default for the rest."""
    values = {}
    for key, value in _pairs(data.decode(json.detect_encoding(data), "replace")).items():
        with suppress(ValueError, RecursionError):
            values[key] = checked(key, value if key in _TEXT else typed_numbers(value))
    return Settings(**values)


def _pairs(text: str) -> dict[str, object]:
    """Each `"key": value` that can be read, even where the whole is not JSON."""
    pairs: dict[str, object] = {}
    key, decoder, place = re.compile(r'"(\w+)"\s*:\s*'), json.JSONDecoder(), 0
    while match := key.search(text, place):
        place = match.end()
        with suppress(ValueError, RecursionError):
            pairs[match[1]], place = decoder.raw_decode(text, place)
    return pairs
