"""What a seat can work out during play: the cards still out, who has shown out, and what each side needs."""

from __future__ import annotations

from bisect import bisect
from functools import cache

from game.engine import Card, Seat, Suit, View, is_nil
from game.engine.decks import DECKS
from game.engine.trick import TRICKS_IN_A_HAND, winning_play

SPADES = Suit.SPADES


@cache
def _full_suits(deck: str) -> dict[Suit, list[int]]:
    cards = DECKS[deck]
    return {suit: sorted(cards.strengths[card] for card in cards.cards if cards.suits[card] is suit) for suit in Suit}


class Memory:
    def __init__(self, view: View, seat: Seat) -> None:
        self.view, self.rules, self.seat = view, view.rules, seat
        _, self.left, self.partner, self.right = seat.clockwise()
        deck = DECKS[view.rules.deck]
        self.suit, self.strength = suits, strengths = deck.suits, deck.strengths
        self.unseen = unseen = {suit: cards.copy() for suit, cards in _full_suits(view.rules.deck).items()}
        self.mine: dict[Suit, list[Card]] = {suit: [] for suit in unseen}
        for card in sorted(view.hand or (), key=strengths.__getitem__):
            self.mine[suits[card]].append(card)
            unseen[suits[card]].remove(strengths[card])
        self.voids: set[tuple[Seat, Suit]] = set()
        for plays in (*(trick.plays for trick in view.tricks), view.plays):
            led = suits[plays[0].card] if plays else SPADES
            for player, card in plays:
                unseen[suits[card]].remove(strengths[card])
                if suits[card] is not led:
                    self.voids.add((player, led))
        self.won = view.tricks_won
        self.tricks_left = TRICKS_IN_A_HAND - len(view.tricks)
        self.nils = [each for each, bid in view.bids.items() if is_nil(bid) and not self.won[each]]
        self.contracts = view.contracts
        self.need, self.their_need = self._need(seat), self._need(self.left)
        self.led = suits[view.plays[0].card] if view.plays else None
        self.best = winning_play(view.rules, view.plays) if view.plays else None
        self.to_play = (self.left, self.partner, self.right)[: 3 - len(view.plays)]

    def _need(self, seat: Seat) -> int:
        counted = sum(self.won[each] for each in (seat, seat.partner) if self.counts(each))
        return (self.contracts[self.rules.team(seat)] or 0) - counted

    def counts(self, seat: Seat) -> bool:
        """Whether the seat's tricks go toward its team's contract."""
        return self.rules.nil_tricks_count or not is_nil(self.view.bids[seat])

    def cost(self, card: Card) -> tuple[bool, int]:
        return self.suit[card] is SPADES, self.strength[card]

    def above(self, card: Card) -> int:
        """How many cards of its suit that outrank this one are in other hands."""
        return len(self.unseen[self.suit[card]]) - self.below(card)

    def below(self, card: Card) -> int:
        return bisect(self.unseen[self.suit[card]], self.strength[card])

    def beats(self, card: Card, other: Card) -> bool:
        if self.suit[card] is self.suit[other]:
            return self.strength[card] > self.strength[other]
        return self.suit[card] is SPADES

    def sure_trumps(self) -> int:
        """Tricks that this hand's trumps take however the others lie."""
        trumps = self.mine[SPADES][::-1]
        return max([0, *(count - self.above(card) for count, card in enumerate(trumps, 1))])

    def lacks(self, seat: Seat, suit: Suit, count: int | None = None) -> float:
        """The chance that a seat holds none of `count` unseen cards of a suit, or of the whole suit."""
        if (seat, suit) in self.voids:
            return 1
        holders = sum((other, suit) not in self.voids for other in (self.left, self.partner, self.right))
        return (1 - 1 / holders) ** (len(self.unseen[suit]) if count is None else count)

    def ruffs(self, seat: Seat, suit: Suit) -> float:
        """The chance that a seat can trump a lead of this suit."""
        return 0 if suit is SPADES else self.lacks(seat, suit) * (1 - self.lacks(seat, SPADES))

    def can_beat(self, seat: Seat, card: Card, led: Suit) -> float:
        """The chance that a seat yet to play holds a card that it may play and that beats this one."""
        higher = 1 - self.lacks(seat, self.suit[card], self.above(card))
        if self.suit[card] is led:
            return min(1, higher + self.ruffs(seat, led))
        return self.lacks(seat, led) * higher
