"""How the rules, the other bids and the cards move a bid from the count of its tricks."""

from __future__ import annotations

from game.bots.bot import partner_bid
from game.bots.sets import set_price, sets_left
from game.bots.standard.memory import SPADES
from game.coach.reasons.bid_score import USUAL_BID, fears_bags, lead, one_more_adds
from game.coach.reasons.count_doubts import LONG_SUIT, NEARLY_SURE, doubts, extras, shaky_tricks, weakness
from game.coach.reasons.counting import Count, Kind
from game.coach.reasons.reason import Claim
from game.coach.reasons.speaker import Speaker
from game.engine import is_nil
from game.engine.bidding import cards_to_pass
from game.engine.trick import TRICKS_IN_A_HAND
from game.text.numbers import counted

STRONG_BID = 6
WIDE_LEAD = 100  # points


def carried(say: Speaker) -> int:
    """The part of the seat's number that is the partner's own, where the second bid is the whole contract."""
    partner = partner_bid(say.view, say.seat)
    return partner if say.rules.bidding == "team_total" and isinstance(partner, int) else 0


def bags_cost(say: Speaker) -> bool:
    """Whether the rules put any price on a bag."""
    return say.rules.bag_points < 0 or bool(say.rules.bag_limit and say.rules.bag_penalty)


def lowest_bid(say: Speaker) -> int:
    """The lowest number that the seat may bid."""
    lowest = min(each for each in say.view.legal_bids if isinstance(each, int))
    say.note(Claim.LOWEST_BID, say.seat, lowest)
    return lowest


def _claimed(say: Speaker) -> int:
    """The tricks that the contracts so far come to."""
    claimed = sum(goal or 0 for goal in say.view.contracts.values())
    say.note(Claim.TABLE_BID, None, claimed)
    return claimed


def _slack(say: Speaker, tricks: float) -> float | None:
    """The tricks left unclaimed by a bid of `tricks`, the bids so far and a usual one to come, if enough are in."""
    view = say.view
    if view.blind_calls or len(view.bids) < 2 or any(map(is_nil, view.bids.values())):
        return None
    return TRICKS_IN_A_HAND - _claimed(say) - USUAL_BID * (3 - len(view.bids)) - tricks


def why_more(say: Speaker, bid: int, count: Count, *, risky: bool) -> str | None:
    """Why a bid is over the count, as far as the position shows it. `risky` is whether one less is much safer."""
    view, rules, partner, share = say.view, say.rules, say.partner, bid - carried(say)
    stretch = share - count.tricks
    covering = partner if partner and is_nil(view.bids.get(partner)) else None
    passed = cards_to_pass(rules, view.bids[covering]) if covering else 0
    gift = f"{say.nil(covering)} will pass you {counted(passed, 'high card')}" if covering and passed else ""
    if rules.bid_style == "suicide" and 1 <= stretch <= 3.5 + passed and bid <= 7 + bool(passed):
        say.rule("bid_style")
        least = ", the least allowed" * (bid == lowest_bid(say))
        two_nils = "with a nil on each side, two players share nearly all 13 tricks"
        return f"bid {bid}{least}: {two_nils}{f', and {gift}' * bool(gift)}"
    if bid == lowest_bid(say) and share:
        if rules.min_team_bid and rules.bid_style == "free":
            return f"your side must bid at least {say.rule('min_team_bid')}, so you can go no lower than {bid}"
        return f"the rules allow you no number under {bid}"
    if gift and stretch <= passed + 1:
        return f"bid {bid}, as {gift}"
    if stretch > 1.5 + bool(covering):
        return None
    if bid == 1 and not rules.min_team_bid:
        return "1 is the lowest bid that scores"
    if covering:
        return f"bid {bid}, as covering {say.nil(covering)} brings you extra tricks"
    if ducking := next((seat for seat, made in view.bids.items() if is_nil(made)), None):
        return f"bid {bid}, as {say.nil(ducking)} will duck tricks that you can pick up" if stretch <= 1 else None
    slack = _slack(say, share) or 0
    light = USUAL_BID * len(view.bids) - _claimed(say) if slack else 0
    if (light > (len(view.bids) < 3) and slack >= 2 + (stretch >= 1)) or (light > 1 and slack >= 1 and not risky):
        return f"bid {bid}, as only {_claimed(say)} of the 13 tricks are claimed so far"
    if stretch <= 1 and fears_bags(say) and slack >= 0:
        return f"bid {bid}, as you have {say.bags(say.team)} bags and cannot afford spare tricks"
    if set_price(rules) < 1:
        say.rule("set_penalty")
        return f"bid {bid}, as a set costs little under these rules"
    if stretch < 1 and (extra := extras(say, count)):
        return f"round up to {bid}, as {extra}"
    if stretch < 1 and lead(say) <= -WIDE_LEAD:
        return f"round up to {bid}, as you are {-lead(say)} behind and need the points"
    if risky or stretch >= 1:
        return None
    return f"round up to {bid}, as the 10 points more are worth the small extra risk"


def why_fewer(say: Speaker, bid: int, count: Count, *, risky: bool) -> str | None:
    """Why a bid is under the count, as far as the position shows it. `risky` is whether one more fails much oftener."""
    view, partner, share = say.view, say.partner, bid - carried(say)
    short, slack, last = count.tricks - share, _slack(say, count.tricks), len(view.bids) == 3
    only = f"bid only {bid}" + (f", even with {say.bags(say.team)} bags" if fears_bags(say) else "")
    # The further under the count, the less room the other bids must leave.
    room = (0 if short < 1 or (short == 1 and risky) else min(1 - short, -0.5)) if last else -1.5
    if short <= 1.5 and sets_left(view, say.team) == 1 and (risky or short < 1):
        say.note(Claim.LAST_SET, say.team)
        return f"{only}, as one more set loses you the game"
    theirs = view.bids.get(partner) if partner else None
    if partner and isinstance(theirs, int) and theirs and 0 < share < say.sure_trumps():
        say.note(Claim.BID, partner, theirs)
        return f"{only}, and keep a sure trick as cover for {say.who(partner)}’s {theirs}"
    if short > 2 or (short >= 1 and fears_bags(say)):
        return None
    # Long trumps take their tricks whatever the others bid.
    crowded = (last and short <= 1.5) or say.length(SPADES) < LONG_SUIT
    full = slack is not None and slack + short < 1 + (_claimed(say) > 10)  # so that one more would not fit
    if crowded and full and slack is not None and slack <= room and _claimed(say) > USUAL_BID * len(view.bids):
        rest = "" if last else f", with {say.who(say.seat.left)} still to bid"
        return f"{only}, as {_claimed(say)} of the 13 tricks are claimed already{rest}"
    if last and not view.blind_calls and _claimed(say) + share == TRICKS_IN_A_HAND:
        return f"{only}, as {_claimed(say)} tricks are claimed already, and one more would make 14"
    if lead(say) >= WIDE_LEAD and 1 <= short <= 1.5 and risky:
        return f"{only}: with a lead of {lead(say)}, safety is worth more than extra points"
    if short > 1.5:
        return None
    if not bags_cost(say):
        return f"{only}, as a set is costly and bags are no threat"
    if share <= 0 or (short >= 1 and not risky):
        return None
    if (
        partner
        and is_nil(theirs)
        and short <= 1
        and not cards_to_pass(say.rules, theirs)
        and sum(map(is_nil, view.bids.values())) == 1
    ):
        return f"{only}, as covering {say.nil(partner)} may waste some of your winners"
    doubt = doubts(say, count, short)
    honours = (each for holding in count.holdings for each in holding.sources if each.kind is Kind.HIGH_CARD)
    beatable = any(say.memory.above(each.card) and each.chance < NEARLY_SURE for each in honours)
    for seat, made in view.bids.items():
        if (
            seat is not partner
            and isinstance(made, int)
            and made >= STRONG_BID
            and (beatable or (not doubt and made > STRONG_BID))
            and say.rules.bidding != "team_total"
            and not view.blind_calls
        ):
            say.note(Claim.BID, seat, made)
            doubt = f"{say.who(seat)}’s {made} shows strong cards against you"
    if not doubt and risky:
        doubt = weakness(say, count, short) or shaky_tricks(say, count, short)
    if not doubt and risky and short < 1 and not fears_bags(say):
        doubt = f"a doubtful trick adds only {one_more_adds(say, bid)}, and missing it could cost the whole contract"
    return doubt and f"{f'round down to {bid}' if short < 1 and not fears_bags(say) else only}, as {doubt}"
