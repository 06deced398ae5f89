"""The randomness of the server's deals."""

from __future__ import annotations

from collections.abc import MutableSequence
from math import factorial
from random import SystemRandom
from typing import Any


class DealRandom(SystemRandom):
    """The system's randomness, which shuffles with one draw. `SystemRandom` makes a system call for each card."""

    def shuffle(self, x: MutableSequence[Any]) -> None:
        """Draws one of all the orders, and reads each step of a Fisher-Yates shuffle from its number."""
        order = self.randrange(factorial(len(x)))
        for last in range(len(x) - 1, 0, -1):
            order, other = divmod(order, last + 1)
            x[last], x[other] = x[other], x[last]
