"""How a trial checks a fact, and waits for one."""

from __future__ import annotations

import time
from collections.abc import Callable
from typing import TypeVar

PATIENCE = 300
T = TypeVar("T")


class Failed(Exception):
    """A trial's finding."""


def expect(fact: object, otherwise: str) -> None:
    if not fact:
        raise Failed(otherwise)


def within(seconds: float, condition: Callable[[], T | None]) -> T | None:
    """The condition's first true value, or None if it has none in time."""
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        if time.monotonic() > deadline:
            return None
        time.sleep(0.25)
    return found


def wait_for(what: str, condition: Callable[[], T | None], seconds: float = 90) -> T:
    if found := within(seconds, condition):
        return found
    raise Failed(f"gave up waiting for {what}")
