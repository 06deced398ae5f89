"""The player's files, in a folder that is handed in."""

from game.profile.profile import Profile

__all__ = ["Profile"]
