"""Why one action is better than another, from what a search of the two finds to differ."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence

from game.bots.bot import never
from game.coach.choices import Survey
from game.coach.reasons.bid_score import is_routine
from game.coach.reasons.bids import bid_rather_than, counted_bid, only_bid, why_not_bid
from game.coach.reasons.blind import blind_rather_than
from game.coach.reasons.cards import Rival, best_card, card_rather_than
from game.coach.reasons.nil_bids import is_nil_hopeless
from game.coach.reasons.passes import pass_rather_than, why_not_pass
from game.coach.reasons.reason import Cause, Reason
from game.coach.reasons.speaker import Speaker
from game.engine import NIL, Action, Bid, PassCards, PlaceBid, PlayCard, Reveal, View
from game.text.names import SEAT_NAMES, Names

PLAYOUTS = 600
VERY_SAFE = 0.975  # the chance of a bid at which nobody would ask about a lower one


def explain(
    view: View,
    better: Action,
    other: Action,
    names: Names = SEAT_NAMES,
    *,
    seed: int = 0,
    playouts: int = PLAYOUTS,
    for_points: bool = False,
    cancelled: Callable[[], bool] = never,
) -> Reason:
    """Why the seat on turn should take `better` rather than `other`. The same arguments give the same reason.

    With `for_points` it looks for a difference in points alone, and not in the chance of winning the game.
    """
    better, other = (_in_order(view, action) for action in (better, other))
    survey = Survey(view, [better, other], only=True, for_points=for_points).run(seed, playouts, cancelled)
    return _rather_than(survey, better, other, names, {}, hedge=False)


def explain_best(survey: Survey, best: Action, names: Names, chances: Mapping[Bid, float]) -> Reason:
    """Why `best` and not the next best choice of a survey. A bid's reason quotes `chances`, where they have it."""
    say = Speaker(survey.view, survey.seat, names, survey.forecast)
    others = [choice.actions[0] for choice in survey.choices(best)[1:]]
    if isinstance(best, PlayCard):
        rivals = [Rival(each.card, survey.contrast(best, each)) for each in others if isinstance(each, PlayCard)]
        return best_card(say, best.card, rivals)
    # A bid of 0 is nobody's second thought.
    if others := sorted(others, key=lambda each: each == PlaceBid(survey.seat, 0)):
        return _rather_than(survey, best, _natural_rival(say, best, others, chances), names, chances, hedge=True)
    if isinstance(best, PlaceBid):
        return only_bid(say, best.bid)
    return say.reason(Cause.RULES, "look at your cards: no blind bid is open to you now")


def _natural_rival(say: Speaker, best: Action, others: Sequence[Action], chances: Mapping[Bid, float]) -> Action:
    """The choice that a player would ask about: the next number toward the count, a tempting nil, or the next best."""
    if not isinstance(best, PlaceBid) or say.view.hand is None:
        return others[0]
    count, nil = counted_bid(say), PlaceBid(say.seat, NIL)
    numbers = {each.bid: each for each in others if isinstance(each, PlaceBid) and isinstance(each.bid, int)}
    if not isinstance(best.bid, int):
        nearest = min(numbers, key=lambda bid: (not bid, abs(bid - count), bid), default=None)
        return others[0] if nearest is None else numbers[nearest]
    gap, lowest = count - best.bid, min(bid for bid in say.view.legal_bids if isinstance(bid, int))
    # The lowest bid is set against nil, unless the next number is the greater temptation.
    higher = numbers.get(best.bid + 1)
    tempts = nil in others and (not higher or others.index(nil) < others.index(higher) or gap <= 0)
    forced = say.rules.bid_style == "suicide" and best.bid == lowest and gap <= -1
    if nil in others and (not best.bid or not numbers or forced):
        return nil
    if tempts and best.bid == max(lowest, 1) and gap < 1 and not (higher and is_nil_hopeless(say)):
        return nil
    if gap and (toward := best.bid + (1 if gap > 0 else -1)) in numbers and toward:
        return numbers[toward]
    # Where points do not decide, all that can be said against a lower bid is its points.
    steps = (1, -1) if is_routine(say, best.bid) and chances.get(best.bid, 0) < VERY_SAFE else (1,)
    adjacent = (each for bid, each in numbers.items() if bid - best.bid in steps)
    return nil if others[0] == nil and best.bid <= 2 else next(adjacent, others[0])


def explain_choice(survey: Survey, best: Action, other: Action, names: Names, chances: Mapping[Bid, float]) -> Reason:
    """How another choice of a survey compares with `best`."""
    if isinstance(best, PlaceBid) and isinstance(other, PlaceBid) and survey.view.hand is not None:
        say = Speaker(survey.view, survey.seat, names)
        shown = {each.bid: chances.get(each.bid, survey.made(each)) for each in (best, other)}
        return why_not_bid(say, best.bid, other.bid, survey.contrast(best, other), {**chances, **shown})
    if isinstance(best, PassCards) and isinstance(other, PassCards):
        say = Speaker(survey.view, survey.seat, names)
        return why_not_pass(say, best.cards, other.cards, survey.contrast(best, other))
    return _rather_than(survey, best, other, names, chances, hedge=True)


def _rather_than(
    survey: Survey, better: Action, other: Action, names: Names, chances: Mapping[Bid, float], *, hedge: bool
) -> Reason:
    """With `hedge` it says when the two are close. Without, the caller knows better than this small search."""
    say, contrast = Speaker(survey.view, survey.seat, names, survey.forecast), survey.contrast(better, other)
    contrast = contrast if hedge else contrast._replace(clear=True)
    match better, other:
        case PlayCard(), PlayCard():
            return card_rather_than(say, better.card, Rival(other.card, contrast))
        case PassCards(), PassCards():
            return pass_rather_than(say, better.cards, other.cards, contrast)
        case PlaceBid(), PlaceBid() if survey.view.hand is not None:
            if better.bid not in chances or other.bid not in chances:
                chances = {each.bid: survey.made(each) for each in (better, other)}
            return bid_rather_than(say, better.bid, other.bid, contrast, chances)
    return blind_rather_than(say, better, other, survey.made(other if isinstance(better, Reveal) else better))


def _in_order(view: View, action: Action) -> Action:
    return PassCards(action.seat, view.rules.sort(action.cards)) if isinstance(action, PassCards) else action
