"""Reading a team: `standard`, `expert:200` with its playouts, `cmd:PROGRAM`, or two of these joined by `+`."""

from __future__ import annotations

import re
from typing import NamedTuple

from game.bots.levels import LEVELS
from game.engine import SpadesError
from game.engine.errors import quoted

_LEVEL = rf"(?:{'|'.join(LEVELS)})(?::[1-9]\d{{0,8}})?"
_BOT = rf"\s*({_LEVEL}|cmd:\s*\S.*?)\s*"
_TEAM = re.compile(rf"{_BOT}(?:\+{_BOT})?", re.IGNORECASE | re.DOTALL)


class BotSpec(NamedTuple):
    """Says which bot takes a seat: a level with its playouts, or the command of a program."""

    level: str = ""
    playouts: int | None = None
    command: str = ""


def parse_team(text: str) -> tuple[BotSpec, BotSpec]:
    """The two bots of a team as it was typed. One name stands for both partners."""
    match = _TEAM.fullmatch(text)
    if match is None:
        raise SpadesError(
            f"unknown team {quoted(text)}: give a level ({', '.join(LEVELS)}), cmd:COMMAND, or two joined by +"
        )
    return _bot_spec(match[1]), _bot_spec(match[2] or match[1])


def _bot_spec(text: str) -> BotSpec:
    kind, _, detail = text.partition(":")
    if kind.lower() == "cmd":
        return BotSpec(command=detail.strip())
    return BotSpec(kind.lower(), int(detail) if detail else None)
