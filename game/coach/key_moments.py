"""The few moments that mattered most in a reviewed game."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from game.coach.findings import ChancePoint, GameReview, Judgement
from game.coach.hands import hand_steps, names_in
from game.engine import Record, Seat
from game.engine.events import NilBroken
from game.engine.record import Moment
from game.text.names import Names
from game.text.numbers import percent

MOMENTS = 3
POINTS_A_WIN = 2000  # so that points still rank the decisions of a game that was as good as over
LEAST_SWING = 0.1
SWING_SHARE = 0.25  # luck teaches less than a decision, so it must move the game this much further to rank with one


class Swing(NamedTuple):
    """A point of the graph, with the chance at the point before."""

    before: float
    point: ChancePoint


class KeyMoment(NamedTuple):
    """A mistake, a good play, or a turn of the game that was not the player's doing."""

    hand: int
    action: int
    trick: int  # 0 for the bidding and the passing
    title: str
    text: str
    judgement: Judgement | None  # None for a turn of the game


def key_moments(review: GameReview, record: Record, names: Names | None = None) -> list[KeyMoment]:
    """Up to three, in the order of play: the costliest mistake, the best play, and what else moved the game most."""
    weighed: list[tuple[float, Judgement | Swing]] = [
        *((each.win_chance + each.points / POINTS_A_WIN, each) for each in review.mistakes + review.good_plays),
        *((SWING_SHARE * abs(swing.point.chance - swing.before), swing) for swing in _swings(review)),
    ]
    ranked = (each for _, each in sorted(weighed, key=lambda pair: -pair[0]))
    found: list[KeyMoment] = []
    for each in dict.fromkeys([*review.mistakes[:1], *review.good_plays[:1], *ranked]):
        if len(found) == MOMENTS:
            break
        if isinstance(each, Judgement):
            found.append(KeyMoment(each.hand, each.action, each.trick, each.label, each.reason, each))
            continue
        hand, trick, action, _ = each.point
        text = _swing_words(hand_steps(record, hand)[action], each, review.seat, names or names_in(record))
        found.append(KeyMoment(hand, action, trick, "Turning point", text, None))
    return sorted(found, key=lambda moment: (moment.hand, moment.action))


def _swings(review: GameReview) -> Iterator[Swing]:
    """Each point of the graph that lies far from the one before, in a trick that has no marked decision."""
    for hand in review.hands:
        marked = {each.trick for each in hand.mistakes + hand.good_plays}
        befores = [hand.chance_before, *(point.chance for point in hand.chances)]
        for before, point in zip(befores, hand.chances, strict=False):
            if abs(point.chance - before) >= LEAST_SWING and point.trick not in marked:
                yield Swing(before, point)


def _swing_words(step: Moment, swing: Swing, seat: Seat, names: Names) -> str:
    before, point = swing
    change = f"{'rose' if point.chance > before else 'fell'} from {percent(before)} to {percent(point.chance)}"
    if not point.trick:
        cause = "With the deal and the bids" if step.after.bids else "With the deal"
    else:
        winner = step.after.tricks[-1].winner
        cause = f"When {'you' if winner is seat else names[winner]} took trick {point.trick}"
        if any(isinstance(event, NilBroken) for event in step.events):
            cause += " and lost the nil"
    return f"{cause}, your chance of winning the game {change}."
