"""How much of a turn ring is left to draw."""

from __future__ import annotations

from typing import NamedTuple

URGENT_SECONDS = 5


class Countdown(NamedTuple):
    """The whole seconds that are left of a turn, and how many a full ring stands for."""

    left: int
    of: int
