"""A finished game in a player's words."""

from __future__ import annotations

from datetime import datetime

from game.profile.summary import Summary
from game.text.dates import day_name
from game.text.numbers import number


def when(stamp: str) -> str:
    """The day of a timestamp, such as "3 Mar 2026"."""
    if not stamp:
        return "Undated"
    moment = datetime.fromisoformat(stamp)
    return f"{day_name(moment)} {moment.year}"


def outcome(game: Summary) -> str:
    """A game's result, such as "Won 262 to 140"."""
    word = "Won" if game.won else "Conceded" if game.conceded else "Lost"
    return f"{word} {number(game.ours[-1])} to {number(game.theirs[-1])}"


def company(game: Summary) -> str:
    """The kind of game, and the opponents' level."""
    return "Daily deal" if game.daily else f"{game.game}, against {game.opponents}"


def help_used(game: Summary) -> str:
    """The help that the player took, such as "undo and hints"; empty if none."""
    return " and ".join(word for word, used in (("undo", game.undone), ("hints", game.hinted)) if used)
