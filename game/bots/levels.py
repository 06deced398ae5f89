"""The levels, by name."""

from __future__ import annotations

from game.bots.beginner import Beginner
from game.bots.bot import Bot
from game.bots.floor import Floor
from game.bots.standard import Standard
from game.engine import SpadesError
from game.engine.errors import quoted

LEVELS = ("random", "beginner", "standard", "expert")


def make_bot(level: str, seed: int | None = None, *, playouts: int | None = None, seconds: float | None = None) -> Bot:
    """A bot of one of `LEVELS`. Only `expert` has a budget: a count of `playouts`, or `seconds` a decision."""
    match level:
        case "random":
            return Floor(seed)
        case "beginner":
            return Beginner()
        case "standard":
            return Standard()
        case "expert":
            # Its tables take time to build, and many games seat no expert.
            from game.bots.expert import Expert

            return Expert(seed, playouts, seconds)
    raise SpadesError(f"unknown level {quoted(level)}: choose from {', '.join(LEVELS)}")
