"""Quick ways to make the two large frozen dataclasses, `State` and `View`, which every move needs anew.

Their own `__init__` sets each field by a call of its own, which costs more than the rules of a move do.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import ParamSpec, TypeVar, cast

P = ParamSpec("P")
T = TypeVar("T")


def maker(kind: Callable[P, T]) -> Callable[P, T]:
    """The class's constructor, for a caller that gives every field by name."""

    blank = cast("type[T]", kind)

    def make(**fields: object) -> T:
        made = object.__new__(blank)
        object.__setattr__(made, "__dict__", fields)
        return made

    return cast("Callable[P, T]", make)


def changed(value: T, **changes: object) -> T:
    """As `dataclasses.replace`."""
    made = object.__new__(type(value))
    object.__setattr__(made, "__dict__", vars(value) | changes)
    return made
