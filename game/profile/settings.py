"""The player's preferences, and the values that each may take."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from game.bots import LEVELS
from game.engine import InvalidRules, Rules
from game.engine.errors import quoted
from game.profile.mixes import Mixes, read_mixes
from game.profile.typed_text import without_controls
from game.wire.people import PEOPLE

CHOICES = {
    "speed": ("slow", "normal", "fast"),
    "card_back": ("blue", "red"),
    "sort_order": ("high_first", "low_first"),
    "spades_side": ("left", "right"),
    "quality": ("auto", "low", "high"),
    "company": ("remarks", "faces", "off"),
    "speech": ("auto", "on", "off"),
    "speech_style": ("full", "terse"),
    "speech_rate": ("slow", "normal", "fast", "fastest"),
    "partner_level": LEVELS,
    "opponent_level": LEVELS,
}
FIRST_WINDOW, LEAST_WINDOW = (1280, 720), (640, 360)
_LARGEST_WINDOW = 16384


@dataclass(frozen=True, slots=True)
class Settings:
    """The player's preferences, each with its default."""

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
    own_mix: Rules | None = None  # the last that was no named game
    mixes: Mixes = ()  # those that the player has named
    partner_level: str = "expert"
    opponent_level: str = "standard"
    tutorial_done: bool = False
    player_name: str = ""
    portrait: int = 9  # the face that How to play calls "You"
    people: tuple[int | None, ...] = (None, None, None)  # the bots' portraits from the left; None is left to chance
    company: str = "remarks"
    show_cards_gone: bool = False
    show_voids: bool = False
    speech: str = "auto"  # which is on while a screen reader is running
    speech_style: str = "full"
    speech_rate: str = "normal"
    large_type: bool = False
    high_contrast: bool = False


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


def _people(value: Any) -> tuple[int | None, ...]:
    named = [_portrait(face) for face in value if face is not None]
    if len(value) != len(_DEFAULTS.people) or len(set(named)) < len(named) or max(named, default=0) >= len(PEOPLE):
        raise ValueError
    return tuple(value)


def _rules(value: Any) -> Rules:
    if not isinstance(value, Rules | dict):
        raise ValueError
    return value if isinstance(value, Rules) else Rules.from_options(value)


_READERS: dict[str, Callable[[Any], Any]] = {
    "music_volume": _volume,
    "effects_volume": _volume,
    "window_size": _window_size,
    "portrait": _portrait,
    "people": _people,
    "rules": _rules,
    "own_mix": lambda value: None if value is None else _rules(value),
    "mixes": read_mixes,
}


def checked_setting(key: str, value: object) -> Any:
    """A setting's value in its proper type. Raises `ValueError` if the setting cannot take it."""
    with suppress(TypeError, ValueError, InvalidRules):
        if key in _READERS:
            return _READERS[key](value)
        if key in CHOICES:
            return CHOICES[key][CHOICES[key].index(str(value).strip().lower())]
        if key in Settings.__slots__ and type(value) is type(getattr(_DEFAULTS, key)):
            return without_controls(value) if isinstance(value, str) else value
    raise ValueError(f"the setting {key} cannot be {quoted(value)}")
