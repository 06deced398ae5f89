"""A learned rating of thirteen cards: the tricks that they take, and the odds that they make a nil.

Each card adds a term for its rank and its place from the top of its suit, and another for its place from the bottom.
One more term pairs the number of trumps with the shortness of the side suits. A suit's terms are summed ahead of
time into one integer with three bit fields, so that rating a hand takes five look-ups.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache

from game.bots.card_sets import SIDE_SUIT_SIZE, TRUMPS, card_codes, suit_of
from game.bots.expert.weights import hand_model, solo_hand_model
from game.engine import Rules

MODEL_DECKS = ("standard", "jokers", "jokers_deuces")  # any other deck is rated as the one with as many trumps
SHAPES = 128
SIDE_AT = SHAPES
SPADES_AT = SIDE_AT + (1 << SIDE_SUIT_SIZE)
SHAPE_MASK, NIL_SHIFT, TRICK_SHIFT = SHAPES - 1, 7, 20
NIL_MASK, NIL_ZERO = 8191, 4096
PASS_ODDS = (0, 120, 210, 270, 310)  # what passing this many cards adds to a likely nil's `nil_odds_in`


def _suit_sums(terms: Sequence[int], size: int) -> list[int]:
    """The sum of the terms for every mask of `size` cards. Each list doubles with each rank that it takes in."""
    from_top, from_bottom = [0], [0]
    for rank in reversed(range(size)):
        from_top = [
            each
            for higher, total in enumerate(from_top)
            for each in (total, total + terms[min(higher.bit_count(), 7) * 16 + rank])
        ]
    for rank in range(size):
        from_bottom += [
            total + terms[128 + min(lower.bit_count(), 7) * 16 + rank] for lower, total in enumerate(from_bottom)
        ]
    return [one + other for one, other in zip(from_top, from_bottom, strict=True)]


def _trumps_in(deck: str) -> int:
    return sum(suit_of(code) == TRUMPS for code in card_codes(deck).values())


def rating_table(rules: Rules) -> tuple[int, ...]:
    """The table that `rate_hand` reads: shapes, then side-suit holdings, then spade holdings."""
    return _rating_table(rules.deck, solo=rules.solo)


@cache
def _rating_table(deck: str, *, solo: bool) -> tuple[int, ...]:
    model, trumps = solo_hand_model if solo else hand_model, _trumps_in(deck)
    (like,) = (each for each in MODEL_DECKS if _trumps_in(each) == trumps)
    pairs = zip(model.TRICK_TERMS[like], model.NIL_TERMS[like], strict=True)
    terms = [(tricks << TRICK_SHIFT) + (nil << NIL_SHIFT) for tricks, nil in pairs]
    shapes = [term + (NIL_ZERO << NIL_SHIFT) for term in terms[512:]]
    return (
        *shapes,
        *[0] * (SHAPES - len(shapes)),
        *(total + max(0, 3 - mask.bit_count()) for mask, total in enumerate(_suit_sums(terms[256:], SIDE_SUIT_SIZE))),
        *(total + min(mask.bit_count(), 7) * 10 for mask, total in enumerate(_suit_sums(terms, trumps))),
    )


def rate_hand(table: Sequence[int], hand: Sequence[int]) -> int:
    """The rating of a hand's four masks, for `tricks_in` and `nil_odds_in` to read."""
    spades, hearts, clubs, diamonds = hand
    total = table[SPADES_AT + spades] + table[SIDE_AT + hearts] + table[SIDE_AT + clubs] + table[SIDE_AT + diamonds]
    return total + table[total & SHAPE_MASK]


def tricks_in(rating: int) -> int:
    """The tricks that a rated hand takes, in hundredths."""
    return rating >> TRICK_SHIFT


def nil_odds_in(rating: int) -> int:
    """The logarithm of the odds that a rated hand makes a nil, in hundredths."""
    return (rating >> NIL_SHIFT & NIL_MASK) - NIL_ZERO
