"""The server's logger."""

import logging
from time import monotonic

from game.server.settings import RATE_WINDOW

log = logging.getLogger("spades")
_quiet_until: dict[str, float] = {}


def log_limit(name: str, what: str) -> None:
    """Warns that a limit was met, at most once in ten minutes for each limit, so that no client can fill the log."""
    if (now := monotonic()) >= _quiet_until.get(name, now):
        _quiet_until[name] = now + RATE_WINDOW
        log.warning("The limit %s was met: %s", name, what)
