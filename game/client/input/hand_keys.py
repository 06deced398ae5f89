"""Moving through a whole hand by key, as it is done with speech on."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby

from game.engine import Card, Rules

_BY_CARD = {"arrow_left": -1, "arrow_right": 1}
_BY_SUIT = {"arrow_up": -1, "arrow_down": 1}
_ENDS = {"home": 0, "end": -1}
HAND_KEYS = frozenset((*_BY_CARD, *_BY_SUIT, *_ENDS))


def move_in_hand(rules: Rules, cards: Sequence[Card], at: Card, key: str, *, begun: bool) -> list[Card]:
    """The card that a key moves to, followed by the rest of its suit if it moved by suit. Both ways wrap round.

    Until the player has `begun`, an arrow stays on the card or the suit that it is `at`, so that it is named.
    """
    if key in _ENDS:
        return [cards[_ENDS[key]]]
    if key in _BY_CARD:
        return [cards[(cards.index(at) + _BY_CARD[key] * begun) % len(cards)]]
    suits = [list(held) for _, held in groupby(cards, rules.suit)]
    here = next(n for n, held in enumerate(suits) if at in held)
    return suits[(here + _BY_SUIT[key] * begun) % len(suits)]
