"""The keys of a typed record: any letter case, none given twice, and no near miss of one of ours."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping
from difflib import get_close_matches
from typing import Any, TypeVar

from game.engine.errors import InvalidRecord, quoted

# Whether a value looks like one that a key takes.
Shape = Callable[[Any], bool]
Key = TypeVar("Key")

# The least likeness that takes in one slip in a key of four letters.
_NEAR = 0.75
_LONGEST_KEY = 40


def fold(key: str) -> str:
    """A key as the game spells it: `Lose At` and `lose-at` are `lose_at`."""
    return re.sub(r"[\s-]+", "_", key.strip().lower())


def is_near(key: str, ours: str) -> bool:
    """Whether a typed key looks like a misspelling of one of ours."""
    return bool(get_close_matches(fold(key[:_LONGEST_KEY]), [ours], cutoff=_NEAR))


def unique(pairs: Iterable[tuple[str, Any]], read_key: Callable[[str], Key]) -> dict[Key, Any]:
    """The values by what `read_key` makes of their keys. Raises `InvalidRecord` if two keys come to the same."""
    values: dict[Key, Any] = {}
    typed: dict[Key, str] = {}
    for text, value in pairs:
        key = read_key(text)
        if key in values:
            spellings = "" if typed[key] == text else f", also as {quoted(text)}"
            raise InvalidRecord(f"the key {quoted(typed[key])} is given twice{spellings}")
        values[key], typed[key] = value, text
    return values


def known_keys(data: Mapping[str, Any], shapes: Mapping[str, Shape]) -> dict[str, Any]:
    """The object with our keys respelled, and the user's own as they were. Raises `InvalidRecord` for a near miss."""
    values = unique(data.items(), lambda key: fold(key) if fold(key) in shapes else key)
    absent = [ours for ours in shapes if ours not in values]
    for key, value in values.items():
        for ours in () if key in shapes else absent:
            if shapes[ours](value) and is_near(key, ours):
                raise InvalidRecord(f"unknown key {quoted(key)} (did you mean {ours}?)")
    return values
