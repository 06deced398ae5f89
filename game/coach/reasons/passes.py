"""The reason for the cards passed in a nil's exchange."""

from __future__ import annotations

from game.engine import (
    Card,
    Suit,
    View,
)

LOW_CARD = 7


def pass_reason(view: View, cards: tuple[Card, ...]) -> str:
    """Why the seat might pass these cards."""
    rules = view.rules
    if view.exchange and view.exchange.returning:
        low = all(rules.strength(card) <= LOW_CARD for card in cards)
        return "Low cards are the safest for your partner's nil" if low else "Your partner must lose with what you pass"
    spades = [card for card in rules.sort(view.hand or ()) if rules.suit(card) is Suit.SPADES]
    if spades and spades[0] in cards:
        return "Your highest spade is a danger to your nil"
    return "What you pass can no longer break your nil"
