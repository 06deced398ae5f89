"""Rate limits, counted in each worker's memory."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable
from math import ceil
from time import monotonic

from game.server.errors import OverLimit
from game.server.settings import RATE_WINDOW, Limits

# How many seconds' worth of each steady rate may be used at once.
REQUEST_BURST_SECONDS = 3
ROW_BURST_SECONDS = 10


class RateLimit:
    """Allows so many counts for each key in a window. Every key starts afresh together, which bounds the memory."""

    def __init__(self, limits: Limits, name: str, what: str) -> None:
        self._most, self._name, self._what = getattr(limits, name), name, what
        self._counts: Counter[str] = Counter()
        self._ends = 0.0

    def spend(self, key: str) -> None:
        """Counts one for `key`, or refuses with 429."""
        now = monotonic()
        if now >= self._ends:
            self._counts, self._ends = Counter(), now + RATE_WINDOW
        if self._counts[key] >= self._most:
            wait = ceil(self._ends - now)
            raise OverLimit(self._name, f"Too many {self._what}; try again in {ceil(wait / 60)} min", retry_after=wait)
        self._counts[key] += 1

    def refund(self, key: str) -> None:
        """Takes a count back, for limits on failures. Spending first stops attempts made at once from all passing."""
        if self._counts[key]:
            self._counts[key] -= 1


class TokenBuckets:
    """A token bucket for each key, which may go into debt. Each is kept as the time at which it will be full again."""

    def __init__(self, per_second: int, burst_seconds: float) -> None:
        self._per_second, self._burst_seconds = per_second, burst_seconds
        self._full_at: dict[Hashable, float] = {}
        self._prune_at = 0.0

    def wait(self, key: Hashable) -> float:
        """The seconds until this key is out of debt."""
        now = monotonic()
        return max(0, self._full_at.get(key, now) - now - self._burst_seconds)

    def take(self, key: Hashable, tokens: int) -> None:
        now = monotonic()
        if now >= self._prune_at:
            self._full_at = {each: full_at for each, full_at in self._full_at.items() if full_at > now}
            self._prune_at = now + self._burst_seconds
        self._full_at[key] = max(now, self._full_at.get(key, now)) + tokens / self._per_second


class RateLimits:
    """Each of the server's rate limits."""

    def __init__(self, limits: Limits) -> None:
        self.sign_ins = RateLimit(limits, "sign_ins", "sign-ins from this address")
        self.wrong_passwords = RateLimit(limits, "wrong_passwords", "wrong passwords")
        self.wrong_codes = RateLimit(limits, "wrong_codes", "wrong codes")
        self.table_changes = RateLimit(limits, "table_changes", "changes to tables")
        self.phrases = RateLimit(limits, "phrases", "phrases")
        self.requests = TokenBuckets(limits.requests_per_second, REQUEST_BURST_SECONDS)
        self.rows = TokenBuckets(limits.rows_per_second, ROW_BURST_SECONDS)
        self.address_rows = TokenBuckets(limits.address_rows_per_second, ROW_BURST_SECONDS)
