"""Card counting: what the tricks so far show to the whole table."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from game.bots.card_sets import card_bits
from game.engine import SEATS, Play, Seat, Suit, Trick
from game.engine.decks import DECKS

Voids = frozenset[tuple[Seat, Suit]]
MOST_REMEMBERED = 2048


class Count(NamedTuple):
    """The public facts of a hand after some whole tricks."""

    unplayed: int  # a joined set
    voids: Voids
    won: Mapping[Seat, int]


def with_plays(deck: str, count: Count, plays: tuple[Play, ...]) -> tuple[int, Voids]:
    """The cards not yet played and the voids shown, once these plays to one trick are counted."""
    bits, suits = card_bits(deck), DECKS[deck].suits
    unplayed, voids, led = count.unplayed, count.voids, suits[plays[0].card]
    for seat, card in plays:
        unplayed &= ~bits[card]
        if suits[card] is not led:
            voids |= {(seat, led)}
    return unplayed, voids


# By the last trick, since hashing them all would take a tenth of `standard`'s decision.
_counts: dict[Trick, tuple[str, tuple[Trick, ...], Count]] = {}


def count_after(deck: str, tricks: tuple[Trick, ...]) -> Count:
    """The count after these tricks. Each trick is counted once, for all the seats and decisions that follow it."""
    if not tricks:
        return _opening_count(deck)
    known = _counts.get(tricks[-1])
    if known and known[0] == deck and known[1] == tricks:
        return known[2]
    before, (winner, plays) = count_after(deck, tricks[:-1]), tricks[-1]
    count = Count(*with_plays(deck, before, plays), {**before.won, winner: before.won[winner] + 1})
    if len(_counts) >= MOST_REMEMBERED:
        _counts.clear()
    _counts[tricks[-1]] = deck, tricks, count
    return count


@cache
def _opening_count(deck: str) -> Count:
    return Count(sum(card_bits(deck).values()), frozenset(), dict.fromkeys(SEATS, 0))
