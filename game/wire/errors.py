"""What the readers refuse."""

from game.engine import SpadesError


class WireError(SpadesError):
    """JSON that does not have the shape it should."""
