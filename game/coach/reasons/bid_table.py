"""How the rules and the other bids move a bid from the count of its tricks."""

from __future__ import annotations

from game.bots.bot import partner_bid
from game.bots.sets import set_price, sets_left
from game.coach.reasons.bid_score import (
    fears_bags,
    is_routine,
)
from game.coach.reasons.reason import Claim
from game.coach.reasons.speaker import Speaker
from game.engine import is_nil
from game.engine.bidding import cards_to_pass
from game.engine.trick import TRICKS_IN_A_HAND
from game.text.numbers import counted

USUAL_BID = 3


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


def why_more(say: Speaker, bid: int, stretch: float) -> str | None:
    """Why a bid is `stretch` tricks over the count, as far as the position shows it."""
    view, rules, partner, share = say.view, say.rules, say.partner, bid - carried(say)
    covering = partner if partner and is_nil(view.bids.get(partner)) else None
    passed = cards_to_pass(rules, view.bids[covering]) if covering else 0
    gift = f"{say.nil(covering)} will pass you {counted(passed, 'high card')}" if covering and passed else ""
    if rules.bid_style == "suicide" and stretch <= 2.5 + passed and bid <= 7 + bool(passed):
        say.rule("bid_style")
        least = ", the least allowed" * (bid == lowest_bid(say))
        two_nils = "with a nil on each side, you and one opponent share nearly all 13 tricks"
        return f"bid {bid}{least}: {two_nils}{f', and {gift}' * bool(gift)}"
    if bid == lowest_bid(say) and share:
        if rules.min_team_bid and rules.bid_style == "free":
            return f"your side must bid at least {say.rule('min_team_bid')}, so you can go no lower than {bid}"
        return f"the rules allow you no number under {bid}"
    if gift and stretch <= passed + 1:
        return f"bid {bid}, as {gift}"
    if stretch > 1.5:
        return None
    if bid == 1:
        return "1 is the lowest bid that scores"
    if covering:
        return f"bid {bid}, as covering {say.nil(covering)} brings you extra tricks"
    if ducking := next((seat for seat, made in view.bids.items() if is_nil(made)), None):
        return f"bid {bid}, as {say.nil(ducking)} will duck tricks that you can pick up" if stretch <= 1 else None
    if (_slack(say, share) or 0) >= 2 + (stretch >= 1):
        return f"bid {bid}, as only {_claimed(say)} of the 13 tricks are claimed so far"
    if stretch <= 1 and fears_bags(say):
        return f"bid {bid}, as you have {say.bags(say.team)} bags and cannot afford spare tricks"
    if set_price(rules) < 1:
        say.rule("set_penalty")
        return f"bid {bid}, as a set costs little under these rules"
    return f"round up to {bid}" if stretch < 1 else None


def why_fewer(say: Speaker, bid: int, stretch: float) -> str | None:
    """Why a bid is under the count, as far as the position shows it. `stretch` is negative."""
    view, partner, share = say.view, say.partner, bid - carried(say)
    slack, last = _slack(say, share - stretch), len(view.bids) == 3
    # The further under the count, the less room the other bids must leave.
    room = (1 if stretch >= -1 else stretch + 1) if last else -1.5
    crowded = slack is not None and slack <= room
    if stretch >= -1.5 and sets_left(view, say.team) == 1:
        say.note(Claim.LAST_SET, say.team)
        return f"bid only {bid}, as one more set loses you the game"
    theirs = view.bids.get(partner) if partner else None
    if partner and isinstance(theirs, int) and theirs and share < say.sure_trumps():
        say.note(Claim.BID, partner, theirs)
        return f"bid only {bid}, and keep a sure trick as cover for {say.who(partner)}’s {theirs}"
    if crowded and _claimed(say) >= USUAL_BID * len(view.bids):
        rest = ", which leaves few to spare" if last else f", with {say.who(say.seat.left)} still to bid"
        return f"bid only {bid}, as {_claimed(say)} of the 13 tricks are claimed already{rest}"
    if stretch < -1.5:
        return None
    if not bags_cost(say):
        return f"bid only {bid}, as a set is costly and bags are no threat"
    if share > 0 and stretch > -1 and not fears_bags(say):
        return f"round down to {bid}{', as a set costs far more than a bag' * is_routine(say, bid)}"
    return None
