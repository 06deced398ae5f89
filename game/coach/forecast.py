"""Plays a position out card by card on a few layouts, so that a reason tells only of what tends to happen."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import cache, partial
from random import Random

from game.bots.card_sets import JOINED_SUITS, SHIFTS, card_bits, card_codes, code_of, join, lowest_first
from game.bots.endgame.knowledge import possible_layouts, turn_of
from game.bots.endgame.solver import EVERY_TRUMP, Solver, Turn
from game.bots.expert.evaluation import Evaluator, ResultCache
from game.bots.expert.options.endings import SOLVED_TRICKS, ending_worths
from game.bots.expert.packed import SEAT_NUMBERS, hand_of
from game.bots.expert.playout import Position, play_on, policy_card
from game.bots.expert.positions import bids_of, position_of
from game.coach.reasons.deduction import spades_held
from game.coach.reasons.lines import Forecast, Line
from game.engine import SEATS, Card, Play, Seat, Trick, View
from game.engine.trick import playable

GREED = 1500  # hundredths of a point for each trick: more than a bag costs, and less than a contract


def forecast_of(view: View, evaluator: Evaluator, likely: Sequence[list[int]], seed: int) -> Forecast:
    """A forecast for the seat on turn from some `likely` layouts. A card's lines are played when first asked for."""
    seat, player = SEATS[evaluator.seat], _Player(view, evaluator)
    hands = [player.cards_in(layout) for layout in likely]
    if len(view.hand or ()) > SOLVED_TRICKS:
        return Forecast(view.rules, seat, hands, partial(player.by_policy, likely), None)
    results = ResultCache(evaluator, bids_of(view))
    best = partial(player.solved, likely, ending_worths(view, results))
    unlikely = _any_layouts(view, seat, seed, len(likely) // 2) or likely
    return Forecast(
        view.rules, seat, hands, best, partial(player.solved, unlikely, ending_worths(view, results, GREED))
    )


def _any_layouts(view: View, seat: Seat, seed: int, count: int) -> list[list[int]]:
    """Some of the layouts that counting alone cannot rule out."""
    known = {number: held for each, number in SEAT_NUMBERS.items() if (held := spades_held(view, each)) is not None}
    possible = [
        hands
        for hands in possible_layouts(view, seat)
        if all((hands[number] & EVERY_TRUMP).bit_count() == held for number, held in known.items())
    ]
    return [
        [(hand & suit) >> shift for hand in hands for suit, shift in zip(JOINED_SUITS, SHIFTS, strict=True)]
        for hands in Random(seed).sample(possible, min(count, len(possible)))
    ]


class _Player:
    """Turns layouts into lines."""

    def __init__(self, view: View, evaluator: Evaluator) -> None:
        self._view, self._start = view, position_of(view, evaluator.ignore_bags)
        self._codes, self._bits = card_codes(view.rules.deck), card_bits(view.rules.deck)
        self._cards = {code: card for card, code in self._codes.items()}

    def cards_in(self, layout: Sequence[int]) -> dict[Seat, list[Card]]:
        """Each seat's cards in a layout."""
        return {seat: list(self._hand(hand_of(layout, number))) for seat, number in SEAT_NUMBERS.items()}

    def _hand(self, masks: Sequence[int]) -> Iterator[Card]:
        return (self._cards[code_of(suit, bit)] for suit, mask in enumerate(masks) for bit in lowest_first(mask))

    def by_policy(self, layouts: Sequence[list[int]], card: Card) -> list[Line]:
        """The lines in which every later card is the playout policy's."""
        return [self._by_policy(layout[:], self._codes[card]) for layout in layouts]

    def _by_policy(self, hands: list[int], card: int) -> Line:
        position, plays, tricks = list(self._start), list(self._view.plays), []
        for _ in range(self._start.left):
            before, first, count = hands[:], position[0], len(SEATS) - len(plays)
            play_on(position, hands, card, count)
            gone = {at >> 2: code_of(at & 3, had ^ hands[at]) for at, had in enumerate(before) if had != hands[at]}
            plays += [Play(SEATS[seat & 3], self._cards[gone[seat & 3]]) for seat in range(first, first + count)]
            tricks.append(Trick(SEATS[position[0]], tuple(plays)))
            plays, card = [], 0
        return Line(self._view.rules, tricks)

    def solved(self, layouts: Sequence[list[int]], worths: Sequence[Mapping[int, int]], card: Card) -> list[Line]:
        """The lines in which every later card is the best with all hands in view: the policy's, if none is better."""
        turn = turn_of(self._view, SEATS[self._start.seat])
        solver = Solver(turn, worths, partners=not self._view.rules.solo)
        line = cache(lambda layout: self._solved(solver, turn, list(layout), card))
        return [line(tuple(layout)) for layout in layouts]

    def _solved(self, solver: Solver, turn: Turn, hands: list[int], card: Card) -> Line:
        position, plays, tricks = list(self._start), list(self._view.plays), []
        while True:
            plays.append(Play(SEATS[turn.seat], card))
            play_on(position, hands, self._codes[card], 1)
            now, tally = Position(*position), turn.tally
            if not now.place:
                tricks.append(Trick(SEATS[now.seat], tuple(plays)))
                plays, tally = [], tally + turn.credits[now.seat]
            if not now.left:
                return Line(self._view.rules, tricks)
            trick = tuple(self._bits[each] for _, each in plays)
            turn = Turn(now.seat, trick, tally, bool(now.spades_open), turn.credits)
            card = self._best(solver.at(turn), now, hands, plays)

    def _best(self, solver: Solver, now: Position, hands: Sequence[int], plays: Sequence[Play]) -> Card:
        hand = list(self._hand(hand_of(hands, now.seat)))
        legal, _ = playable(self._view.rules, hand, plays, first_trick=False, spades_broken=bool(now.spades_open))
        if len(legal) == 1:
            return legal[0]
        joined, usual = [join(hand_of(hands, seat)) for seat in range(4)], self._cards[policy_card(now, hands)]
        return max(legal, key=lambda card: (solver.worth(joined, self._bits[card]), card == usual))
