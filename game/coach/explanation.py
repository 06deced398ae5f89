"""Why one action is better than another, from a small search of the two."""

from __future__ import annotations

from collections.abc import Callable

from game.bots.bot import never, seat_on_turn
from game.coach.choices import Survey
from game.coach.reasons import reason_for
from game.coach.reasons.cards import Rival, card_rather_than
from game.coach.reasons.reason import Cause, Reason
from game.coach.reasons.speaker import Speaker
from game.engine import Action, PassCards, PlayCard, View
from game.text.names import SEAT_NAMES, Names

PLAYOUTS = 600


def explain(
    view: View,
    better: Action,
    other: Action,
    names: Names = SEAT_NAMES,
    *,
    seed: int = 0,
    playouts: int = PLAYOUTS,
    cancelled: Callable[[], bool] = never,
) -> Reason:
    """Why the seat on turn should take `better` rather than `other`. The same arguments give the same reason."""
    say = Speaker(view, seat_on_turn(view), names)
    better, other = (_in_order(view, action) for action in (better, other))
    contrast = Survey(view, [better, other], only=True).run(seed, playouts, cancelled).contrast(better, other)
    if isinstance(better, PlayCard) and isinstance(other, PlayCard):
        return card_rather_than(say, better.card, Rival(other.card, contrast))
    return say.reason(Cause.UNCLEAR, reason_for(view, better))


def _in_order(view: View, action: Action) -> Action:
    return PassCards(action.seat, view.rules.sort(action.cards)) if isinstance(action, PassCards) else action
