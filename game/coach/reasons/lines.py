"""The rest of a hand as it was played out after a card, and how often things happen over many such lines."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from game.engine import Card, Rules, Seat, Suit, Trick


class End(Enum):
    """What becomes of a card."""

    WINS = auto()  # as the highest of the suit led
    RUFFS = auto()  # and wins
    BEATEN = auto()  # by a higher card of the suit led
    TRUMPED = auto()  # as the highest of the suit led
    OVERTRUMPED = auto()
    THROWN = auto()


class Fate(NamedTuple):
    """The trick that a card was played to."""

    end: End
    turn: int  # 0 for the trick in progress
    leader: Seat


class Line:
    """One way that the hand went, from the trick in progress to the last."""

    def __init__(self, rules: Rules, tricks: Sequence[Trick]) -> None:
        self._rules, self.tricks = rules, tricks
        self._turns = {play.card: turn for turn, trick in enumerate(tricks) for play in trick.plays}
        self.winners = [self.played(trick.winner, turn) for turn, trick in enumerate(tricks)]

    def played(self, seat: Seat, turn: int = 0) -> Card:
        """A seat's card in one of the tricks."""
        return next(card for each, card in self.tricks[turn].plays if each is seat)

    def taken(self, *seats: Seat) -> int:
        """The tricks that these seats take."""
        return sum(trick.winner in seats for trick in self.tricks)

    def first_win(self, seat: Seat) -> Card | None:
        """The card with which a seat takes its first trick."""
        return next((card for card, trick in zip(self.winners, self.tricks, strict=True) if trick.winner is seat), None)

    def fate(self, card: Card) -> Fate:
        """What becomes of a card that is in a hand, or in the trick in progress."""
        suit, strength, turn = self._rules.suit, self._rules.strength, self._turns[card]
        winner, plays = self.tricks[turn]
        owner, led = next(seat for seat, each in plays if each == card), suit(plays[0].card)
        if suit(card) is not led:
            end = End.RUFFS if owner is winner else End.OVERTRUMPED if suit(card) is Suit.SPADES else End.THROWN
        elif any(suit(each) is led and strength(each) > strength(card) for _, each in plays):
            end = End.BEATEN
        else:
            end = End.WINS if owner is winner else End.TRUMPED
        return Fate(end, turn, plays[0].seat)


Lines = Callable[[Card], Sequence[Line]]  # after a card of the seat on turn: one for each layout, in the same order


class Forecast:
    """How often things happen in the lines of a position. `after` is the card that the seat plays now.

    In an ending, `lines` has the best play for points, and `greedy` has it on any possible layouts, however unlikely,
    if everybody wanted more tricks.
    """

    def __init__(
        self, rules: Rules, seat: Seat, hands: Sequence[dict[Seat, list[Card]]], lines: Lines, greedy: Lines | None
    ) -> None:
        self._rules, self._seat, self._hands = rules, seat, hands
        self.lines, self.greedy = cache(lines), greedy and cache(greedy)
        self._later, self.holds = cache(self._count_later), cache(self._holds)

    def _holds(self, seat: Seat, suit: Suit) -> float:
        """The chance that another seat holds a card of a suit."""
        return sum(suit in map(self._rules.suit, hands[seat]) for hands in self._hands) / len(self._hands)

    def is_unbeatable(self, card: Card, led: Suit, seats: Sequence[Seat]) -> float:
        """The chance that none of some seats is able to beat a card that is winning the trick."""
        suit, strength = self._rules.suit, self._rules.strength

        def can_beat(hand: Sequence[Card]) -> bool:
            legal = [each for each in hand if suit(each) is led] or hand
            return any(
                strength(each) > strength(card) if suit(each) is suit(card) else suit(each) is Suit.SPADES
                for each in legal
            )

        return sum(not any(can_beat(hands[seat]) for seat in seats) for hands in self._hands) / len(self._hands)

    def takes_trick(self, seat: Seat, after: Card) -> float:
        """The chance that a seat wins this trick."""
        return sum(line.tricks[0].winner is seat for line in self.lines(after)) / len(self._hands)

    def ends(self, card: Card, end: End) -> float:
        """The chance that a card which is played now comes to this end."""
        return sum(line.fate(card).end is end for line in self.lines(card)) / len(self._hands)

    def wins_later(self, card: Card, after: Card) -> float:
        """The chance that a card which the seat keeps wins a later trick."""
        return self._later(after)[card] / len(self._hands)

    def ruffs_later(self, suit: Suit, after: Card) -> float:
        """The chance that the seat wins a later trick by trumping a suit."""
        return self._later(after)[suit] / len(self._hands)

    def _count_later(self, after: Card) -> Counter[Card | Suit]:
        """The lines in which each of the seat's cards wins a later trick, and in which it trumps each suit."""
        counts, suit = Counter[Card | Suit](), self._rules.suit
        for line in self.lines(after):
            later = zip(line.winners[1:], line.tricks[1:], strict=True)
            won = {card: suit(trick.plays[0].card) for card, trick in later if trick.winner is self._seat}
            counts.update([*won, *{led for card, led in won.items() if suit(card) is not led}])
        return counts
