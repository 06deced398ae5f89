"""Sets of cards as bit masks: the one convention that every bot uses, with a name for each operation.

Suits are numbered in the order of `Suit`, so trumps are 0. Within its suit a card is one *bit*, and a higher bit is a
stronger card. A *mask* is a set of cards of one suit, and a hand is a list of four masks. A card's *code* holds both
its bit and its suit, and is never 0. The four masks side by side in one integer are a *joined* set.

The functions from `code_of` to `without` keep to the subset that `tools.training.to_c` translates.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache

from game.engine import Card, Suit
from game.engine.decks import DECKS

SUIT_NUMBERS = {suit: number for number, suit in enumerate(Suit)}
TRUMPS = SUIT_NUMBERS[Suit.SPADES]
SIDE_SUIT_SIZE, MOST_TRUMPS = 13, 16
# Where each suit lies in a joined set. Trumps are highest, and each suit has a spare bit above it.
SHIFTS = (42, 28, 14, 0)
JOINED_SUITS = tuple(
    (1 << (MOST_TRUMPS if suit == TRUMPS else SIDE_SUIT_SIZE)) - 1 << SHIFTS[suit] for suit in range(4)
)


def code_of(suit: int, bit: int) -> int:
    """The code of the card with this bit in this suit."""
    return bit * 4 + suit


def suit_of(code: int) -> int:
    """The number of a card's suit."""
    return code & 3


def bit_of(code: int) -> int:
    """A card's bit in the mask of its suit."""
    return code >> 2


def rank_of(bit: int) -> int:
    """A card's place in its suit, counted up from 0."""
    return bit.bit_length() - 1


def lowest_card(mask: int) -> int:
    """The bit of the weakest card, or 0 if there is none."""
    return mask & -mask


def highest_card(mask: int) -> int:
    """The bit of the strongest card, or 0 if there is none."""
    return 1 << mask.bit_length() >> 1


def cards_above(mask: int, bit: int) -> int:
    """The cards of a mask that are stronger than `bit`."""
    return mask & -(bit * 2)


def cards_below(mask: int, bit: int) -> int:
    """The cards of a mask that are weaker than `bit`."""
    return mask & bit - 1


def count_above(mask: int, bit: int) -> int:
    """How many cards of a mask are stronger than `bit`."""
    return (mask & -(bit * 2)).bit_count()


def count_below(mask: int, bit: int) -> int:
    """How many cards of a mask are weaker than `bit`."""
    return (mask & bit - 1).bit_count()


def cards_between(mask: int, one: int, other: int) -> int:
    """The cards of a mask that rank between two different bits, given in either order."""
    return mask & (other - one * 2 if other > one else one - other * 2)


def without(mask: int, cards: int) -> int:
    """A mask less some cards."""
    return mask & ~cards


def lowest_first(mask: int) -> Iterator[int]:
    """The bit of each card of a mask, from the weakest up."""
    while bit := mask & -mask:
        yield bit
        mask ^= bit


@cache
def card_codes(deck: str) -> Mapping[Card, int]:
    """The code of each card of a deck. A side suit's ace has the same bit whether or not its deuce is in."""
    codes = {}
    for suit, number in SUIT_NUMBERS.items():
        cards = sorted(DECKS[deck].of_suit[suit], key=DECKS[deck].strengths.__getitem__)
        for rank, card in enumerate(cards, max(SIDE_SUIT_SIZE - len(cards), 0)):
            codes[card] = code_of(number, 1 << rank)
    return codes


@cache
def suits_and_bits(deck: str) -> Mapping[Card, tuple[int, int]]:
    """The two parts of each card's code, for loops that would take every code apart."""
    return {card: (suit_of(code), bit_of(code)) for card, code in card_codes(deck).items()}


def suit_masks(codes: Iterable[int]) -> list[int]:
    """Some cards as a hand: a mask for each suit."""
    masks = [0, 0, 0, 0]
    for code in codes:
        masks[suit_of(code)] |= bit_of(code)
    return masks


def join(masks: Sequence[int]) -> int:
    """A mask for each suit, as one joined set."""
    return masks[0] << SHIFTS[0] | masks[1] << SHIFTS[1] | masks[2] << SHIFTS[2] | masks[3]


@cache
def card_bits(deck: str) -> Mapping[Card, int]:
    """The bit of each card of a deck in a joined set."""
    return {card: bit << SHIFTS[suit] for card, (suit, bit) in suits_and_bits(deck).items()}
