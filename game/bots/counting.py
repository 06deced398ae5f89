"""Card counting: what the tricks so far show to the whole table."""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from game.bots.card_sets import card_codes, suit_masks, suits_and_bits, without
from game.engine import SEATS, Play, Seat, Suit, Trick
from game.engine.decks import DECKS

Voids = frozenset[tuple[Seat, Suit]]


class Count(NamedTuple):
    """The public facts of a hand after some whole tricks."""

    unplayed: tuple[int, ...]  # a mask for each suit
    voids: Voids
    won: Mapping[Seat, int]


def with_plays(deck: str, count: Count, plays: tuple[Play, ...]) -> tuple[list[int], Voids]:
    """The cards not yet played and the voids shown, once these plays to one trick are counted."""
    parts, suits = suits_and_bits(deck), DECKS[deck].suits
    unplayed, voids, led = list(count.unplayed), count.voids, suits[plays[0].card]
    for seat, card in plays:
        suit, bit = parts[card]
        unplayed[suit] = without(unplayed[suit], bit)
        if suits[card] is not led:
            voids |= {(seat, led)}
    return unplayed, voids


@lru_cache(maxsize=1024)
def count_after(deck: str, tricks: tuple[Trick, ...]) -> Count:
    """The count after these tricks. Each trick is counted once, for all the seats and decisions that follow it."""
    if not tricks:
        return Count(tuple(suit_masks(card_codes(deck).values())), frozenset(), dict.fromkeys(SEATS, 0))
    before, (winner, plays) = count_after(deck, tricks[:-1]), tricks[-1]
    unplayed, voids = with_plays(deck, before, plays)
    return Count(tuple(unplayed), voids, {**before.won, winner: before.won[winner] + 1})
