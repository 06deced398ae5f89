"""Counting cards: what the tricks so far show to the whole table. A set of cards is a bit mask."""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from game.engine import SEATS, Card, Play, Seat, Suit, Trick
from game.engine.decks import DECKS, Deck


class Ranking:
    """A deck's masks, and the order in which its cards are best spent."""

    def __init__(self, deck: Deck) -> None:
        self.suits, self.strengths = suits, strengths = deck.suits, deck.strengths
        self.bits = bits = {card: 1 << place for card, place in deck.places.items()}
        self.whole = {suit: sum(map(bits.__getitem__, cards)) for suit, cards in deck.of_suit.items()}
        # A deck lists each suit from the top down, so higher cards have lower bits.
        self.higher = {card: self.whole[suits[card]] & bits[card] - 1 for card in deck.cards}
        self.lower = {card: self.whole[suits[card]] & -bits[card] for card in deck.cards}
        cheapest_first = sorted(deck.cards, key=lambda card: (suits[card] is Suit.SPADES, strengths[card]))
        self.costs: Mapping[Card, int] = {card: cost for cost, card in enumerate(cheapest_first)}


RANKINGS = {name: Ranking(deck) for name, deck in DECKS.items()}


class Count(NamedTuple):
    played: int
    voids: frozenset[tuple[Seat, Suit]]
    won: Mapping[Seat, int]


def with_plays(ranking: Ranking, count: Count, plays: tuple[Play, ...]) -> tuple[int, frozenset[tuple[Seat, Suit]]]:
    """The cards played and the voids shown, once these plays to one trick are counted."""
    played, voids, _ = count
    led = ranking.suits[plays[0].card]
    following = ranking.whole[led]
    for seat, card in plays:
        played |= (bit := ranking.bits[card])
        if not bit & following:
            voids |= {(seat, led)}
    return played, voids


@lru_cache(maxsize=1024)
def count_after(ranking: Ranking, tricks: tuple[Trick, ...]) -> Count:
    """Each trick is counted once, for all the seats and all the decisions that follow it."""
    if not tricks:
        return Count(0, frozenset(), dict.fromkeys(SEATS, 0))
    before, (winner, plays) = count_after(ranking, tricks[:-1]), tricks[-1]
    return Count(*with_plays(ranking, before, plays), {**before.won, winner: before.won[winner] + 1})
