"""How a trial checks a fact, and waits for one."""

from __future__ import annotations

import time
from collections.abc import Callable
from typing import TypeVar

TIMEOUT = 300
T = TypeVar("T")


class TrialFailed(Exception):
    """Raised when a build does not do what a trial expects."""


def expect(fact: object, otherwise: str) -> None:
    """Fail the trial with the message `otherwise` unless `fact` is true."""
    if not fact:
        raise TrialFailed(otherwise)


def within(seconds: float, condition: Callable[[], T | None]) -> T | None:
    """The condition's first true value, or None if it has none in time."""
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        if time.monotonic() > deadline:
            return None
        time.sleep(0.25)
    return found


def wait_for(what: str, condition: Callable[[], T | None], seconds: float = 90) -> T:
    """The condition's first true value. The trial fails if it has none in time."""
    if found := within(seconds, condition):
        return found
    raise TrialFailed(f"gave up waiting for {what}")
