"""Misdeals: the hands so poor that the cards are dealt again."""

from __future__ import annotations

from collections.abc import Collection

from game.engine.cards import JACK, Card, Suit
from game.engine.rules import Rules


def misdeal_cause(rules: Rules, hand: Collection[Card]) -> str | None:
    """What a dealt hand lacks that the rules demand, or None. A joker or a promoted deuce is a spade and a face."""
    if rules.misdeal == "none":
        return None
    if all(rules.suit(card) is not Suit.SPADES for card in hand):
        return "no spade"
    if rules.misdeal == "no_spades_or_faces" and all(rules.strength(card) < JACK for card in hand):
        return "no card above a ten"
    return None


def is_misdealt(rules: Rules, hand: Collection[Card]) -> bool:
    """Whether a deal that gave a seat this hand is dealt again."""
    return misdeal_cause(rules, hand) is not None
