"""Whole numbers as people type them in JSON."""

from __future__ import annotations

import re

from game.engine.errors import InvalidRecord

# A thousand to some readers, and one to others.
_AMBIGUOUS = re.compile(r"[-+]?[1-9]\d{0,2}[.,]\d{3}")


class _AmbiguousFloat(float):
    """A bare JSON number such as 1.000. Under a key of the user's own it is an ordinary float."""


def parse_float(text: str) -> float:
    """A `parse_float` for `json.loads`, which lets `typed_number` refuse a bare 1.000 as it does a quoted one."""
    return _AmbiguousFloat(text) if _AMBIGUOUS.fullmatch(text) else float(text)


def typed_number(key: str, value: object) -> object:
    """Read one key's value as `typed_numbers` does. Raises `InvalidRecord` for a number with two readings."""
    text = f"{value:.3f}" if isinstance(value, _AmbiguousFloat) else value
    if isinstance(text, str):
        text = text.strip().replace("−", "-")
        if _AMBIGUOUS.fullmatch(text):
            plain = re.sub("[.,]", "", text)
            raise InvalidRecord(f"{key} is {text!r}, which can be read in two ways: write digits alone, as in {plain}")
    return typed_numbers(text) if isinstance(text, str | float) else value


def typed_numbers(value: object) -> object:
    """A JSON value with `"500"` and `500.0` read as 500, however deep they lie. `"1.000"` stays text."""
    if isinstance(value, dict):
        return {key: typed_numbers(each) for key, each in value.items()}
    if isinstance(value, list):
        return [typed_numbers(each) for each in value]
    if isinstance(value, str) and re.fullmatch(r"[-+]?\d{1,9}(\.\d+)?", value) and not _AMBIGUOUS.fullmatch(value):
        value = float(value)
    return int(value) if isinstance(value, float) and value.is_integer() else value
