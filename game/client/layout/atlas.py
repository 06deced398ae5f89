"""Where each face lies in the card atlas."""

from __future__ import annotations

from game.profile.settings import Settings
from game.wire.art import COLUMNS as COLUMNS
from game.wire.art import cell as cell

_WIDTH, _HEIGHT = 4096, 2048
CELL_SIZE = (315 / _WIDTH, 409 / _HEIGHT)
FACE_SIZE = (280 / _WIDTH, 392 / _HEIGHT)
_FIRST_CORNER = (17 / _WIDTH, 1 - (8 + 392) / _HEIGHT)
BACKS = {"blue": 56, "red": 57}
BAG = 58  # the face of a book that is a bag


def texture_name(settings: Settings) -> str:
    """The atlas that the player has chosen."""
    return "cards" + "_large" * settings.large_type + "_four" * settings.four_colour


def corner(cell: int) -> tuple[float, float]:
    """The texture coordinates of a face's bottom left corner."""
    row, column = divmod(cell, COLUMNS)
    return _FIRST_CORNER[0] + column * CELL_SIZE[0], _FIRST_CORNER[1] - row * CELL_SIZE[1]
