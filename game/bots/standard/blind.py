"""What `standard` does while its cards are face down: call the blind bid, bid blind nil, or look."""

from __future__ import annotations

from game.bots.bot import opposing_team, seat_on_turn
from game.bots.standard.bidding import USUAL_BID, is_last_hand
from game.bots.standard.win_chance import unseen_hand_chance
from game.engine import BLIND_NIL, Action, CallBlind, PlaceBid, Reveal, View, is_nil

WORTH_A_CALL = 1.1  # how many times better a call must make the chance of winning


def blind_choice(view: View) -> Action:
    """The action for a seat on turn that has not seen its cards."""
    seat = seat_on_turn(view)
    if view.can_call_blind:
        calling, looking = (unseen_hand_chance(view, seat, calling=calling) for calling in (True, False))
        if calling > WORTH_A_CALL * looking:
            return CallBlind(seat)
    return PlaceBid(seat, BLIND_NIL) if _wants_blind_nil(view) else Reveal(seat)


def _wants_blind_nil(view: View) -> bool:
    """Whether to bid blind nil.

    It is a gamble with the partner's hand too, so it is for when ordinary hands can no longer catch up.
    """
    seat, rules = seat_on_turn(view), view.rules
    partner = view.bids.get(seat.partner)
    if BLIND_NIL not in view.legal_bids or is_nil(partner) or not rules.blind_nil_points:
        return False
    if rules.bid_style == "suicide" and partner is not None:
        return rules.blind_nil_pass >= 2
    if rules.sealed_bids and seat in (view.dealer.left, view.dealer.partner):
        return False  # left to the partner, so that the two never bid it together
    team = rules.team(seat)
    rival = opposing_team(rules, team)
    ours, theirs = view.scores[team], view.scores[rival]
    if rules.lose_at is not None and ours - rules.blind_nil_points <= rules.lose_at and theirs + 60 < rules.target:
        return False
    their_contract = view.contracts[rival] if seat is view.dealer else None
    about_to_lose = theirs + 10 * (their_contract or 6) >= rules.target or is_last_hand(view)
    if about_to_lose:
        return theirs - ours >= 60 and rules.blind_nil_points + 20 >= (theirs - ours) * 0.6
    hands_left = (rules.target - theirs) / 55
    covered = rules.blind_nil_pass >= 2 and (not isinstance(partner, int) or partner >= USUAL_BID)
    return covered and theirs - ours > 90 * hands_left
