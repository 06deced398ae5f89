"""Rate limits, counted in each worker's memory."""

from __future__ import annotations

from collections import Counter
from math import ceil
from time import monotonic

from game.server.errors import Refused
from game.server.settings import RATE_WINDOW, Limits


class RateLimit:
    """Allows `most` counts for each key in a window. Every key starts afresh together, which bounds the memory."""

    def __init__(self, most: int, what: str) -> None:
        self._most, self._what = most, what
        self._counts: Counter[str] = Counter()
        self._ends = 0.0

    def spend(self, key: str) -> None:
        """Counts one for `key`, or refuses with 429."""
        now = monotonic()
        if now >= self._ends:
            self._counts, self._ends = Counter(), now + RATE_WINDOW
        if self._counts[key] >= self._most:
            wait = ceil(self._ends - now)
            raise Refused(429, f"Too many {self._what}; try again in {ceil(wait / 60)} min", retry_after=wait)
        self._counts[key] += 1

    def refund(self, key: str) -> None:
        """Takes a count back, for limits on failures. Spending first stops attempts made at once from all passing."""
        if self._counts[key]:
            self._counts[key] -= 1


class RateLimits:
    """Each of the server's rate limits."""

    def __init__(self, limits: Limits) -> None:
        self.sign_ins = RateLimit(limits.sign_ins, "sign-ins from this address")
        self.wrong_passwords = RateLimit(limits.wrong_passwords, "wrong passwords")
        self.wrong_codes = RateLimit(limits.wrong_codes, "wrong codes")
        self.table_changes = RateLimit(limits.table_changes, "changes to tables")
        self.phrases = RateLimit(limits.phrases, "phrases")
