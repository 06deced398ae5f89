"""The expert's advice for the seat on turn: its choice, the reason, and how every other choice compares."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from math import inf
from typing import NamedTuple

from game.bots.bot import never
from game.bots.expert import ExpertBot, bid_chances
from game.coach.choices import Choice, Survey
from game.coach.explanation import explain_best, explain_choice
from game.coach.plain_bids import plainest_bid, plainest_pass, usual_passes
from game.coach.plain_cards import is_as_safe, plainest_card
from game.coach.reasons.reason import MUCH_BETTER, Cause, Reason
from game.engine import NIL, Action, Bid, PassCards, PlaceBid, PlayCard, Seat, View
from game.text.names import SEAT_NAMES, Names

PLAYOUTS = 1500
SURVEY_SHARE = 2  # the survey's playouts, for each of the expert's


class Compared(NamedTuple):
    """One action beside the advised one."""

    action: Action
    choice: Choice  # which it shares with any cards that are equal to it
    reason: Reason  # why the advised action and not this; for the advised action, the hint's own


class Hint(NamedTuple):
    """The advised action, with a reason for the player to read."""

    action: Action
    reason: Reason
    # When bidding with the cards seen: for each number near the hand's worth, the chance that the team then makes its
    # contract, and for nil the chance of taking no trick.
    chances: Mapping[Bid, float]
    choices: tuple[Compared, ...]  # the advised one first; every legal card, or the likelier bids or passes


def hint(
    view: View,
    names: Names = SEAT_NAMES,
    *,
    seed: int = 0,
    playouts: int = PLAYOUTS,
    levels: Mapping[Seat, str] | None = None,
    cancelled: Callable[[], bool] = never,
) -> Hint:
    """Advice for the seat on turn, given the `levels` of the bots in the other seats.

    The budget is a count and never a time, so the same position always gets the same advice.
    """
    action = ExpertBot(seed, playouts).act(view, cancelled)
    chances = bid_chances(view, seed, playouts, None, cancelled, levels=levels)
    # Fresh layouts, since those on which the expert chose flatter its choice.
    survey = Survey(view, [action, *usual_passes(view), *(PlaceBid(action.seat, bid) for bid in chances)])
    survey.run(seed + 1, SURVEY_SHARE * playouts, cancelled)
    action = _second_look(survey, action)
    if isinstance(action, PlayCard):
        action = plainest_card(survey, action)
    elif isinstance(action, PlaceBid) and view.hand is not None:
        action = plainest_bid(survey, action, chances)
    elif isinstance(action, PassCards):
        action = plainest_pass(survey, action)
    reason = explain_best(survey, action, names, chances)
    compared = (
        Compared(
            each,
            _with_chance(survey, choice, chances),
            reason if each == action else explain_choice(survey, action, each, names, chances),
        )
        for choice in sorted(survey.choices(action), key=lambda choice: -inf if choice.close else choice.cost)
        for each in choice.actions
    )
    return Hint(action, reason, chances, tuple(compared))


def _with_chance(survey: Survey, choice: Choice, chances: Mapping[Bid, float]) -> Choice:
    """A bid's choice with the chance that its button shows, so that the two never disagree."""
    action = choice.actions[0]
    if not isinstance(action, PlaceBid) or action.bid not in chances:
        return choice
    key = (Cause.NIL, survey.seat) if action.bid == NIL else (Cause.CONTRACT, survey.view.rules.team(survey.seat))
    return choice._replace(measures={**choice.measures, key: chances[action.bid]})


def _second_look(survey: Survey, action: Action) -> Action:
    """The expert's choice, unless the survey, which is the larger search, shows another to be much better."""
    leader = min(survey.choices(action), key=lambda choice: choice.behind).actions[0]
    contrast = survey.contrast(leader, action)
    if survey.view.hand is None:
        return leader  # with no cards to reason from, the deals tried are the whole reason
    if not isinstance(action, PlayCard):
        return leader if contrast.clear and contrast.points > MUCH_BETTER else action
    return leader if (contrast.clear or contrast.points > MUCH_BETTER) and is_as_safe(contrast) else action
