"""What the screens of one review share: the game, its findings as they arrive, and the answers already seen."""

from __future__ import annotations

from collections.abc import Mapping

from game.client.review.timeline import Timeline
from game.coach.findings import Grade, Judgement
from game.coach.hands import HandNotFinished, first_own_hand
from game.coach.key_moments import KeyMoment, key_moments
from game.coach.review_jobs import Reviews
from game.engine import PlaceBid, Record, Reveal, Seat, State, apply
from game.engine.bidding import BLIND_NIL
from game.profile.setup import Setup
from game.tables.table import Player


class ReviewSession:
    """The review of a record's finished hands, or of one `hand`. Raises `SpadesError` if there is none."""

    def __init__(self, reviews: Reviews, record: Record, hand: int | None, players: Mapping[Seat, Player]) -> None:
        self.record, self.hand, self.players, self.seat = record, hand, players, Setup.of(record).seat
        self.names = {seat: player.name for seat, player in players.items()} | {self.seat: "You"}
        self.job = reviews.open(record, hand)
        finished = [*(each.number for each in self.job.review.hands), *self.job.review.waiting]
        if not finished or hand not in (None, *finished):
            self.job.cancel()
            raise HandNotFinished("only a finished hand can be reviewed")
        # A bot's hands, from before the player took its seat, are no part of their game.
        own = [number for number in finished if number >= first_own_hand(record, self.seat)]
        self.timeline = Timeline(record, (own or finished) if hand is None else [hand], self.seat)
        self.answered: set[int] = set()  # the steps of the mistakes whose better move has been found or shown
        self.revision = 0  # goes up whenever there is something new to draw
        self._take_findings()

    def _take_findings(self) -> None:
        whole, shown = self.job.review, self.timeline.hands
        hands = tuple(hand for hand in whole.hands if hand.number in shown)
        self.review = whole._replace(hands=hands, waiting=tuple(hand for hand in whole.waiting if hand in shown))
        index = self.timeline.index
        self.curves = self.timeline.curves(self.review)
        self.judgements = {index(each.hand, each.action): each for each in self.review.judgements}
        self.marked = {at: each for at, each in self.judgements.items() if each.grade is not Grade.SOUND}
        found = key_moments(self.review, self.record, self.names)
        self.moments: dict[int, KeyMoment] = {index(each.hand, each.action): each for each in found}

    def update(self) -> None:
        """Catch up with the work in the background."""
        known = self.job.review.waiting
        if self.job.changed():
            self.revision += 1
            if self.job.review.waiting != known:
                self._take_findings()

    @property
    def fraction(self) -> float | None:
        """How far the judging has got, or None if it failed before it had done the hands that are shown."""
        return None if self.job.failed and not self.review.complete else self.job.fraction

    def chance(self, at: int) -> float | None:
        """The chance of winning at a step, as last worked out: after the bids, and after each trick."""
        step = self.timeline.steps[at]
        if (hand := self.review.hand(step.hand)) is None:
            return None
        return [hand.chance_before, *(point.chance for point in hand.chances if point.action <= step.number)][-1]

    def unanswered(self, at: int) -> Judgement | None:
        """The mistake at a step, if its better move is still a secret."""
        mistake = self.marked.get(at)
        return mistake if mistake and mistake.grade is Grade.MISTAKE and at not in self.answered else None

    def before(self, at: int) -> State:
        """The position in which the player made a step's move. A typed record may leave a look at the cards unsaid."""
        state, action = self.timeline.steps[at].before, self.timeline.steps[at].action
        if isinstance(action, PlaceBid) and action.bid != BLIND_NIL and action.seat in state.face_down:
            state, _ = apply(state, Reveal(action.seat))
        return state
