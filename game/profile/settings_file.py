"""The format of `settings.json`, which holds both the `Settings` and the `KnownServers`."""

from __future__ import annotations

import json
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict
from typing import Any

from game.engine.typed_numbers import typed_numbers
from game.profile.mixes import mixes_to_json
from game.profile.servers import KnownServers, checked_server_value
from game.profile.settings import Settings, checked_setting

SETTINGS_VERSION = 1
_NEWER = (
    "mixes",
    "people",
    "company",
    "show_cards_gone",
    "show_voids",
    "speech",
    "speech_style",
    "speech_rate",
    "large_type",
    "high_contrast",
)
_TEXT = ("player_name", "server", "sessions", "table_server", "table_id", "table_game")


def dump_settings(settings: Settings, servers: KnownServers) -> bytes:
    """The file's bytes, with one value a line so that damage to it stays local."""
    sessions = {url: session._asdict() for url, session in servers.sessions.items()}
    values = {"version": SETTINGS_VERSION, **_settings_to_json(settings), **asdict(servers), "sessions": sessions}
    return ("{\n" + ",\n".join(f'"{key}": {json.dumps(value)}' for key, value in values.items()) + "\n}\n").encode()


def _settings_to_json(settings: Settings) -> dict[str, Any]:
    """The settings, less the keys newer than the first release that have their defaults."""
    values = asdict(settings) | {
        "rules": settings.rules.options(),
        "own_mix": settings.own_mix and settings.own_mix.options(),
        "mixes": mixes_to_json(settings.mixes),
    }
    unchanged = [key for key in _NEWER if getattr(settings, key) == getattr(Settings(), key)]
    return {key: value for key, value in values.items() if key not in unchanged}


def load_settings(data: bytes) -> Settings:
    """The settings in a file, with the default for each that cannot be read."""
    return Settings(**_usable_values(data, checked_setting))


def load_servers(data: bytes) -> KnownServers:
    """The known servers in a file, with the default for each value that cannot be read."""
    return KnownServers(**_usable_values(data, checked_server_value))


def _usable_values(data: bytes, check: Callable[[str, object], Any]) -> dict[str, Any]:
    values = {}
    for key, value in _pairs(data.decode(json.detect_encoding(data), "replace")).items():
        with suppress(ValueError, RecursionError):
            values[key] = check(key, value if key in _TEXT else typed_numbers(value))
    return values


def _pairs(text: str) -> dict[str, object]:
    """Each `"key": value` that can be read, even where the whole is not JSON."""
    pairs: dict[str, object] = {}
    key, decoder, place = re.compile(r'"(\w+)"\s*:\s*'), json.JSONDecoder(), 0
    while match := key.search(text, place):
        place = match.end()
        with suppress(ValueError, RecursionError):
            pairs[match[1]], place = decoder.raw_decode(text, place)
    return pairs
