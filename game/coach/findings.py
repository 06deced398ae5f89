"""What a review finds, for a decision, a hand and a game. Hands, actions and tricks count from 1."""

from __future__ import annotations

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from game.engine import Action, PassCards, PlayCard, Seat
from game.profile.reviews import Totals

MISTAKE, BLUNDER = 10, 40  # points


class Grade(StrEnum):
    """How a decision compares with the other choices."""

    MISTAKE = "mistake"  # another choice was clearly better
    SOUND = "sound"
    GOOD = "good"  # clearly better than the choice that rules of thumb suggest


class Judgement(NamedTuple):
    """One decision, judged on what the seat could know at the time."""

    hand: int
    action: int  # its place among the hand's actions
    trick: int  # 0 for a bid or a pass
    played: Action
    grade: Grade = Grade.SOUND
    other: Action | None = None  # the better choice beside a mistake, and the tempting one beside a good play
    points: int = 0  # between the two, on average over the cards that the seat could not see
    win_chance: float = 0  # between the two
    reason: str = ""  # why the better of the two and not the other
    answers: tuple[Action, ...] = ()  # `better`, then every choice that is about as good; empty for a sound decision

    @property
    def better(self) -> Action:
        """What should have been done, which is what was done unless that was a mistake."""
        return self.other if self.other and self.grade is Grade.MISTAKE else self.played

    @property
    def cost(self) -> int:
        """The points that a mistake lost, or 0."""
        return self.points if self.grade is Grade.MISTAKE else 0

    @property
    def label(self) -> str:
        """The grade in a player's words, with a mistake named by its size."""
        if self.grade is Grade.MISTAKE:
            return "Blunder" if self.points >= BLUNDER else "Mistake" if self.points >= MISTAKE else "Slip"
        if self.grade is Grade.GOOD:
            return "Good bid" if self.is_bid else "Good pass" if isinstance(self.played, PassCards) else "Good play"
        return "Sound"

    @property
    def is_bid(self) -> bool:
        """Whether it belongs to the bidding, as a blind call and a look at the cards do."""
        return not isinstance(self.played, PlayCard | PassCards)


class ChancePoint(NamedTuple):
    """The side's chance of winning the game after a trick, as the seat could know it."""

    hand: int
    trick: int  # 0 stands before the first lead
    action: int  # the last action before this point, which is 0 for the deal
    chance: float


class HandReview(NamedTuple):
    """One finished hand, from one seat."""

    number: int
    judgements: tuple[Judgement, ...]  # each turn with more than one legal choice, in order
    chance_before: float  # of winning the game, before the deal
    chances: tuple[ChancePoint, ...]  # for tricks 0 to 13
    margin: int  # the side's points less the other's; in solo, less the average of the other three
    own: bool = True  # False for a hand that a bot played before the player took its seat; it has no judgements

    @property
    def mistakes(self) -> list[Judgement]:
        """The mistakes, costliest first."""
        return _graded(self.judgements, Grade.MISTAKE)

    @property
    def good_plays(self) -> list[Judgement]:
        """The good plays, best first."""
        return _graded(self.judgements, Grade.GOOD)

    @property
    def cost(self) -> int:
        """The points that the mistakes lost."""
        return sum(each.cost for each in self.judgements)

    @property
    def luck(self) -> int:
        """The part of the margin that mistakes do not explain: the cards, and what the other three did."""
        return self.margin + self.cost


class GameReview(NamedTuple):
    """A game's finished hands from one seat, or as many of them as have been judged so far."""

    seat: Seat
    hands: tuple[HandReview, ...] = ()  # in order
    waiting: tuple[int, ...] = ()  # the finished hands that are still to be judged

    @property
    def complete(self) -> bool:
        return not self.waiting

    def hand(self, number: int) -> HandReview | None:
        """One hand's review, or None if it has not arrived."""
        return next((hand for hand in self.hands if hand.number == number), None)

    def only(self, number: int) -> GameReview:
        """The same review cut down to one hand, for that hand's accuracy, verdict or key moments."""
        hand = self.hand(number)
        return GameReview(self.seat, (hand,)) if hand else GameReview(self.seat, waiting=(number,))

    @property
    def judgements(self) -> list[Judgement]:
        """Every judged decision, in the order of play."""
        return [each for hand in self.hands for each in hand.judgements]

    @property
    def decisions(self) -> int:
        """How many turns had more than one legal choice."""
        return len(self.judgements)

    @property
    def mistakes(self) -> list[Judgement]:
        """The mistakes, costliest first."""
        return _graded(self.judgements, Grade.MISTAKE)

    @property
    def good_plays(self) -> list[Judgement]:
        """The good plays, best first."""
        return _graded(self.judgements, Grade.GOOD)

    @property
    def chances(self) -> list[ChancePoint]:
        """The graph of the chance of winning. It starts from the first hand's `chance_before`."""
        return [point for hand in self.hands for point in hand.chances]

    @property
    def cost(self) -> int:
        """The points that the mistakes lost."""
        return sum(hand.cost for hand in self.hands)

    @property
    def luck(self) -> int:
        """The part of the margin that mistakes do not explain, over the player's own hands."""
        return sum(hand.luck for hand in self.hands if hand.own)

    @property
    def totals(self) -> Totals:
        """The sums that accuracy and the rating are made from."""
        bids = [each.cost for each in self.judgements if each.is_bid]
        hands = sum(hand.own for hand in self.hands)
        return Totals(hands, len(bids), sum(bids), self.decisions - len(bids), self.cost - sum(bids), self.luck)


def _graded(judgements: Iterable[Judgement], grade: Grade) -> list[Judgement]:
    return sorted((each for each in judgements if each.grade is grade), key=lambda each: -each.points)
