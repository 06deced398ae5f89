"""Who plays: `standard`, `expert:200` with its playouts, `cmd:PROGRAM`, or two of these joined by `+`."""

from __future__ import annotations

import re
from typing import NamedTuple

from game.bots.levels import LEVELS
from game.engine import SpadesError
from game.engine.errors import quoted

_LEVEL = rf"(?:{'|'.join(LEVELS)})(?::[1-9]\d{{0,8}})?"
_ENTRANT = rf"\s*({_LEVEL}|cmd:\s*\S.*?)\s*"
_TEAM = re.compile(rf"{_ENTRANT}(?:\+{_ENTRANT})?", re.IGNORECASE | re.DOTALL)


class Entrant(NamedTuple):
    level: str = ""
    playouts: int | None = None
    command: str = ""


def parse_team(text: str) -> tuple[Entrant, Entrant]:
    match = _TEAM.fullmatch(text)
    if match is None:
        raise SpadesError(
            f"unknown team {quoted(text)}: give a level ({', '.join(LEVELS)}), cmd:COMMAND, or two joined by +"
        )
    return _entrant(match[1]), _entrant(match[2] or match[1])


def _entrant(text: str) -> Entrant:
    kind, _, detail = text.partition(":")
    if kind.lower() == "cmd":
        return Entrant(command=detail.strip())
    return Entrant(kind.lower(), int(detail) if detail else None)
