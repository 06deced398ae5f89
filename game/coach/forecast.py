"""Follows a few playouts trick by trick, so that a reason promises only what tends to happen."""

from __future__ import annotations

from collections import Counter
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from game.bots.card_sets import SUIT_NUMBERS, TRUMPS, card_codes, code_of
from game.bots.expert.options.decision import seeded_layouts
from game.bots.expert.packed import SEAT_NUMBERS, hand_of, slot
from game.bots.expert.playout import Position, play_on
from game.bots.expert.positions import position_of
from game.engine import SEATS, Card, Seat, Suit, View


class _Counts(NamedTuple):
    """The layouts in which each thing happened after one card."""

    winners: Counter[int]  # of this trick, by seat number
    later: Counter[int]  # tricks won by the seat's other cards, by their codes
    ruffs: Counter[int]  # suits that the seat won a trick by trumping


class PlayedForecast:
    """A `Forecast` from `layouts` playouts for each card, made when it is first asked about."""

    def __init__(self, view: View, seat: Seat, ignore_bags: int, seed: int, layouts: int) -> None:
        self._view, self._seat, self._ignore_bags = view, SEAT_NUMBERS[seat], ignore_bags
        self._seed, self._count, self._codes = seed, layouts, card_codes(view.rules.deck)
        self._counts: dict[Card, _Counts] = {}

    @cached_property
    def _layouts(self) -> list[list[int]]:
        return [layout[:] for layout in islice(seeded_layouts(self._view, self._seed), self._count)]

    def holds(self, seat: Seat, suit: Suit) -> float:
        return sum(each[slot(SEAT_NUMBERS[seat], SUIT_NUMBERS[suit])] > 0 for each in self._layouts) / self._count

    def takes_trick(self, seat: Seat, after: Card) -> float:
        return self._after(after).winners[SEAT_NUMBERS[seat]] / self._count

    def wins_later(self, card: Card, after: Card) -> float:
        return self._after(after).later[self._codes[card]] / self._count

    def ruffs_later(self, suit: Suit, after: Card) -> float:
        return self._after(after).ruffs[SUIT_NUMBERS[suit]] / self._count

    def _after(self, card: Card) -> _Counts:
        if card not in self._counts:
            counts = self._counts[card] = _Counts(Counter(), Counter(), Counter())
            start = position_of(self._view, self._ignore_bags)
            for layout in self._layouts:
                self._follow(start, layout[:], self._codes[card], counts)
        return self._counts[card]

    def _follow(self, start: Position, hands: list[int], card: int, counts: _Counts) -> None:
        position, ruffed = list(start), set()
        play_on(position, hands, card, len(SEATS) - start.place)
        counts.winners[Position(*position).seat] += 1
        for _ in range(start.left - 1):
            before = hand_of(hands, self._seat)
            play_on(position, hands, 0, len(SEATS))
            if (now := Position(*position)).seat == self._seat:
                gone = (had ^ has for had, has in zip(before, hand_of(hands, self._seat), strict=True))
                suit, bit = next((suit, bit) for suit, bit in enumerate(gone) if bit)
                counts.later[code_of(suit, bit)] += 1
                if suit == TRUMPS != now.led:
                    ruffed.add(now.led)
        counts.ruffs.update(ruffed)
