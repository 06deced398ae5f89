"""The expert's advice for the seat on turn."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import NamedTuple

from game.bots.bot import never
from game.bots.expert import ExpertBot, bid_chances
from game.coach.reasons import reason_for
from game.engine import Action, Bid, View


class Hint(NamedTuple):
    """The action that the expert would take, with a reason for the player to read."""

    action: Action
    reason: str
    # When bidding with the cards seen: for each number near the hand's worth, the chance that the team then makes its
    # contract, and for nil the chance of taking no trick.
    chances: Mapping[Bid, float]


def hint(
    view: View,
    *,
    seed: int | None = None,
    playouts: int | None = None,
    seconds: float | None = None,
    cancelled: Callable[[], bool] = never,
) -> Hint:
    """Advice for the seat on turn.

    The budget is the expert's, and a bid spends it twice: on the choice, and on the chances.
    """
    action = ExpertBot(seed, playouts, seconds).act(view, cancelled)
    return Hint(action, reason_for(view, action), bid_chances(view, seed, playouts, seconds, cancelled))
