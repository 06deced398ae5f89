"""Spades: the engine, the bots, the 3D client and the table server."""

__version__ = "1.1.0"
