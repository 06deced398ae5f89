"""What a seat can work out during play, from its own hand and the cards on the table."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache

from game.bots.card_sets import SUIT_NUMBERS, count_above, count_below, suits_and_bits, without
from game.bots.counting import count_after, with_plays
from game.engine import Card, Seat, Side, Suit, View, is_nil
from game.engine.bidding import contract
from game.engine.decks import DECKS
from game.engine.scoring import nil_stake
from game.engine.trick import TRICKS_IN_A_HAND, winning_play

SPADES, _HEARTS, _CLUBS, _DIAMONDS = Suit


@cache
def _costs(deck: str) -> Mapping[Card, int]:
    """The order in which a deck's cards are best spent: low before high, and trumps last."""
    suits, strengths = DECKS[deck].suits, DECKS[deck].strengths
    cheapest_first = sorted(DECKS[deck].cards, key=lambda card: (suits[card] is SPADES, strengths[card]))
    return {card: cost for cost, card in enumerate(cheapest_first)}


class CardMemory:
    """One seat's knowledge for one decision: the cards still out, who has shown a void, and what each side needs.

    `need` is for the seat's own side, and `their_need` for `rival`, the side that it most wants to set.
    """

    rival: Side
    contracts: Mapping[Side, int | None]

    def __init__(self, view: View, seat: Seat) -> None:
        self.view, self.rules, self.seat = view, view.rules, seat
        rules, plays = view.rules, view.plays
        deck = DECKS[rules.deck]
        self._parts = parts = suits_and_bits(rules.deck)
        _, self.left, self.across, self.right = clockwise = seat.clockwise()
        self.partner = rules.partner(seat)
        self.suit, self.strength, self.cost = deck.suits, deck.strengths, _costs(rules.deck).__getitem__
        unplayed, self.voids, won = count = count_after(rules.deck, view.tricks)
        self.led, self.best = None, None
        if plays:
            unseen, self.voids = with_plays(rules.deck, count, plays)
            self.led, self.best = self.suit[plays[0].card], winning_play(rules, plays)
        else:
            unseen = list(unplayed)
        mine: dict[Suit, list[Card]] = {SPADES: [], _HEARTS: [], _CLUBS: [], _DIAMONDS: []}
        for card in sorted(view.hand or (), key=self.cost):
            mine[deck.suits[card]].append(card)
            suit, bit = parts[card]
            unseen[suit] = without(unseen[suit], bit)
        self.mine, self._unseen = mine, unseen
        self._sure_trumps: int | None = None
        self.won = won
        self.tricks_left = TRICKS_IN_A_HAND - len(view.tricks)
        self.to_play = clockwise[1 : 4 - len(plays)]
        self.team = rules.team(seat)
        self.nils: list[Seat] = []
        if self.partner is None:
            self._note_solo_needs()
            return
        (self.rival,) = rules.rivals(self.team)
        # `view.contracts` would take a tenth of the whole decision.
        bid, first, second = view.bids.get, view.dealer.left, view.dealer.partner
        early, late = contract(rules, bid(first), bid(first.partner)), contract(rules, bid(second), bid(view.dealer))
        ours, theirs = (early, late) if first is seat or first is self.partner else (late, early)
        self.contracts = {self.team: ours, self.rival: theirs}
        self.need = (ours or 0) - won[seat] - won[self.partner]
        self.their_need = (theirs or 0) - won[self.left] - won[self.right]
        for each, placed in view.bids.items():
            if is_nil(placed):
                self._note_nil(each)

    def _note_solo_needs(self) -> None:
        """Of three rivals, `rival` is the one that leads if each makes what it still can. `nils` has its nil first."""
        view, self.contracts = self.view, self.view.contracts

        def prospect(seat: Seat) -> int:
            bid = view.bids.get(seat, 0)
            stake = 10 * bid if isinstance(bid, int) else nil_stake(self.rules, bid)
            lost = self.won[seat] if is_nil(bid) else self.own_need(seat) > self.tricks_left
            return view.scores[seat] + (-stake if lost else stake)

        self.rival, *_ = ranked = sorted((self.left, self.across, self.right), key=prospect, reverse=True)
        self.need, self.their_need = self.own_need(self.seat), self.own_need(ranked[0])
        self.nils = [seat for seat in (*ranked, self.seat) if is_nil(view.bids.get(seat)) and not self.won[seat]]

    def own_need(self, seat: Seat) -> int:
        """In solo, the tricks that a seat still needs."""
        return (self.contracts[seat] or 0) - self.won[seat]

    def _note_nil(self, bidder: Seat) -> None:
        if not self.won[bidder]:
            self.nils.append(bidder)
        elif not self.counts(bidder) and bidder in (self.seat, self.partner):
            self.need += self.won[bidder]
        elif not self.counts(bidder):
            self.their_need += self.won[bidder]

    def counts(self, seat: Seat) -> bool:
        """Whether the seat's tricks go toward its team's contract."""
        return self.rules.nil_tricks_count or not is_nil(self.view.bids.get(seat))

    def unseen(self, suit: Suit) -> int:
        """How many cards of a suit are in other hands."""
        return self._unseen[SUIT_NUMBERS[suit]].bit_count()

    def above(self, card: Card) -> int:
        """How many cards of its suit that outrank this one are in other hands."""
        suit, bit = self._parts[card]
        return count_above(self._unseen[suit], bit)

    def below(self, card: Card) -> int:
        """How many cards of its suit that rank under this one are in other hands."""
        suit, bit = self._parts[card]
        return count_below(self._unseen[suit], bit)

    def equal(self, card: Card, other: Card) -> bool:
        """Whether two cards of this hand do the same, now and later."""
        if self.suit[card] is not self.suit[other] or self.above(card) != self.above(other):
            return False
        return self.best is None or self.beats(card, self.best.card) == self.beats(other, self.best.card)

    def beats(self, card: Card, other: Card) -> bool:
        """Whether a card beats `other`, which is winning the trick."""
        if self.suit[card] is self.suit[other]:
            return self.strength[card] > self.strength[other]
        return self.suit[card] is SPADES

    def sure_trumps(self) -> int:
        """Tricks that this hand's trumps take however the others lie."""
        if self._sure_trumps is None:
            sure = 0
            for count, card in enumerate(reversed(self.mine[SPADES]), 1):
                sure = max(sure, count - self.above(card))
            self._sure_trumps = sure
        return self._sure_trumps

    def lacks(self, seat: Seat, suit: Suit, count: int | None = None) -> float:
        """The chance that a seat holds none of `count` unseen cards of a suit, or of the whole suit."""
        holders = 3
        if voids := self.voids:
            if (seat, suit) in voids:
                return 1
            holders -= ((self.left, suit) in voids) + ((self.across, suit) in voids) + ((self.right, suit) in voids)
        return (1 - 1 / holders) ** (self.unseen(suit) if count is None else count)

    def ruffs(self, seat: Seat, suit: Suit) -> float:
        """The chance that a seat can trump a lead of this suit."""
        return 0 if suit is SPADES else self.lacks(seat, suit) * (1 - self.lacks(seat, SPADES))

    def can_beat(self, seat: Seat, card: Card, led: Suit) -> float:
        """The chance that a seat yet to play holds a card that it may play and that beats this one."""
        higher = 1 - self.lacks(seat, self.suit[card], self.above(card))
        if self.suit[card] is led:
            return min(1, higher + self.ruffs(seat, led))
        return self.lacks(seat, led) * higher
