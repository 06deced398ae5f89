"""The reason for a bid, and for calling blind or looking first."""

from __future__ import annotations

from game.bots.bot import partner_bid
from game.bots.sets import sets_left
from game.engine import (
    BLIND_NIL,
    NIL,
    Bid,
    Seat,
    Suit,
    View,
    is_nil,
)
from game.engine.bidding import contract, points_behind
from game.engine.blind_call import BLIND_MULTIPLIER
from game.engine.cards import ACE, KING
from game.engine.scoring import contract_worth

LARGE_BID = 6


def call_reason(view: View, seat: Seat) -> str:
    """Why the seat might call the blind bid."""
    rules = view.rules
    worth = contract_worth(rules, rules.blind_bid or 0) * BLIND_MULTIPLIER
    behind = points_behind(rules, rules.team(seat), view.scores)
    return f"You are {behind} behind, and blind {rules.blind_bid} is worth {worth}"


def look_reason(view: View) -> str:
    """Why the seat might look at its cards, and so give up bidding blind."""
    if view.can_call_blind:
        return f"See your cards: blind {view.rules.blind_bid} promises {view.rules.blind_bid} tricks unseen"
    return f"See your cards: a failed blind nil costs {view.rules.blind_nil_points}"


def bid_reason(view: View, seat: Seat, bid: Bid) -> str:
    """Why the seat might make this bid."""
    rules, hand = view.rules, view.hand or ()
    team, partner = rules.team(seat), partner_bid(view, seat)
    if bid == BLIND_NIL:
        behind = points_behind(rules, team, view.scores)
        return f"You are {behind} behind, and blind nil is worth {rules.blind_nil_points}"
    if view.legal_bids == (bid,):
        return "The rules allow you no other bid"
    spades = [card for card in rules.sort(hand) if rules.suit(card) is Suit.SPADES]
    if bid == NIL:
        facts = f"Your highest spade is the {spades[0].rank_name}" if spades else "You hold no spades"
        if rules.nil_pass:
            return f"{facts}, and a nil passes {_count(rules.nil_pass, 'card')}"
        strong = isinstance(partner, int) and partner >= LARGE_BID
        return f"{facts}, and your partner bid {partner}" if strong else facts
    if (rules.solo or (partner is not None and not is_nil(partner))) and isinstance(bid, int):
        goal = contract(rules, partner, bid) or 0
        total = view.scores[team] + contract_worth(rules, goal)
        if total >= rules.target:
            return f"A contract of {goal} is enough to reach {rules.target}"
        if rules.ten_for_200 and goal == 10:
            return "A contract of 10 scores 200"
        if goal == rules.min_team_bid > 0:
            return f"Your team must bid at least {goal}"
    if sets_left(view, team) == 1:
        return "Missing this contract can lose you the game"
    aces, kings = (sum(card.rank == rank for card in hand) for rank in (ACE, KING))
    return f"You hold {_count(len(spades), 'spade')}, {_count(aces, 'ace')} and {_count(kings, 'king')}"


def _count(number: int, noun: str) -> str:
    return f"{number or 'no'} {noun}{'' if number == 1 else 's'}"
