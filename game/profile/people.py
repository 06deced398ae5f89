"""Who sits at the player's table, and the player's record with each partner."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from game.engine import Record
from game.profile.history import History
from game.profile.settings import Settings
from game.profile.setup import Setup
from game.profile.summary import Summary
from game.profile.typed_text import without_controls
from game.wire.people import PEOPLE


class PartnerRecord(NamedTuple):
    """The player's finished games with one partner: a bot, or a friend by name."""

    name: str
    portrait: int
    games: int
    wins: int

    @property
    def words(self) -> str:
        """The record in a few words: "Won 3 of 5"."""
        return f"Won {self.wins} of {self.games}"


def own_portrait(settings: Settings) -> int:
    """The player's portrait. The stored number may be one from a version with more of them."""
    return settings.portrait % len(PEOPLE)


def chosen_people(settings: Settings) -> tuple[int | None, ...]:
    """The portraits chosen for the bots, clockwise from the player's left. None leaves a seat to chance."""
    return tuple(None if face == own_portrait(settings) else face for face in settings.people)


def with_own_portrait(record: Record, settings: Settings) -> Record:
    """A game in which the player wears their own portrait. A bot that had it becomes someone else."""
    return _seat(record, own_portrait(settings), (None, None, None))


def with_chosen_people(record: Record, settings: Settings) -> Record:
    """A game with the player's portrait and their chosen people. Any other seat keeps its bot, if that is free."""
    return _seat(record, own_portrait(settings), chosen_people(settings))


def _seat(record: Record, own: int, chosen: Sequence[int | None]) -> Record:
    setup, taken, people = Setup.of(record), {own, *chosen}, []
    for wanted, before in zip(chosen, setup.people, strict=True):
        others = ((before + step) % len(PEOPLE) for step in range(1, len(PEOPLE)))
        free = (face for face in (before, *(each for each in others if each not in setup.people)) if face not in taken)
        people.append(next(free) if wanted is None else wanted)
        taken.add(people[-1])
    return replace(setup, portrait=own, people=tuple(people)).onto(record)


def partner_records(
    history: History, games: Iterable[Summary], report: Callable[[float], object] | None = None
) -> list[PartnerRecord]:
    """The record with each partner in some games, given newest first, with the most frequent partner first.

    It looks into each game's file, so it belongs in a background job. `report` may raise to stop it.
    """
    found: dict[str, PartnerRecord] = {}
    partnered = [game for game in games if not game.solo]
    for done, game in enumerate(partnered):
        if report:
            report(round(done / len(partnered), 2))
        if (extra := history.extra(game.key)) is None:
            continue
        setup, names = Setup.of(Record(extra=extra)), extra.get("players")
        portrait = setup.people[1]
        friend = names.get(setup.seat.partner) if isinstance(names, dict) else None
        name = (isinstance(friend, str) and without_controls(friend)) or PEOPLE[portrait]
        known = found.get(name, PartnerRecord(name, portrait, 0, 0))
        found[name] = known._replace(games=known.games + 1, wins=known.wins + game.won)
    return sorted(found.values(), key=lambda each: (-each.games, -each.wins, each.name))
