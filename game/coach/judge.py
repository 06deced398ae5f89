"""Judges one decision on what the seat could know: a mistake, a sound choice or a good play."""

from __future__ import annotations

from collections.abc import Callable
from math import hypot

from game.bots import make_bot
from game.bots.appraisal import Appraisal, appraise
from game.bots.expert.options.endings import SOLVED_TRICKS
from game.coach.bid_confirmation import confirmed
from game.coach.comparison import LEAST_COST, SURE, as_good_as, better_rival
from game.coach.explanation import explain
from game.coach.findings import Grade, Judgement
from game.coach.reasons.reason import PLAYOUT_ERROR, Cause, Reason
from game.engine import Action, PlayCard, View
from game.jobs import Cancelled
from game.text.names import Names

LEAST_GAIN = 8  # points; a smaller one is not worth praise


def judge(
    view: View, played: Action, names: Names, seed: int, playouts: int, cancelled: Callable[[], bool]
) -> Judgement:
    """Judge what the seat on turn did. A view does not know the action's number, so that is left at 0."""
    trick = len(view.tricks) + 1 if isinstance(played, PlayCard) else 0
    sound = Judgement(view.hand_number, 0, trick, played)
    appraisal = appraise(view, seed, playouts, cancelled, including=played)
    if cancelled():
        raise Cancelled
    if found := better_rival(view, played, _rivals(appraisal, played), seed + 1, playouts, cancelled):
        grade, worse, least = Grade.MISTAKE, played, 0
    elif tempting := _tempting(view, appraisal, played):
        found = better_rival(view, tempting, [played], seed + 1, playouts // 2, cancelled)
        grade, worse, least = Grade.GOOD, tempting, LEAST_GAIN
    if found is None:
        return sound
    better, gap = found[0], confirmed(view, found[0], worse, found[1], seed + 2, playouts, cancelled)
    if gap is None or gap.points < least:
        return sound
    reason = _reason(view, better, worse, names, seed + 3, playouts, cancelled)
    if reason is None or _may_be_playout_error(view, reason, gap.points):
        return sound
    answers = as_good_as(view, better, _near(appraisal, better, worse), seed + 5, playouts, cancelled)
    return sound._replace(
        grade=grade,
        other=better if grade is Grade.MISTAKE else worse,
        points=round(gap.points),
        win_chance=round(gap.win_chance, 4),
        reason=reason.text,
        answers=tuple(answers),
    )


def _reason(
    view: View, better: Action, worse: Action, names: Names, seed: int, playouts: int, cancelled: Callable[[], bool]
) -> Reason | None:
    """Why the better choice, or None if other layouts twice show no difference: a price must not stand beside that."""
    for attempt, budget in enumerate((playouts // 2, playouts)):
        reason = explain(
            view, better, worse, names, seed=seed + attempt, playouts=budget, for_points=True, cancelled=cancelled
        )
        if cancelled():
            raise Cancelled
        if reason.cause not in (Cause.EQUAL, Cause.CLOSE):
            return reason
    return None


def _may_be_playout_error(view: View, reason: Reason, points: float) -> bool:
    """Whether a small gap between two cards has only figures to show for it, before the ending is solved."""
    return reason.bare and points < PLAYOUT_ERROR and bool(view.legal_cards) and len(view.hand or ()) > SOLVED_TRICKS


def _rivals(appraisal: Appraisal, played: Action) -> list[Action]:
    """The choices that the search has not ruled out, since it stops once it has a favourite."""
    errors, cost = {each.action: each.error for each in appraisal.candidates}, appraisal.cost(played)
    return [
        action
        for action, error in errors.items()
        if cost - appraisal.cost(action) + SURE * hypot(error, errors[played]) >= LEAST_COST
    ]


def _tempting(view: View, appraisal: Appraisal, played: Action) -> Action | None:
    """What a club player, or else a beginner, would have done, if that looks far worse than a best choice played."""
    if appraisal.cost(played) >= LEAST_COST:
        return None
    for level in ("standard", "beginner"):
        action = make_bot(level).act(view)
        if appraisal.of(action) and appraisal.cost(action) - appraisal.cost(played) >= LEAST_GAIN:
            return action
    return None


def _near(appraisal: Appraisal, better: Action, worse: Action) -> list[Action]:
    """The choices that the first look put nearer to the better one than to the worse, and not far from it."""
    best, worst = appraisal.cost(better), appraisal.cost(worse)
    limit = min((best + worst) / 2, best + 3 * LEAST_COST)
    costs = ((each.action, appraisal.cost(each.action)) for each in appraisal.candidates)
    return [action for action, cost in costs if cost <= limit and cost != worst]
