"""The few moments that mattered most in a reviewed game."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from game.coach.findings import ChancePoint, GameReview, Judgement
from game.coach.hands import hand_steps, names_in
from game.engine import Record, Seat
from game.engine.events import NilBroken
from game.engine.record import Moment
from game.text.names import Names

MOMENTS = 3
POINTS_A_WIN = 2000  # so that points still rank the decisions of a game that was as good as over
LEAST_SWING = 0.1


class KeyMoment(NamedTuple):
    """A mistake, a good play, or a turn of the game that was not the player's doing."""

    hand: int
    action: int
    trick: int  # 0 for the bidding and the passing
    title: str
    text: str
    judgement: Judgement | None  # None for a turn of the game


def key_moments(review: GameReview, record: Record, names: Names | None = None) -> list[KeyMoment]:
    """Up to three, in the order of play: the costliest mistake, the best play, then whatever moved the game most.

    The graph's largest swings fill the places that decisions leave.
    """
    graded = sorted(review.mistakes + review.good_plays, key=_weight, reverse=True)
    chosen = list(dict.fromkeys([*review.mistakes[:1], *review.good_plays[:1], *graded]))[:MOMENTS]
    found = [KeyMoment(each.hand, each.action, each.trick, each.label, each.reason, each) for each in chosen]
    taken = {(each.hand, each.trick) for each in found}
    swings = sorted(_swings(review), key=lambda swing: -abs(swing[1].chance - swing[0]))
    for before, point in swings:
        if len(found) < MOMENTS and (point.hand, point.trick) not in taken:
            step = hand_steps(record, point.hand)[point.action]
            text = _swing_words(step, point, before, review.seat, names or names_in(record))
            found.append(KeyMoment(point.hand, point.action, point.trick, "Turning point", text, None))
    return sorted(found, key=lambda moment: (moment.hand, moment.action))


def _weight(judgement: Judgement) -> float:
    return judgement.win_chance + judgement.points / POINTS_A_WIN


def _swings(review: GameReview) -> Iterator[tuple[float, ChancePoint]]:
    """Each point of the graph that lies far from the one before, with that one's chance."""
    for hand in review.hands:
        chances = pairwise([hand.chance_before, *(point.chance for point in hand.chances)])
        for point, (before, after) in zip(hand.chances, chances, strict=True):
            if abs(after - before) >= LEAST_SWING:
                yield before, point


def _swing_words(step: Moment, point: ChancePoint, before: float, seat: Seat, names: Names) -> str:
    change = f"{'rose' if point.chance > before else 'fell'} from {before:.0%} to {point.chance:.0%}"
    if not point.trick:
        cause = "With the deal and the bids" if step.after.bids else "With the deal"
    else:
        winner = step.after.tricks[-1].winner
        cause = f"When {'you' if winner is seat else names[winner]} took trick {point.trick}"
        if any(isinstance(event, NilBroken) for event in step.events):
            cause += " and lost the nil"
    return f"{cause}, your chance of winning the game {change}."
