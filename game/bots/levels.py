"""The names of the levels, and making a bot from one."""

from __future__ import annotations

from game.bots.bot import Bot
from game.bots.standard.beginner import BeginnerBot
from game.bots.standard.bot import StandardBot
from game.bots.standard.random_bot import RandomBot
from game.engine import SpadesError
from game.engine.errors import quoted

LEVELS = ("random", "beginner", "standard", "expert")


def make_bot(level: str, seed: int | None = None, *, playouts: int | None = None, seconds: float | None = None) -> Bot:
    """A bot of one of `LEVELS`. Only `expert` has a budget: a count of `playouts`, or `seconds` a decision."""
    match level:
        case "random":
            return RandomBot(seed)
        case "beginner":
            return BeginnerBot()
        case "standard":
            return StandardBot()
        case "expert":
            # Its tables take time to build, and many games seat no expert.
            from game.bots.expert import ExpertBot

            return ExpertBot(seed, playouts, seconds)
    raise SpadesError(f"unknown level {quoted(level)}: choose from {', '.join(LEVELS)}")
