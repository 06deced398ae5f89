"""The steps of some finished hands along one axis, on which the bidding and each trick are one unit long."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Collection
from itertools import groupby

from game.coach.findings import GameReview
from game.engine import SEATS, Concede, PlayCard, Record, Reveal, Seat
from game.engine.record import Moment, moments
from game.engine.trick import TRICKS_IN_A_HAND

HAND_LENGTH = TRICKS_IN_A_HAND + 1
_DEAL = 0.2  # just after the last trick of the hand before

Curve = list[tuple[float, float]]  # places on the axis, each with the chance of winning there


class Timeline:
    """The steps that are worth showing to `seat`, and the place of each on the axis."""

    def __init__(self, record: Record, hands: Collection[int], seat: Seat) -> None:
        self.hands = sorted(hands)
        self.steps = [step for step in moments(record) if step.hand in hands and _worth_showing(step, seat)]
        self.places: list[float] = []
        for hand, run in groupby(self.steps, lambda step: step.hand):
            cards = [isinstance(step.action, PlayCard) for step in run]
            start, before = self.start_of(hand), cards.count(False)
            self.places += [start + _DEAL + (1 - _DEAL) * n / max(1, before - 1) for n in range(before)]
            self.places += [start + 1 + (n + 1) / len(SEATS) for n in range(cards.count(True))]
        self._keys = [(step.hand, step.number) for step in self.steps]

    @property
    def length(self) -> int:
        return HAND_LENGTH * len(self.hands)

    def start_of(self, hand: int) -> int:
        """Where a hand begins on the axis."""
        return HAND_LENGTH * self.hands.index(hand)

    def index(self, hand: int, action: int) -> int:
        """The step of an action, or the last one before it."""
        return bisect_right(self._keys, (hand, action)) - 1

    def nearest(self, place: float) -> int:
        """The step nearest to a place on the axis."""
        after = min(bisect_left(self.places, place), len(self.places) - 1)
        return min(after, max(0, after - 1), key=lambda index: abs(self.places[index] - place))

    def next_trick(self, index: int, direction: int) -> int:
        """The nearest step that way which ends the bidding or a trick, or else the last step that way."""
        end = len(self.steps) - 1 if direction > 0 else 0
        return next((n for n in range(index + direction, end, direction) if self.places[n] % 1 == 0), end)

    def curves(self, review: GameReview) -> list[Curve]:
        """The chance of winning, in one piece for each run of hands that have been judged."""
        curves: list[Curve] = []
        for hand in review.hands:
            start = self.start_of(hand.number)
            if not curves or curves[-1][-1][0] != start:
                curves.append([(start, hand.chance_before)])
            curves[-1] += [(start + 1 + point.trick, point.chance) for point in hand.chances]
        return curves


def chance_at(curves: list[Curve], place: float) -> float | None:
    """The height of the graph at a place, or None where it has yet to arrive."""
    for curve in curves:
        if curve[0][0] < place <= curve[-1][0]:
            after = bisect_left(curve, (place,))
            (start, before), (_, then) = curve[after - 1], curve[after]
            return before + (then - before) * (place - start)
    return None


def _worth_showing(step: Moment, seat: Seat) -> bool:
    action = step.action
    return not isinstance(action, Concede) and (not isinstance(action, Reveal) or action.seat is seat)
