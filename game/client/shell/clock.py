"""The time of the present frame, and the speed of play."""

from __future__ import annotations

from game.profile import Profile

PACES = {"slow": 1.5, "normal": 1.0, "fast": 0.55, "instant": 0.0}


class Clock:
    """The time in seconds, and how long waits and movements last at the player's chosen speed."""

    def __init__(self, profile: Profile, speed: str | None = None, now: float = 0.0) -> None:
        self._profile = profile
        self.speed = speed  # stands in for the setting, until the player changes that
        self.now = now

    @property
    def pace(self) -> float:
        """How long waits are, against the normal speed."""
        return PACES[self.speed or self._profile.settings.speed]

    def motion(self, seconds: float) -> float:
        """How long a movement takes at the chosen speed. With reduced motion it takes no time."""
        return 0.0 if self._profile.settings.reduced_motion else seconds * self.pace
