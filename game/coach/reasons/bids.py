"""The reason for a bid."""

from __future__ import annotations

from game.engine import (
    BLIND_NIL,
    NIL,
    Bid,
    Seat,
    Suit,
    View,
    is_nil,
)
from game.engine.bidding import contract
from game.engine.cards import ACE, KING
from game.engine.scoring import contract_worth

LARGE_BID = 6


def bid_reason(view: View, seat: Seat, bid: Bid) -> str:
    """Why the seat might make this bid."""
    rules, hand = view.rules, view.hand or ()
    team, partner = rules.team(seat), view.bids.get(seat.partner)
    if bid == BLIND_NIL:
        behind = max(view.scores[side] for side in rules.rivals(team)) - view.scores[team]
        return f"You are {behind} behind, and blind nil is worth {rules.blind_nil_points}"
    if view.legal_bids == (bid,):
        return "The rules allow you no other bid"
    spades = [card for card in rules.sort(hand) if rules.suit(card) is Suit.SPADES]
    if bid == NIL:
        facts = f"Your highest spade is the {spades[0].rank_name}" if spades else "You hold no spades"
        strong = isinstance(partner, int) and partner >= LARGE_BID
        return f"{facts}, and your partner bid {partner}" if strong else facts
    if partner is not None and not is_nil(partner) and isinstance(bid, int):
        goal = contract(rules, partner, bid) or 0
        total = view.scores[team] + contract_worth(rules, goal)
        if total >= rules.target:
            return f"A contract of {goal} is enough to reach {rules.target}"
        if rules.ten_for_200 and goal == 10:
            return "A contract of 10 scores 200"
        if goal == rules.min_team_bid > 0:
            return f"Your team must bid at least {goal}"
    aces, kings = (sum(card.rank == rank for card in hand) for rank in (ACE, KING))
    return f"You hold {_count(len(spades), 'spade')}, {_count(aces, 'ace')} and {_count(kings, 'king')}"


def _count(number: int, noun: str) -> str:
    return f"{number or 'no'} {noun}{'' if number == 1 else 's'}"
