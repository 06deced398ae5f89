"""The decks: which cards are in, and each card's suit and strength in play."""

from __future__ import annotations

from game.engine.cards import ACE, BIG_JOKER, LITTLE_JOKER, STANDARD_CARDS, Card, Suit, parse_cards


class Deck:
    """The 52 cards of one deck, with tables of their suits, strengths and sorted order."""

    def __init__(self, *, out: tuple[Card, ...] = (), above_ace: tuple[Card, ...] = ()) -> None:
        """`above_ace` are the trumps that outrank the ace of spades, highest first."""
        plain = tuple(card for card in STANDARD_CARDS if card not in out and card not in above_ace)
        self.above_ace = above_ace
        self.cards = above_ace + plain
        self.suits = {card: card.suit for card in plain} | dict.fromkeys(above_ace, Suit.SPADES)
        self.strengths = {card: card.rank for card in plain}
        self.strengths |= {card: ACE + n for n, card in enumerate(reversed(above_ace), 1)}
        self.of_suit = {suit: frozenset(card for card in self.cards if self.suits[card] is suit) for suit in Suit}
        self.places = {card: n for n, card in enumerate(self.cards)}
        self.lowest_club = min(self.of_suit[Suit.CLUBS], key=self.strengths.__getitem__)


_JOKERS = (BIG_JOKER, LITTLE_JOKER)
DECKS = {
    "standard": Deck(),
    "jokers": Deck(out=parse_cards("2H 2C"), above_ace=_JOKERS),
    "jokers_deuces": Deck(out=parse_cards("2H 2C"), above_ace=_JOKERS + parse_cards("2D 2S")),
    "jokers_deuce": Deck(out=parse_cards("2H 2C"), above_ace=_JOKERS + parse_cards("2S")),
}
