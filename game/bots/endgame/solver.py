"""Solves the last tricks with every hand in view, by alpha-beta search.

A hand here is a joined set of `game.bots.card_sets`, and a card is one of its bits. Seats are numbered clockwise from
north, and a *tally* has four bits for the tricks of each. This is trick play outside the engine, as
`game.bots.expert.playout` is, and a property test holds it to the engine's.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import combinations_with_replacement
from typing import NamedTuple

from game.bots.card_sets import JOINED_SUITS, TRUMPS, lowest_first

EVERY_CARD, EVERY_TRUMP = sum(JOINED_SUITS), JOINED_SUITS[TRUMPS]
SUIT_OF = {card: mask for mask in JOINED_SUITS for card in lowest_first(mask)}
BEATERS = {card: (mask | EVERY_TRUMP) & -(card * 2) for card, mask in SUIT_OF.items()}
UNBOUNDED = 1 << 29  # beyond any worth


class Turn(NamedTuple):
    """The public facts at a seat's turn."""

    seat: int
    trick: tuple[int, ...]  # the cards played to it so far
    tally: int
    spades_open: bool
    credits: tuple[int, ...]  # what a trick won by each seat adds to the tally


class Solver:
    """Finds the tally at the end of the hand, when each seat plays for the tally that is worth most to it.

    `worths` has each seat's worth of a tally. With `partners`, neighbours' worths must be opposite, which lets the
    search prune more. One solver serves every layout of a turn, and remembers the endings that they share.
    """

    def __init__(self, turn: Turn, worths: Sequence[Mapping[int, int]], *, partners: bool) -> None:
        self._turn, self._worths, self._partners, self._credits = turn, worths, partners, turn.credits
        self._hands: Sequence[int] = ()
        self._unbroken_trumps = -1
        self._known: dict[tuple[int, ...], tuple[int, bool, bool]] = {}
        self._ceilings: dict[tuple[int, int], Sequence[int]] = {}
        self._led = self._best = self._winner = 0
        for seat, card in enumerate(turn.trick, turn.seat - len(turn.trick)):
            if not self._best or card & BEATERS[self._best]:
                self._led, self._best, self._winner = self._led or SUIT_OF[card], card, seat & 3

    def at(self, turn: Turn) -> Solver:
        """A solver for a later turn of the same hand, which shares the endings that this one remembers."""
        later = Solver(turn, self._worths, partners=self._partners)
        later._known, later._ceilings = self._known, self._ceilings
        return later

    def solve(self, hands: Sequence[int], card: int) -> int:
        """The final tally, if the seat on turn plays `card` and the four seats hold `hands`."""
        seat, trick, tally, spades_open, _ = self._turn
        self._hands, held = hands, sum(hands)
        self._unbroken_trumps = -1 if spades_open else held & EVERY_TRUMP
        most = self._most(tally, hands[seat].bit_count())
        return self._play(
            seat, card, len(trick), self._led, self._best, self._winner, held, tally, most, -UNBOUNDED, UNBOUNDED
        )

    def worth(self, hands: Sequence[int], card: int) -> int:
        """What the tally from `solve` is worth to the seat on turn."""
        return self._worths[self._turn.seat][self.solve(hands, card)]

    def _most(self, tally: int, left: int) -> Sequence[int]:
        """The most that each seat could hope for, however the tricks that are left fall."""
        if (most := self._ceilings.get((tally, left))) is None:
            ends = {tally + sum(won) for won in combinations_with_replacement(set(self._credits), left)}
            most = self._ceilings[tally, left] = [max(map(worth.__getitem__, ends)) for worth in self._worths]
        return most

    def _play(
        self,
        seat: int,
        cards: int,
        place: int,
        led: int,
        best: int,
        winner: int,
        held: int,
        tally: int,
        most: Sequence[int],
        alpha: int,
        beta: int,
    ) -> int:
        """The tally after the best of a seat's `cards`. `held` are all the cards still in the four hands.

        A tally worth `alpha` or less to the seat, or `beta` or more, is only a bound on the true one.
        """
        worth, top, found = self._worths[seat], -UNBOUNDED, 0
        # Adding a card to `runs` clears its run of equals: the carry stops at another's card, or at the suit's end.
        runs, beaters, after = EVERY_CARD ^ held ^ best ^ cards, BEATERS[best] if place else EVERY_CARD, seat + 1 & 3
        while cards:
            card = cards & -cards
            cards &= runs + card
            high, ahead = (card, seat) if card & beaters else (best, winner)
            if place < 3:
                suit, hand = led or SUIT_OF[card], self._hands[after] & held
                legal = hand & suit or hand
                end = self._play(after, legal, place + 1, suit, high, ahead, held ^ card, tally, most, -beta, -alpha)
            elif (ahead ^ seat) & 1:
                end = self._lead(ahead, held ^ card, tally + self._credits[ahead], -beta, -alpha)
            else:
                end = self._lead(ahead, held ^ card, tally + self._credits[ahead], alpha, beta)
            if not cards and top == -UNBOUNDED:
                return end
            if worth[end] > top:
                top, found = worth[end], end
                if top >= beta or top >= most[seat]:
                    break
                if top > alpha and self._partners:
                    alpha = top
        return found

    def _lead(self, seat: int, held: int, tally: int, alpha: int, beta: int) -> int:
        """As `_play`, between two tricks."""
        hands = self._hands
        cards = hands[seat] & held
        if not cards & cards - 1:
            if not cards:
                return tally
            contenders = held & (SUIT_OF[cards] | EVERY_TRUMP)
            high = 1 << contenders.bit_length() - 1
            return (
                tally + self._credits[0 if hands[0] & high else 1 if hands[1] & high else 2 if hands[2] & high else 3]
            )
        key = hands[0] & held, hands[1] & held, hands[2] & held, held, seat, tally
        if known := self._known.get(key):
            end, at_least, at_most = known
            worth = self._worths[seat][end]
            if (at_least and (at_most or worth >= beta)) or (at_most and worth <= alpha):
                return end
        most = self._most(tally, cards.bit_count())
        if held & EVERY_TRUMP == self._unbroken_trumps:
            cards = cards & ~EVERY_TRUMP or cards
        end = self._play(seat, cards, 0, 0, 0, 0, held, tally, most, alpha, beta)
        worth = self._worths[seat][end]
        self._known[key] = end, worth > alpha, worth < beta
        return end
