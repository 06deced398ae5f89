"""Par: what the expert scores in the player's seat, with the same cards and the same bots."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from game.coach.hands import hand_steps
from game.engine import HandResult, Record, Seat, Side, State, apply, view_for
from game.engine.trick import TRICKS_IN_A_HAND
from game.jobs import Progress
from game.profile.setup import Setup

_EVEN = 10  # one trick of a contract


class Points(NamedTuple):
    """What one hand gave the player's side and its rival: in solo, the rival that scored most."""

    ours: int
    theirs: int

    @staticmethod
    def of(result: HandResult, team: Side) -> Points:
        """A hand's points for `team`, and for the rival that scored most."""
        rivals = (score.total for side, score in result.teams.items() if side is not team)
        return Points(result.teams[team].total, max(rivals))

    @property
    def margin(self) -> int:
        return self.ours - self.theirs


class Par(NamedTuple):
    """One hand's points as the player scored them, and as the expert did in the same seat."""

    yours: Points
    expert: Points
    result: HandResult  # the expert's hand, with its bids and tricks

    @property
    def against_par(self) -> int:
        """The player's margin less the expert's."""
        return self.yours.margin - self.expert.margin

    @property
    def verdict(self) -> str:
        """One sentence on how the player compares with the expert."""
        if self.against_par > _EVEN:
            return f"You did {self.against_par} points better than the expert with these cards."
        if self.against_par < -_EVEN:
            return f"The expert did {-self.against_par} points better with these cards."
        if self.yours.margin < 0:
            return "It was the cards: the expert did about the same."
        return "The expert did about the same with these cards."


def hand_par(
    record: Record,
    hand: int,
    seat: Seat | None = None,
    *,
    playouts: int | None = None,
    progress: Progress | None = None,
) -> Par:
    """Par for a finished hand, from the score at which it was dealt. The same record always gives the same par."""
    steps, setup = hand_steps(record, hand), Setup.of(record)
    setup = replace(setup, seat=seat or setup.seat, seed=setup.seed or 0, playouts=playouts or setup.playouts)
    result = play_out(steps[0].after, setup, progress or Progress()).history[-1]
    team = record.rules.team(setup.seat)
    return Par(Points.of(steps[-1].after.history[-1], team), Points.of(result, team), result)


def play_out(state: State, setup: Setup, progress: Progress, part: int = 0, parts: int = 1) -> State:
    """Finish a hand with the expert in the player's seat, as one of several equal parts of the work."""
    while (turn := state.turn) is not None:
        bot = setup.bot("expert" if turn is setup.seat else setup.level(state.rules, turn))
        state, _ = apply(state, bot.act(view_for(state, turn), progress.cancelled))
        progress.report((part + len(state.tricks) / TRICKS_IN_A_HAND) / parts)
    return state
