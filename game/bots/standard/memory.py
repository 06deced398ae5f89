"""What a seat can work out during play, from its own hand and the cards on the table."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import cache
from typing import NamedTuple

from game.bots.card_sets import (
    JOINED_SUITS,
    MOST_TRUMPS,
    SHIFTS,
    SUIT_NUMBERS,
    TRUMPS,
    card_bits,
    cards_above,
    cards_below,
)
from game.bots.counting import MOST_REMEMBERED, count_after, with_plays
from game.bots.sure_tricks import sure_winners
from game.engine import Card, Seat, Side, Suit, View, is_nil
from game.engine.decks import DECKS
from game.engine.scoring import nil_stake
from game.engine.trick import TRICKS_IN_A_HAND, winning_play

SPADES, _HEARTS, _CLUBS, _DIAMONDS = Suit
_SUIT_SETS = {suit: JOINED_SUITS[number] for suit, number in SUIT_NUMBERS.items()}
_TRUMP_SET = _SUIT_SETS[SPADES]
# The chance that a seat holds none of so many cards, by the number of seats that could hold each.
_NONE_OF = [[(1 - 1 / max(holders, 1)) ** count for count in range(MOST_TRUMPS + 1)] for holders in range(4)]


class _DeckTables(NamedTuple):
    """What a decision looks up for each card of a deck."""

    suits: Mapping[Card, Suit]
    strengths: Mapping[Card, int]
    cost: Callable[[Card], int]  # the order in which cards are best spent: low before high, and trumps last
    bit: Callable[[Card], int]
    higher: Mapping[Card, int]  # the joined set of the cards of its suit that outrank it
    lower: Mapping[Card, int]
    beaters: Mapping[Card, frozenset[Card]]


@cache
def _tables(name: str) -> _DeckTables:
    deck, bits = DECKS[name], card_bits(name)
    cheapest_first = sorted(deck.cards, key=lambda card: (deck.suits[card] is SPADES, deck.strengths[card]))
    higher = {card: cards_above(_SUIT_SETS[deck.suits[card]], bit) for card, bit in bits.items()}
    return _DeckTables(
        deck.suits,
        deck.strengths,
        {card: cost for cost, card in enumerate(cheapest_first)}.__getitem__,
        bits.__getitem__,
        higher,
        {card: cards_below(_SUIT_SETS[deck.suits[card]], bit) for card, bit in bits.items()},
        {
            card: frozenset(other for other in bits if bits[other] & cards_above(higher[card] | _TRUMP_SET, bit))
            for card, bit in bits.items()
        },
    )


class _Seating(NamedTuple):
    """What holds for one seat throughout a hand, once the bids are in."""

    left: Seat
    across: Seat
    right: Seat
    partner: Seat | None
    team: Side
    rival: Side  # in solo, only the first of three
    contracts: Mapping[Side, int | None]
    nil_bidders: tuple[Seat, ...]


_seatings: dict[tuple[object, ...], _Seating] = {}


def _seating(view: View, seat: Seat) -> _Seating:
    """A seat's `_Seating`, cached by the few rules that it depends on: hashing them all would save nothing."""
    rules, bids = view.rules, view.bids
    key = rules.sides, rules.bidding, view.dealer, seat, *bids, *bids.values()
    if (seating := _seatings.get(key)) is None:
        if len(_seatings) >= MOST_REMEMBERED:
            _seatings.clear()
        team, nil_bidders = rules.team(seat), tuple([each for each, bid in bids.items() if is_nil(bid)])
        around = seat.left, seat.partner, seat.right, rules.partner(seat)
        seating = _seatings[key] = _Seating(*around, team, rules.rivals(team)[0], view.contracts, nil_bidders)
    return seating


class CardMemory:
    """One seat's knowledge for one decision: the cards still out, who has shown a void, and what each side needs.

    `need` is for the seat's own side, and `their_need` for `rival`, the side that it most wants to set.
    """

    def __init__(self, view: View, seat: Seat) -> None:
        rules, plays = view.rules, view.plays
        self.view, self.rules, self.seat = view, rules, seat
        self.suit, self.strength, self.cost, bit, self._higher, self._lower, self.beaters = _tables(rules.deck)
        left, across, right, self.partner, self.team, self.rival, self.contracts, nil_bidders = _seating(view, seat)
        self.left, self.across, self.right = left, across, right
        unplayed, self.voids, won = count = count_after(rules.deck, view.tricks)
        self.led, self.best = None, None
        if plays:
            unplayed, self.voids = with_plays(rules.deck, count, plays)
            self.led = self.suit[plays[0].card]
            self.best = winning_play(rules, plays) if len(plays) > 1 else plays[0]
        self._held = sum(map(bit, view.hand or ()))
        self._unseen = unplayed & ~self._held
        self._mine: dict[Suit, list[Card]] | None = None
        self._sure_trumps: int | None = None
        self.won = won
        self.tricks_left = TRICKS_IN_A_HAND - len(view.tricks)
        self.to_play = (left, across, right)[: 3 - len(plays)]
        self.nils: list[Seat] = []
        if self.partner is None:
            self._note_solo_needs()
            return
        self.need = (self.contracts[self.team] or 0) - won[seat] - won[across]
        self.their_need = (self.contracts[self.rival] or 0) - won[left] - won[right]
        for bidder in nil_bidders:
            self._note_nil(bidder)

    @property
    def mine(self) -> dict[Suit, list[Card]]:
        """The seat's cards in each suit, from the lowest up. Following suit seldom needs them."""
        if self._mine is None:
            self._mine = {SPADES: [], _HEARTS: [], _CLUBS: [], _DIAMONDS: []}
            for card in sorted(self.view.hand or (), key=self.cost):
                self._mine[self.suit[card]].append(card)
        return self._mine

    def _note_solo_needs(self) -> None:
        """Of three rivals, `rival` is the one that leads if each makes what it still can. `nils` has its nil first."""
        view = self.view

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
        return (self._unseen & _SUIT_SETS[suit]).bit_count()

    def above(self, card: Card) -> int:
        """How many cards of its suit that outrank this one are in other hands."""
        return (self._unseen & self._higher[card]).bit_count()

    def below(self, card: Card) -> int:
        """How many cards of its suit that rank under this one are in other hands."""
        return (self._unseen & self._lower[card]).bit_count()

    def equal(self, card: Card, other: Card) -> bool:
        """Whether two cards of this hand do the same, now and later."""
        if self.suit[card] is not self.suit[other] or self.above(card) != self.above(other):
            return False
        return self.best is None or self.beats(card, self.best.card) == self.beats(other, self.best.card)

    def beats(self, card: Card, other: Card) -> bool:
        """Whether a card beats `other`, which is winning the trick."""
        return card in self.beaters[other]

    def sure_trumps(self) -> int:
        """Tricks that this hand's trumps take however the others lie."""
        if self._sure_trumps is None:
            self._sure_trumps = sure_winners(self._held >> SHIFTS[TRUMPS], self._unseen >> SHIFTS[TRUMPS])
        return self._sure_trumps

    def lacks(self, seat: Seat, suit: Suit, count: int | None = None) -> float:
        """The chance that a seat holds none of `count` unseen cards of a suit, or of the whole suit."""
        holders = 3
        if voids := self.voids:
            if (seat, suit) in voids:
                return 1
            holders -= ((self.left, suit) in voids) + ((self.across, suit) in voids) + ((self.right, suit) in voids)
        return _NONE_OF[holders][(self._unseen & _SUIT_SETS[suit]).bit_count() if count is None else count]

    def ruffs(self, seat: Seat, suit: Suit) -> float:
        """The chance that a seat can trump a lead of this suit."""
        return 0 if suit is SPADES else self.lacks(seat, suit) * (1 - self.lacks(seat, SPADES))

    def each_lacks(self, suit: Suit, count: int | None = None) -> tuple[float, float, float]:
        """`lacks` for the seats on the left, across and on the right, in a third of the time."""
        voids = self.voids
        left, across, right = (self.left, suit) in voids, (self.across, suit) in voids, (self.right, suit) in voids
        if count is None:
            count = (self._unseen & _SUIT_SETS[suit]).bit_count()
        chance = _NONE_OF[3 - left - across - right][count]
        return left or chance, across or chance, right or chance

    def can_beat(self, seat: Seat, card: Card, led: Suit) -> float:
        """The chance that a seat yet to play holds a card that it may play and that beats this one."""
        higher = 1 - self.lacks(seat, self.suit[card], self.above(card))
        if self.suit[card] is led:
            return min(1, higher + self.ruffs(seat, led))
        return self.lacks(seat, led) * higher
