"""The error that the readers of JSON raise."""

from game.engine import SpadesError


class WireError(SpadesError):
    """A JSON value does not have the shape that it should."""
