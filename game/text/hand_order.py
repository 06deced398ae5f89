"""The order in which a hand is shown."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import pairwise, permutations

from game.engine import Card, Rules, Suit

_RED = (Suit.HEARTS, Suit.DIAMONDS)


def hand_order(rules: Rules, cards: Iterable[Card], *, high_first: bool = True, spades_left: bool = True) -> list[Card]:
    """Sort a hand by suit with spades at one end, and colours alternating where they can."""
    held = rules.sort(cards)
    present = [suit for suit in Suit if any(rules.suit(card) is suit for card in held)]

    def flaws(suits: tuple[Suit, ...]) -> tuple[bool, int]:
        return Suit.SPADES in suits[1:], sum((a in _RED) == (b in _RED) for a, b in pairwise(suits))

    suits = min(permutations(present), key=flaws)[:: 1 if spades_left else -1]
    return [card for suit in suits for card in held[:: 1 if high_first else -1] if rules.suit(card) is suit]
