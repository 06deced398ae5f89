"""The finished hands of a record: the only ones that may be seen face up. Hands and actions count from 1."""

from __future__ import annotations

from dataclasses import replace
from itertools import takewhile

from game.engine import Record, SpadesError, replay
from game.engine.record import Moment, moments
from game.profile.setup import Setup


class HandNotFinished(SpadesError):
    """Raised for a look at a hand whose cards are still hidden."""


def finished_hands(record: Record) -> range:
    """The numbers of the hands that have been scored."""
    return range(1, len(replay(record).history) + 1)


def hand_steps(record: Record, hand: int) -> list[Moment]:
    """A finished hand's steps: the deal at index 0, then action N at index N, each with the positions around it."""
    steps: list[Moment] = []
    for step in takewhile(lambda step: step.hand <= hand, moments(record)):
        if step.hand == hand:
            steps.append(step)
            if len(step.after.history) == hand:
                return steps
    raise HandNotFinished(f"hand {hand} is not finished, and only a finished hand can be reviewed")


def try_again(record: Record, hand: int, action: int) -> Record:
    """A practice game that stands just before an action. A profile never saves it."""
    if not 1 <= action < len(hand_steps(record, hand)):
        raise SpadesError(f"hand {hand} has no action {action}")
    played = record.hands[hand - 1]
    cut = replace(record, hands=(*record.hands[: hand - 1], replace(played, actions=played.actions[: action - 1])))
    # With the seed, playing on would deal the real game's later hands.
    return replace(Setup.of(record), practice=True, seed=None, playouts=None, daily=None, par=()).onto(cut)
