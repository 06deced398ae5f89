"""Reviews in the background: of the game in play as it goes, and of any game that a screen asks for."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from game.coach.findings import GameReview, HandReview
from game.coach.hands import first_own_hand, names_in
from game.coach.stored_reviews import ReviewedGame
from game.engine import Action, Record, Seat, View
from game.jobs import IdleQueue, Job, Priority, Progress, run_logged
from game.profile import Profile
from game.text.names import Names

if TYPE_CHECKING:
    from game.coach.review import Reviewer

RECENT_HANDS = 48  # whose reviews stay in memory
MOST_LEFT = 3  # finished games that are still worked on; an older one's review is finished when it is opened


class ReviewJob:
    """A game's review, finished or still arriving a hand at a time.

    `review`, `fraction` and `failed`, which says that the rest will not come, move only in `changed`.
    """

    def __init__(self, game: ReviewedGame, work: Callable[[Progress], object]) -> None:
        self._game, self.review = game, game.review
        self._job = (
            None if self.review.complete else Job(partial(run_logged, work), pausable=True, priority=Priority.LOW)
        )
        self.fraction, self.failed = 0.0 if self._job else 1.0, False

    def changed(self) -> bool:
        """Catch up with the work, and say whether there is something new to draw."""
        if (job := self._job) is None:
            return False
        if job.done:
            self._job = None
        before = self.review.waiting, self.fraction
        self.review = self._game.review
        self.fraction = 1.0 if self.review.complete else round(job.fraction, 2)
        self.failed = self._job is None and not self.review.complete
        return self.failed or before != (self.review.waiting, self.fraction)

    def cancel(self) -> None:
        """Stop the work. The hands that are done stay stored."""
        if self._job:
            self._job.cancel()
        self._job = None


class Reviews:
    """Makes and stores the player's reviews. Its work gives way to the bots, to hints and to the frame loop.

    A screen calls `open`. The table calls `follow`, then tells it what happens, so that little is left for the end.
    """

    def __init__(self, profile: Profile) -> None:
        self.playouts: int | None = None  # in place of the usual budget
        self.follows_play = True
        self._profile, self._queue = profile, IdleQueue("review")
        self._recent: deque[tuple[str, HandReview]] = deque(maxlen=RECENT_HANDS)
        self._followed: tuple[Seat, Names] | None = None
        self._followed_by: Reviewer | None = None
        self._positions: list[Job[None]] = []  # of the hand in play
        self._records: list[Job[None]] = []  # of the game in play
        self._left: deque[Job[None]] = deque()  # of finished games

    def open(self, record: Record, first: int | None = None) -> ReviewJob:
        """The review of a record's finished hands, from the seat in its setup, with hand `first` judged first.

        Whatever is already known is in it at once. Raises `InvalidRecord` for a record that cannot be replayed.
        """
        game = self._load(record)
        return ReviewJob(game, partial(self._finish, game, first))

    def complete(self, record: Record, progress: Progress) -> GameReview:
        """Judge and store whatever a record's review lacks, on the calling thread."""
        self._finish(game := self._load(record), None, progress)
        return game.review

    def follow(self, seat: Seat, names: Names) -> None:
        """Get ready to judge a seat's moves as they are made."""
        self._followed = seat, names

    def catch_up(self, record: Record) -> None:
        """Review and store a record's finished hands, then judge the moves made so far in its hand in play."""
        # The newer record holds all that the older ones do, and what they have judged is remembered.
        _cancel(self._records)
        self._records.append(self._queue.add(partial(self._catch_up, record)))

    def keep(self, record: Record) -> None:
        """Review and store a game that has just entered the history, whatever becomes of its table."""
        if self.follows_play:
            self._left.append(self._queue.add(partial(self.complete, record)))
            if len(self._left) > MOST_LEFT:
                self._left.popleft().cancel()

    def decided(self, view: View, played: Action) -> None:
        """Judge a move that the seat has just made."""
        self._add_position(lambda reviewer, progress: reviewer.judge_move(view, played, progress.cancelled))

    def reached(self, view: View) -> None:
        """Work out the chance of winning from a position between two tricks."""
        self._add_position(lambda reviewer, progress: reviewer.chance(view, progress.cancelled))

    def forget_positions(self) -> None:
        """Drop the waiting work on single positions, which an undo may have taken back."""
        _cancel(self._positions)

    def leave(self) -> None:
        """Drop the work on the game in play, whose table has closed. The hands that are done stay stored."""
        self.forget_positions()
        _cancel(self._records)
        self.hold(False)

    def hold(self, held: bool) -> None:
        """Stop the work on games in play where it stands, or let it go on."""
        self._queue.hold(held)

    @property
    def idle(self) -> bool:
        """Whether all the work on games in play is done."""
        return self._queue.idle

    def close(self) -> None:
        """Stop all the work on games in play. The hands that are done stay stored."""
        self._queue.close()

    def _add_position(self, work: Callable[[Reviewer, Progress], object]) -> None:
        if followed := self._followed:
            job = self._queue.add(lambda progress: work(self._reviewer(*followed), progress))
            self._positions = [*(each for each in self._positions if not each.done), job]

    def _reviewer(self, seat: Seat, names: Names) -> Reviewer:
        from game.coach.review import PLAYOUTS, Reviewer  # the expert loads slowly, so that happens on a job's thread

        if self._followed != (seat, names):
            return Reviewer(seat, names, self.playouts or PLAYOUTS)
        reviewer = self._followed_by
        if reviewer is None or (reviewer.seat, reviewer.names) != (seat, names):
            reviewer = self._followed_by = Reviewer(seat, names, self.playouts or PLAYOUTS)
        return reviewer

    def _load(self, record: Record) -> ReviewedGame:
        game = ReviewedGame(self._profile, record)
        game.take(dict(self._recent.copy()))
        game.save()
        return game

    def _catch_up(self, record: Record, progress: Progress) -> None:
        self._finish(game := self._load(record), None, progress)
        if steps := game.steps.get(len(game.digests) + 1):
            self._reviewer(game.seat, names_in(record)).prepare(steps, progress.cancelled)

    def _finish(self, game: ReviewedGame, first: int | None, progress: Progress) -> None:
        waiting = sorted(game.review.waiting, key=lambda number: number != first)
        own = first_own_hand(game.record, game.seat)
        for part, number in enumerate(waiting):
            game.take(dict(self._recent.copy()))
            if number not in game.hands:
                reviewer = self._reviewer(game.seat, names_in(game.record))
                hand = reviewer.hand(game.steps[number], progress.part(part, len(waiting)), own=number >= own)
                game.hands[number] = hand
                self._recent.append((game.digests[number], hand))
            game.save()


def _cancel(jobs: list[Job[None]]) -> None:
    while jobs:
        jobs.pop().cancel()
