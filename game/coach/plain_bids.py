"""Chooses, among the bids or passes that a search finds nearly as good as its own, the one that a player can follow."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from game.coach.choices import Survey
from game.coach.explanation import explain_best
from game.coach.reasons.bid_score import fears_bags, is_enough, is_safely_enough
from game.coach.reasons.bids import counted_bid
from game.coach.reasons.nil_bids import worst_cards
from game.coach.reasons.passes import awkwardness, is_orderly
from game.coach.reasons.reason import MUCH_BETTER, Cause, Contrast
from game.coach.reasons.speaker import Speaker
from game.engine import NIL, Action, Bid, PassCards, PlaceBid, View
from game.text.names import SEAT_NAMES

UNEXPLAINED_LOSS = 12.0  # points; the playouts' bidders ignore each other, so a lead with no cause must be wide
OFF_COUNT_LOSS = 30.0  # points; the same for a bid that is off the count, where the playouts err most


def _loses_little(survey: Survey, best: Action, other: Action, limit: float) -> bool:
    return not survey.contrast(best, other).exceeds(limit)


def plainest_bid(survey: Survey, best: PlaceBid, chances: Mapping[Bid, float]) -> PlaceBid:
    """The bid nearest the hand's count of tricks that gives up little, or somewhat more if `best` has no reason."""
    count = counted_bid(Speaker(survey.view, survey.seat, SEAT_NAMES))
    bids = [each for choice in survey.choices(best) if isinstance(each := choice.actions[0], PlaceBid) and each.bid]

    def distance(action: PlaceBid) -> int:
        return int(abs(action.bid - count)) if isinstance(action.bid, int) else 0

    def is_explained(action: PlaceBid) -> bool:
        return explain_best(survey, action, SEAT_NAMES, chances).cause is not Cause.UNCLEAR

    numbers = [each for each in bids if isinstance(each.bid, int)]
    # A person may well take 0 for nil, so it is never advised without a reason; nor is a nil that is not ahead.
    idle_zero = best.bid == 0 and not is_explained(best)
    if numbers and (idle_zero or (best.bid == NIL and survey.contrast(best, numbers[0]).points < 0)):
        best = numbers[0]
    near = (each for each in numbers if best.bid != NIL and _loses_little(survey, best, each, MUCH_BETTER))
    advised = min(near, key=distance, default=best)
    tolerable = [each for each in (advised, *bids) if _loses_little(survey, best, each, UNEXPLAINED_LOSS)]
    nearer = (each for each in numbers if distance(each) <= distance(best) and best.bid != NIL)
    tolerable += [each for each in nearer if _own_gap(survey.contrast(best, each)) < OFF_COUNT_LOSS]
    return _no_more_than_enough(survey, best, next(filter(is_explained, tolerable), advised), numbers)


def _no_more_than_enough(survey: Survey, best: PlaceBid, action: PlaceBid, numbers: Sequence[PlaceBid]) -> PlaceBid:
    """A lower bid than `action` that wins the game too, if neither bags nor the gap to `best` speak against it."""
    bid, say = action.bid, Speaker(survey.view, survey.seat, SEAT_NAMES)
    if not isinstance(bid, int) or (lower := PlaceBid(action.seat, bid - 1)) not in numbers:
        return action
    spare = counted_bid(say) - bid + 3
    if (
        bid > 1
        and not fears_bags(say, spare)
        and (is_safely_enough(say, bid - 1) or is_enough(say, bid - 1))
        and _loses_little(survey, best, lower, UNEXPLAINED_LOSS)
    ):
        return _no_more_than_enough(survey, best, lower, numbers)
    return action


def usual_passes(view: View) -> list[PassCards]:
    """The pass that a nil bidder would choose by eye, for a survey to include. Any other turn has none."""
    if not view.exchange or view.exchange.blind is not view.seat:
        return []
    seat = view.exchange.blind
    return [PassCards(seat, view.rules.sort(worst_cards(Speaker(view, seat, SEAT_NAMES), view.pass_count)))]


def plainest_pass(survey: Survey, best: PassCards) -> PassCards:
    """The pass that a player would choose by eye, among those that the search cannot show to be worse."""
    say = Speaker(survey.view, survey.seat, SEAT_NAMES)
    ranked = (choice.actions[0] for choice in sorted(survey.choices(best), key=lambda choice: choice.behind))
    passes = [each for each in ranked if isinstance(each, PassCards) and is_orderly(say, each.cards)] or [best]
    near = (each for each in passes if _loses_little(survey, passes[0], each, UNEXPLAINED_LOSS))
    return min(near, key=lambda action: awkwardness(say, action.cards))


def _own_gap(contrast: Contrast) -> float:
    """The gap between two numbers, less any from setting a rival: the same play sets it after either."""
    return contrast.points - sum(max(each.points, 0) for each in contrast.differences if each.cause is Cause.SET)
