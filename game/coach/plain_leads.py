"""Among leads that do as well as each other, prefers the one that a player would think of first."""

from __future__ import annotations

from collections.abc import Sequence

from game.coach.choices import Survey
from game.coach.reasons.speaker import Speaker
from game.coach.reasons.usual_leads import how_usual, lead_aim, usual_equal
from game.engine import PlayCard
from game.text.names import SEAT_NAMES


def usual_leads_first(survey: Survey, action: PlayCard, plays: Sequence[PlayCard]) -> list[PlayCard]:
    """Those of `plays` that are as good as `action`, the most usual first, and then the rest."""
    say = Speaker(survey.view, survey.seat, SEAT_NAMES, survey.forecast)
    choices = survey.choices(action)
    worse = next((choice for choice in choices if not choice.close), choices[-1])
    aim = lead_aim(say, action.card, survey.contrast(action, worse.actions[0]))
    close = [each for choice in choices if choice.close for each in choice.actions]
    plays = sorted(plays, key=lambda each: (0, -how_usual(say, aim, each.card)) if each in close else (1, 0))
    return [PlayCard(action.seat, usual_equal(say, aim, each.card)) for each in plays]
