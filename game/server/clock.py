"""The server's time of day, which a jump of the machine's clock does not disturb."""

from __future__ import annotations

from functools import lru_cache
from time import monotonic, time

# The machine's clock has jumped when it is this far from where it should be.
JUMP_SECONDS = 2
# A jump is followed once it has lasted this long, and nothing expires until it has lasted much longer.
FOLLOW_SECONDS = 60
TRUST_SECONDS = 3600


class SteadyClock:
    """Counts on from the machine's clock by `monotonic`, and follows a jump only when it has lasted."""

    def __init__(self) -> None:
        self._offset = self._seen_offset = time() - monotonic()
        self._jumped_at = -float("inf")
        self._began = lru_cache(maxsize=8192)(self._monotonic_at)

    def now(self) -> float:
        """Seconds since the epoch. Every time that is stored comes from here."""
        return monotonic() + self._offset

    def since(self, stored: float) -> float:
        """The seconds since a stored time.

        Once asked about, a time is counted from by `monotonic`, so no later jump changes a wait. One that lies in
        the future, because the clock has gone back, counts from the first asking.
        """
        began = self._began(stored)
        return monotonic() - began

    def _monotonic_at(self, stored: float) -> float:
        return min(stored - self._offset, monotonic())

    def check(self) -> None:
        """Looks at the machine's clock. Maintenance calls this often."""
        offset = time() - monotonic()
        if abs(offset - self._seen_offset) > JUMP_SECONDS:
            self._seen_offset, self._jumped_at = offset, monotonic()
        elif monotonic() - self._jumped_at >= FOLLOW_SECONDS:
            self._offset = self._seen_offset = offset

    def trusted(self) -> bool:
        """Whether the time is sure enough to delete things by."""
        self.check()
        return monotonic() - self._jumped_at >= TRUST_SECONDS


clock = SteadyClock()
