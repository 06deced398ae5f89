"""What the player's device remembers about table servers."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from game.engine.errors import quoted
from game.profile.typed_text import without_controls


class Session(NamedTuple):
    """The player's sign-in on one server."""

    session_id: str
    player_id: str
    name: str


@dataclass(frozen=True, slots=True)
class KnownServers:
    """The player's sessions on servers, and the table to go back to."""

    server: str = ""  # the last that the player joined
    sessions: Mapping[str, Session] = field(default_factory=dict)  # by the server's URL
    table_server: str = ""  # where the player has a table to go back to
    table_id: str = ""
    table_game: str = ""  # the game there that has yet to go into the history
    table_seat: str = ""  # the player's in that game, since seats can change before the next
    table_first_hand: int = 1  # of that game; later for someone who took over from a bot
    host_port: int = 3000  # the last that hosting used, where friends will look for it again


def checked_server_value(key: str, value: object) -> Any:
    """A value for a field of `KnownServers`, in its proper type. Raises `ValueError` if the field cannot take it."""
    if key == "sessions":
        with suppress(TypeError, ValueError):
            return _sessions(value)
    elif key == "host_port":
        if type(value) is int and 0 <= value <= 65535:
            return value
    elif key == "table_first_hand":
        if type(value) is int and value > 0:
            return value
    elif key in KnownServers.__slots__ and isinstance(value, str):
        return without_controls(value)
    raise ValueError(f"{key} cannot be {quoted(value)}")


def _sessions(value: Any) -> dict[str, Session]:
    sessions = {}
    for url, entry in dict(value).items():
        with suppress(TypeError):
            session = Session(**entry) if isinstance(entry, Mapping) else Session(*entry)
            if not isinstance(entry, str) and all(isinstance(part, str) for part in session):
                sessions[url] = session
    return sessions
