"""Finds the cards that some spoken words name."""

import re

from game.engine.cards import BIG_JOKER, LITTLE_JOKER, STANDARD_CARDS

_BY_NAME = {card.name: card for card in (*STANDARD_CARDS, BIG_JOKER, LITTLE_JOKER)}
_SUIT = "spade|heart|club|diamond"


def cards_named(words):
    """Those named whole, and those in a list of a suit's ranks: "2 hearts: ace, 4" or "ace of hearts, then 4"."""
    names = re.findall(rf"\w+ of (?:{_SUIT})s|\w+ joker", words)
    for suit, ranks in re.findall(rf"({_SUIT})s?(?::|(?:, not playable)?, then) ([^.]*)", words):
        names += [f"{rank} of {suit}s" for rank in ranks.split(", ")]
    return {_BY_NAME[name] for name in names if name in _BY_NAME}
