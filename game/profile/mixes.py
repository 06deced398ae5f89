"""The player's own mixes of rules, kept under names that they choose."""

from __future__ import annotations

from contextlib import suppress
from typing import Any, NamedTuple
from unicodedata import normalize

from game.engine import Rules
from game.profile.typed_text import without_controls

MOST_MIXES = 24
LONGEST_MIX_NAME = 24  # characters


class Mix(NamedTuple):
    """A set of rules with the player's name for it."""

    name: str
    rules: Rules


Mixes = tuple[Mix, ...]


def with_mix(mixes: Mixes, name: str, rules: Rules) -> Mixes:
    """The mixes with this one last, in place of any of the same name. A `ValueError` has a sentence for the player."""
    name = _tidy(name)
    if not name:
        raise ValueError("Give your mix a name.")
    if len(name) > LONGEST_MIX_NAME:
        raise ValueError(f"A name can have at most {LONGEST_MIX_NAME} characters.")
    others = without_mix(mixes, name)
    if len(others) >= MOST_MIXES:
        raise ValueError(f"You can keep {MOST_MIXES} mixes. Delete one to make room.")
    return (*others, Mix(name, rules))


def without_mix(mixes: Mixes, name: str) -> Mixes:
    """The mixes less the one of this name, in any letter case."""
    unwanted = _tidy(name).casefold()
    return tuple(mix for mix in mixes if mix.name.casefold() != unwanted)


def mix_name(mixes: Mixes, rules: Rules) -> str | None:
    """The player's latest name for exactly these rules, if they have one."""
    return next((mix.name for mix in reversed(mixes) if mix.rules == rules), None)


def mixes_to_json(mixes: Mixes) -> dict[str, Any]:
    """The mixes as the settings file holds them: each one's options under its name."""
    return {mix.name: mix.rules.options() for mix in mixes}


def read_mixes(value: Any) -> Mixes:
    """The mixes from `Mixes` or from their JSON. One that cannot be read is left out, and the rest are kept."""
    mixes: Mixes = ()
    for name, rules in dict(value).items():
        if isinstance(name, str) and isinstance(rules, Rules | dict):
            with suppress(ValueError):
                mixes = with_mix(mixes, name, rules if isinstance(rules, Rules) else Rules.from_options(rules))
    return mixes


def _tidy(name: str) -> str:
    return normalize("NFC", " ".join(without_controls(" ".join(name.split())).split()))
