"""The computer players. Each sees only its seat's view."""

from game.bots.bot import Bot
from game.bots.levels import LEVELS, make_bot

__all__ = ["LEVELS", "Bot", "make_bot"]
