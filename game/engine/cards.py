"""Cards as printed, and how people write them."""

from __future__ import annotations

import re
from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from game.engine.errors import InvalidCard, quoted


class Suit(StrEnum):
    """One of the four suits."""

    SPADES = "spades"
    HEARTS = "hearts"
    CLUBS = "clubs"
    DIAMONDS = "diamonds"


JACK, QUEEN, KING, ACE, LITTLE, BIG = range(11, 17)
RANK_TEXT = {n: str(n) for n in range(2, 11)} | dict(enumerate(("J", "Q", "K", "A", "LITTLE", "BIG"), JACK))
_TEXT = {(suit, n): text + (suit[0].upper() if n <= ACE else "") for suit in Suit for n, text in RANK_TEXT.items()}
_RANK_WORDS = dict(enumerate(("jack", "queen", "king", "ace", "little joker", "big joker"), JACK))


class Card(NamedTuple):
    """A card, by its printed suit and rank. What it counts as in play is for `Rules` to say."""

    suit: Suit
    rank: int

    def __str__(self) -> str:
        return _TEXT[self]

    def __repr__(self) -> str:
        return str(self)

    @property
    def is_joker(self) -> bool:
        return self.rank > ACE

    @property
    def rank_name(self) -> str:
        """The rank in words, such as "queen" or "10"."""
        return _RANK_WORDS.get(self.rank, str(self.rank))

    @property
    def name(self) -> str:
        """The card in words, such as "queen of hearts"."""
        return self.rank_name if self.is_joker else f"{self.rank_name} of {self.suit}"


STANDARD_CARDS = tuple(Card(suit, rank) for suit in Suit for rank in range(ACE, 1, -1))
BIG_JOKER, LITTLE_JOKER = Card(Suit.SPADES, BIG), Card(Suit.SPADES, LITTLE)
_BY_TEXT = {str(card): card for card in (*STANDARD_CARDS, BIG_JOKER, LITTLE_JOKER)}
_BY_TEXT |= {f"T{suit[0].upper()}": Card(suit, 10) for suit in Suit}
_BY_TEXT |= {text[-1] + text[:-1]: card for text, card in _BY_TEXT.items() if not card.is_joker}
# Phones put a variation selector after a suit symbol.
_SYMBOLS = str.maketrans("♠♤♥♡♣♧♦♢", "SSHHCCDD", "\ufe0e\ufe0f")


def plain_letters(text: str) -> str:
    """The text in capitals, with a letter for each suit sign."""
    return text.translate(_SYMBOLS).upper()


def parse_card(text: str) -> Card:
    """Read `10H`, `th`, `10♥`, `H10`, `BIG` and the like."""
    card = _BY_TEXT.get(plain_letters(text.strip()))
    if card is None:
        raise InvalidCard(f"{quoted(text)} is not a card (write cards like AS, 10H or 2C)")
    return card


def parse_cards(text: str) -> tuple[Card, ...]:
    """Read cards set apart by spaces, commas or semicolons."""
    return tuple(parse_card(word) for word in re.split(r"[\s,;]+", text) if word)


def format_cards(cards: Iterable[Card]) -> str:
    """Write cards as a record does: `AS 10H 2C`."""
    return " ".join(map(_TEXT.__getitem__, cards))
