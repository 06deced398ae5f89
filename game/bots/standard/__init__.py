"""The bots that play by rules of thumb: `standard`, and the weaker `beginner` and `random`."""
