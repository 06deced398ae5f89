"""A reason as data: its cause, the facts that it states, and what the search found to differ."""

from __future__ import annotations

from enum import StrEnum, auto
from typing import NamedTuple

from game.engine import Card, Side, Suit

LONGEST = 240  # letters, beyond which a reason leaves its figures out
MUCH_BETTER = 3.0  # points; the playouts' own imperfect play can account for less
PLAYOUT_ERROR = 10.0  # points of a gap that the playouts' own poor play can make, before the ending is solved
CLOSE = 1.5  # points; a choice that is further behind is never said to be as good


class Cause(StrEnum):
    """What makes one choice better than another."""

    CONTRACT = auto()  # the side's own
    SET = auto()  # a rival's contract
    NIL = auto()  # the seat's own
    COVER = auto()  # the partner's nil
    BREAK_NIL = auto()  # a rival's nil
    BAGS = auto()  # the side's own
    FEED_BAGS = auto()  # a rival's
    TRICKS = auto()  # where each one scores
    GAME = auto()  # the score, or a rule that ends the game
    RULES = auto()  # they leave no choice
    EQUAL = auto()  # no card in play tells the two apart
    CLOSE = auto()  # the search cannot tell them apart
    UNCLEAR = auto()  # one is better, and only the figures say so


ON_NIL = (Cause.NIL, Cause.COVER, Cause.BREAK_NIL)


class Claim(StrEnum):
    """A kind of fact. The comment on each gives a fact's subject, then its value."""

    HOLDS = auto()  # a card: True
    LENGTH = auto()  # a suit: how many the seat holds
    SURE_TRUMPS = auto()  # spades: the tricks that the seat's take however the others lie
    GUARDS = auto()  # a card: how many lower ones of its suit the seat holds
    OUT = auto()  # a suit: how many the other seats hold
    HIGHER_OUT = auto()  # a card: those of its suit above it that the other seats hold
    LOWER_OUT = auto()  # a card: how many of its suit below it the other seats hold
    UNPLAYED_ABOVE = auto()  # a card: how many of its suit above it had not been played
    EQUAL = auto()  # a card: another that no card in play divides from it
    PLAYED = auto()  # a card: True, as it has been played
    VOID = auto()  # a seat: a suit that it has none of
    WINNING = auto()  # a seat: its card, which is winning the trick
    BEATS = auto()  # a card: whether it beats the trick so far
    CAN_BEAT = auto()  # the seat: whether any of its legal cards does
    CAN_DUCK = auto()  # the seat: whether any of its legal cards does not
    TO_PLAY = auto()  # a seat: whether it has yet to play to the trick
    LAST = auto()  # a seat: True, as it plays last to the trick
    ON_NIL = auto()  # a seat: True, as its nil is unbroken
    UNCOUNTED = auto()  # a seat: True, as its tricks do not count toward the contract
    NEEDS = auto()  # a side: the tricks that it still needs, 0 once its contract is made
    TRICKS_LEFT = auto()  # nothing: how many, with this one
    BAGS = auto()  # a side: those that it carried into the hand
    SCORE = auto()  # a side: its score
    BEHIND = auto()  # a side: how far it trails its leading rival
    BID = auto()  # a seat: its bid
    TABLE_BID = auto()  # nothing: the sum of the contracts so far
    CONTRACT = auto()  # a side: its contract, with the advised bid
    REACHES = auto()  # a side: its score if it makes that contract exactly
    WOULD_REACH = auto()  # a side: a number for the seat, and the score if the contract is then made exactly
    LAST_SET = auto()  # a side: True, as one more set loses it the game
    ONLY_CHOICE = auto()  # the seat: True
    LOWEST_BID = auto()  # the seat: the lowest number that it may bid
    RULE = auto()  # an option's key: its value


class Fact(NamedTuple):
    """One thing that a reason says or relies on, which the player can check in the position."""

    claim: Claim
    subject: Side | Card | Suit | str | None
    value: object


class Reason(NamedTuple):
    """Why one choice is better than another, in whole sentences that may hold the players' names."""

    text: str
    cause: Cause
    facts: tuple[Fact, ...] = ()
    bare: bool = False  # whether it has only a verdict or figures, and no word of why
    broad: bool = False  # whether it gives a broad rule of play, for want of a tactic that fits the very cards


class Difference(NamedTuple):
    """One measure of two choices over the same layouts: a chance, or for bags and tricks a mean count."""

    cause: Cause
    subject: Side  # the side whose contract or bags it is, or the seat whose nil
    chosen: float
    other: float
    points: float  # its part of the gap between the two
    noise: float  # the points below which that part means nothing

    @property
    def clear(self) -> bool:
        """Whether it is in the chosen one's favour."""
        return self.points >= self.noise

    @property
    def against(self) -> bool:
        """Whether it is in the other's favour, by enough to matter."""
        return self.points <= -max(self.noise, CLOSE)


class Contrast(NamedTuple):
    """What the search found to differ between a choice and another."""

    points: float  # how far the other falls behind
    clear: bool  # whether that is more than the noise
    identical: bool  # whether the two scored the same on every layout
    differences: tuple[Difference, ...]  # the most points first
    gambles: bool = False  # whether the other can lose a bid that the chosen one makes however the cards lie

    @property
    def close(self) -> bool:
        """Whether the other may be said to be as good."""
        return not self.clear and self.points < CLOSE and not self.gambles

    @property
    def tricks_gained(self) -> float:
        """How many more tricks the side takes, on average, after the chosen one."""
        tricks = self.of(Cause.TRICKS)
        return tricks.chosen - tricks.other if tricks else 0

    def exceeds(self, points: float) -> bool:
        """Whether the other falls more than so far behind. A gap that may be noise must be twice as wide."""
        return self.points > points * (1 if self.clear else 2)

    def of(self, cause: Cause, subject: Side | None = None) -> Difference | None:
        """The largest difference with this cause, if the position has one."""
        return next((d for d in self.differences if d.cause is cause and subject in (None, d.subject)), None)
