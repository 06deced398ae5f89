"""The daily deal's par: what the expert scores in the player's seat, with the same cards and the same bots."""

from __future__ import annotations

from typing import NamedTuple

from game.engine import HandResult, Side, State, apply, view_for
from game.engine.trick import TRICKS_IN_A_HAND
from game.jobs import Progress
from game.profile.setup import Setup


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


def play_out(state: State, setup: Setup, progress: Progress) -> State:
    """Finish a hand with the expert in the player's seat."""
    while (turn := state.turn) is not None:
        bot = setup.bot("expert" if turn is setup.seat else setup.level(state.rules, turn))
        state, _ = apply(state, bot.act(view_for(state, turn), progress.cancelled))
        progress.report(len(state.tricks) / TRICKS_IN_A_HAND)
    return state
