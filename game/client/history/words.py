"""A finished game in a player's words."""

from __future__ import annotations

from datetime import date, datetime

from game.profile.summary import Summary
from game.text.numbers import number


def day_name(day: date) -> str:
    return f"{day.day} {day:%b}"


def when(stamp: str) -> str:
    if not stamp:
        return "Undated"
    moment = datetime.fromisoformat(stamp)
    return f"{day_name(moment)} {moment.year}"


def outcome(game: Summary) -> str:
    word = "Won" if game.won else "Conceded" if game.conceded else "Lost"
    return f"{word} {number(game.ours[-1])} to {number(game.theirs[-1])}"


def company(game: Summary) -> str:
    return "Daily deal" if game.daily else f"{game.game}, against {game.opponents}"


def help_used(game: Summary) -> str:
    return " and ".join(word for word, used in (("undo", game.undone), ("hints", game.hinted)) if used)
