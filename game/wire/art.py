"""The number of each card's picture, in the 3D game's atlas and in the page's."""

from __future__ import annotations

from game.engine import Card, Rules, Suit, parse_cards

COLUMNS = 13
_ROWS = {suit: row for row, suit in enumerate(Suit)}
_EXTRA_TRUMPS = {card: 52 + n for n, card in enumerate(parse_cards("BIG LITTLE 2D 2S"))}


def cell(card: Card, rules: Rules) -> int:
    """The number of the atlas's cell that shows a card under these rules."""
    return _EXTRA_TRUMPS[card] if card in rules.trumps_above_ace else _ROWS[card.suit] * COLUMNS + card.rank - 2
