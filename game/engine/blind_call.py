"""Blind 6: which team may call the blind bid, and until when."""

from __future__ import annotations

from collections.abc import Mapping, Set

from game.engine.bidding import not_far_enough_behind, points_behind
from game.engine.options import NO_BLIND_BID
from game.engine.rules import Rules
from game.engine.seats import Seat, Side

BLIND_MULTIPLIER = 2  # of the contract's points, won or lost


def call_on_offer(rules: Rules, side: Side, scores: Mapping[Side, int]) -> bool:
    """Whether a hand that begins with these scores offers a side the blind bid."""
    return rules.blind_bid is not None and points_behind(rules, side, scores) >= rules.blind_bid_behind


def call_refusal(rules: Rules, side: Side, scores: Mapping[Side, int], face_down: Set[Seat]) -> str | None:
    """Why a side may not call blind during the bidding, or None if it may. A bid or a call turns cards face up."""
    if rules.blind_bid is None:
        return NO_BLIND_BID.reason
    if not call_on_offer(rules, side, scores):
        return not_far_enough_behind(f"Blind {rules.blind_bid}", rules.blind_bid_behind)
    if not all(seat in face_down for seat in rules.seats_of(side)):
        return f"Blind {rules.blind_bid} must be called before either partner has looked or bid"
    return None
