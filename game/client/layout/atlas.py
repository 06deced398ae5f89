"""Where each face lies in the card atlas."""

from __future__ import annotations

from game.engine import Card, Rules, Suit, parse_cards

COLUMNS = 13
_WIDTH, _HEIGHT = 4096, 2048
CELL_SIZE = (315 / _WIDTH, 409 / _HEIGHT)
FACE_SIZE = (280 / _WIDTH, 392 / _HEIGHT)
_FIRST_CORNER = (17 / _WIDTH, 1 - (8 + 392) / _HEIGHT)
_ROWS = {suit: row for row, suit in enumerate(Suit)}
_EXTRA_TRUMPS = {card: 52 + n for n, card in enumerate(parse_cards("BIG LITTLE 2D 2S"))}
BACKS = {"blue": 56, "red": 57}


def cell(card: Card, rules: Rules) -> int:
    """The number of the atlas's cell that shows a card under these rules."""
    return _EXTRA_TRUMPS[card] if card in rules.trumps_above_ace else _ROWS[card.suit] * COLUMNS + card.rank - 2


def corner(cell: int) -> tuple[float, float]:
    """The texture coordinates of a face's bottom left corner."""
    row, column = divmod(cell, COLUMNS)
    return _FIRST_CORNER[0] + column * CELL_SIZE[0], _FIRST_CORNER[1] - row * CELL_SIZE[1]
