"""Short reasons in a player's words. Each states only what is so in the position, whoever chose the action."""

from __future__ import annotations

from dataclasses import replace

from game.bots.bot import seat_on_turn
from game.bots.standard.memory import CardMemory
from game.coach.reasons.cards import card_reason
from game.engine import (
    BLIND_NIL,
    NIL,
    Action,
    Bid,
    Card,
    Concede,
    PassCards,
    PlaceBid,
    PlayCard,
    Reveal,
    Seat,
    SpadesError,
    Suit,
    View,
    is_nil,
)
from game.engine.bidding import contract
from game.engine.cards import ACE, KING
from game.engine.scoring import contract_worth

LARGE_BID = 6
LOW_CARD = 7


def reason_for(view: View, action: Action) -> str:
    """Why the seat on turn might take `action`."""
    seat = seat_on_turn(view)
    match action:
        case PlayCard():
            return card_reason(CardMemory(view, seat), action.card).to_player
        case PlaceBid():
            return _bid_reason(view, seat, action.bid)
        case PassCards():
            return _pass_reason(view, action.cards)
        case Reveal():
            return f"See your cards: a failed blind nil costs {view.rules.blind_nil_points}"
        case Concede():
            return "Conceding gives the game to the other team"


def reason_for_partner(view: View, trick_index: int) -> str:
    """Why the partner played their card to `view.tricks[trick_index]`, from the cards on the table alone."""
    if view.seat is None or not -len(view.tricks) <= trick_index < len(view.tricks):
        raise SpadesError("There is no such trick of your partner's to explain")
    partner, plays = view.seat.partner, view.tricks[trick_index].plays
    place = [play.seat for play in plays].index(partner)
    card = plays[place].card
    earlier = view.tricks[: trick_index % len(view.tricks)]
    then = replace(view, seat=partner, hand=(card,), tricks=earlier, plays=plays[:place], legal_cards=())
    return card_reason(CardMemory(then, partner), card).about_partner


def _bid_reason(view: View, seat: Seat, bid: Bid) -> str:
    rules, hand = view.rules, view.hand or ()
    team, partner = rules.team(seat), view.bids.get(seat.partner)
    if bid == BLIND_NIL:
        behind = view.scores[team.other] - view.scores[team]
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


def _pass_reason(view: View, cards: tuple[Card, ...]) -> str:
    rules = view.rules
    if view.exchange and view.exchange.returning:
        low = all(rules.strength(card) <= LOW_CARD for card in cards)
        return "Low cards are the safest for your partner's nil" if low else "Your partner must lose with what you pass"
    spades = [card for card in rules.sort(view.hand or ()) if rules.suit(card) is Suit.SPADES]
    if spades and spades[0] in cards:
        return "Your highest spade is a danger to your nil"
    return "What you pass can no longer break your nil"
