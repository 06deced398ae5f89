"""The better line: a hand played on from the better choice, on the cards as they really lay."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from game.bots import make_bot
from game.coach.findings import Judgement
from game.coach.hands import hand_steps, margin
from game.engine import Action, HandResult, Record, State, apply, view_for
from game.engine.record import Moment
from game.engine.trick import TRICKS_IN_A_HAND
from game.jobs import Progress
from game.profile.setup import Setup
from game.text.numbers import counted

PLAYOUTS = 250  # for each of the expert's moves


class Line(NamedTuple):
    """The moves from the better choice to the end of the hand, each with the positions around it."""

    steps: tuple[Moment, ...]
    gain: int  # over the margin that the hand really had
    summary: str

    @property
    def actions(self) -> list[Action]:
        """The moves alone, the better choice first."""
        return [step.action for step in self.steps if isinstance(step.action, Action)]

    @property
    def result(self) -> HandResult:
        return self.steps[-1].after.history[-1]


def better_line(
    record: Record, judgement: Judgement, progress: Progress | None = None, playouts: int = PLAYOUTS
) -> Line:
    """Play the hand on from `judgement.better`: the expert for the player, and the others at their own levels.

    Each sees only its own cards. It is one playing, so it may gain more or less than the price, which is an average.
    """
    seat, progress = judgement.played.seat, progress or Progress()
    real, setup = hand_steps(record, judgement.hand), replace(Setup.of(record), seat=seat)
    state, steps, action = real[judgement.action].before, list[Moment](), judgement.better
    first = len(state.tricks)
    while True:
        after, events = apply(state, action)
        steps.append(Moment(judgement.hand, judgement.action + len(steps), action, state, after, events))
        state = after
        progress.report((len(state.tricks) - first) / (TRICKS_IN_A_HAND - first))
        if state.turn is None:
            break
        action = _next_action(state, setup, playouts, progress)
    rules = record.rules
    gain = margin(rules, state.history[-1], seat) - margin(rules, real[-1].after.history[-1], seat)
    return Line(tuple(steps), gain, _summary(gain, judgement.cost))


def _next_action(state: State, setup: Setup, playouts: int, progress: Progress) -> Action:
    assert state.turn is not None
    level = "expert" if state.turn is setup.seat else setup.level(state.rules, state.turn)
    return make_bot(level, 0, playouts=playouts).act(view_for(state, state.turn), progress.cancelled)


def _summary(gain: int, cost: int) -> str:
    outcome = f"{counted(abs(gain), 'point')} {'better' if gain > 0 else 'worse'} than" if gain else "level with"
    words = f"This line ends {outcome} the real hand."
    if cost and gain * 2 < cost:
        return f"{words} Over all the ways that the cards could have lain, the choice gains about {cost}."
    return words
