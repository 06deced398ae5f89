"""A learned rating of thirteen cards: the tricks that they take, and the odds that they make a nil.

Each card adds a term for its rank and its place from the top of its suit, and another for its place from the bottom.
One more term pairs the number of trumps with the shortness of the side suits. A suit's terms are summed ahead of
time into one integer with three lanes, so that judging a hand takes five look-ups.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache

from game.bots.expert.positions import SIDE_SUIT_SIZE, card_codes
from game.bots.expert.weights.hand_model import NIL_TERMS, TRICK_TERMS

SHAPES = 128
SIDE_AT = SHAPES
SPADES_AT = SIDE_AT + (1 << SIDE_SUIT_SIZE)
SHAPE_LANE, NIL_SHIFT, TRICK_SHIFT = SHAPES - 1, 7, 20
NIL_LANE, NIL_ZERO = 8191, 4096


def _suit_sums(terms: Sequence[int], size: int) -> list[int]:
    from_top, from_bottom = [0], [0]
    for mask in range(1, 1 << size):
        place = min(mask.bit_count() - 1, 7) * 16
        low, top = mask & -mask, mask.bit_length() - 1
        from_top.append(from_top[mask ^ low] + terms[place + low.bit_length() - 1])
        from_bottom.append(from_bottom[mask ^ 1 << top] + terms[128 + place + top])
    return [one + other for one, other in zip(from_top, from_bottom, strict=True)]


@cache
def rating_table(deck: str) -> tuple[int, ...]:
    """The table that `rate_hand` reads: shapes, then side-suit holdings, then spade holdings."""
    terms = [(t << TRICK_SHIFT) + (n << NIL_SHIFT) for t, n in zip(TRICK_TERMS[deck], NIL_TERMS[deck], strict=True)]
    trumps = sum(code & 3 == 0 for code in card_codes(deck).values())
    shapes = [term + (NIL_ZERO << NIL_SHIFT) for term in terms[512:]]
    return (
        *shapes,
        *[0] * (SHAPES - len(shapes)),
        *(total + max(0, 3 - mask.bit_count()) for mask, total in enumerate(_suit_sums(terms[256:], SIDE_SUIT_SIZE))),
        *(total + min(mask.bit_count(), 7) * 10 for mask, total in enumerate(_suit_sums(terms, trumps))),
    )


def rate_hand(table: Sequence[int], hands: Sequence[int], at: int) -> int:
    """The packed rating of the four masks from `hands[at]` on."""
    total = table[SPADES_AT + hands[at]] + table[SIDE_AT + hands[at + 1]]
    total += table[SIDE_AT + hands[at + 2]] + table[SIDE_AT + hands[at + 3]]
    return total + table[total & SHAPE_LANE]


def tricks_in(rating: int) -> int:
    """In hundredths of a trick."""
    return rating >> TRICK_SHIFT


def nil_odds_in(rating: int) -> int:
    """The logarithm of the odds on a nil, in hundredths."""
    return (rating >> NIL_SHIFT & NIL_LANE) - NIL_ZERO
