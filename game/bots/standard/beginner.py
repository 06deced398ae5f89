"""The `beginner` level: weak, but never absurd."""

from __future__ import annotations

from collections.abc import Callable

from game.bots.bot import never, partner_bid, seat_on_turn
from game.bots.standard.bidding import nearest_bid
from game.bots.standard.passing import choose_pass
from game.bots.standard.strength import holding, nil_chance
from game.engine import NIL, Action, Bid, Card, PassCards, Phase, PlaceBid, PlayCard, Reveal, Seat, Suit, View, is_nil
from game.engine.cards import ACE
from game.engine.trick import Play, winning_play

OBVIOUS_NIL = 0.85


class BeginnerBot:
    """A bot that counts its sure tricks, and forgets what has been played."""

    def act(self, view: View, cancelled: Callable[[], bool] = never) -> Action:
        """The action for the seat on turn."""
        seat = seat_on_turn(view)
        if view.hand is None:
            return Reveal(seat)
        if view.phase is Phase.BIDDING:
            return PlaceBid(seat, _bid(view, seat, view.hand))
        if view.phase is Phase.EXCHANGE:
            return PassCards(seat, choose_pass(view))
        return PlayCard(seat, _card(view, seat))


def _bid(view: View, seat: Seat, hand: tuple[Card, ...]) -> Bid:
    suits = holding(view.rules, hand)
    partner = partner_bid(view, seat)
    if NIL in view.legal_bids and not is_nil(partner) and nil_chance(view.rules, suits) > OBVIOUS_NIL:
        return NIL
    aces_and_kings = sum(above <= 1 and len(suit) > above for suit in suits.values() for above in suit)
    tricks = max(1, aces_and_kings + max(0, len(suits[Suit.SPADES]) - 3))
    if view.rules.bidding == "team_total" and isinstance(partner, int):
        tricks += partner
    return nearest_bid(view.legal_bids, tricks)


def _card(view: View, seat: Seat) -> Card:
    rules, plays = view.rules, view.plays
    cards = sorted(view.legal_cards, key=lambda card: (rules.suit(card) is Suit.SPADES, rules.strength(card)))
    winners = [card for card in cards if winning_play(rules, (*plays, Play(seat, card))).seat is seat]
    losers = [card for card in cards if card not in winners]
    won, partner, partner_nil = view.tricks_won, rules.partner(seat), is_nil(partner_bid(view, seat))
    partner_won = won[partner] if partner else 0
    covering = partner_nil and not partner_won
    counted = won[seat] + partner_won * (rules.nil_tricks_count or not partner_nil)
    made = bool(view.bids) and counted >= (view.contracts[rules.team(seat)] or 0)
    fears_bags = rules.bag_limit or rules.bag_points < 0
    if (is_nil(view.bids.get(seat)) and not won[seat]) or (made and not covering and fears_bags):
        return losers[-1] if losers else cards[0]
    if not plays:
        if covering:
            return max(cards, key=rules.strength)
        return next((card for card in cards if rules.strength(card) >= ACE), cards[0])
    partner_winning = winning_play(rules, plays).seat is partner
    partner_ducked = len(plays) > 1 and not partner_winning
    if not winners or (partner_winning and not covering) or (covering and partner_ducked and made):
        return cards[0]
    ruffing = rules.suit(winners[0]) is not rules.suit(plays[0].card)
    return winners[0] if ruffing or len(plays) == 3 else winners[-1]
