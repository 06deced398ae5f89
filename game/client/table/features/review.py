"""The ways from the table to a review: a hand's from its score sheet, and the game's from the end screen."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from game.client.input.command import Command
from game.client.layout.metrics import TOUCH, Point, Rect
from game.client.shell.context import Context
from game.client.table.feature import TableFeature
from game.client.table.features.background_review import as_played_by
from game.client.table.mode import Mode
from game.client.table.session import TableSession, Visibility
from game.client.widgets import controls
from game.client.widgets.ui import Ui
from game.engine import HandResult, Record, SpadesError

if TYPE_CHECKING:
    from game.coach.review_jobs import ReviewJob


class ReviewFeature(TableFeature):
    """Offers a hand's review on its score sheet, and shows the game's accuracy beside the end screen."""

    def __init__(self, ctx: Context, session: TableSession, first_hand: int = 1) -> None:
        super().__init__(ctx, session)
        self._first_hand = first_hand
        self._tried: Record | None = None
        self.job: ReviewJob | None = None  # of the finished game

    def sheet_buttons(self, result: HandResult) -> list[Command]:
        review = Command("review", "Review", "search", partial(self._open, result.number))
        return [review] if self.session.view.seat else []

    def end_aside(self) -> Callable[[Ui, Rect], None] | None:
        return self._draw_accuracy if self._has_hands else None

    @property
    def _has_hands(self) -> bool:
        """Whether the player has a finished hand of their own."""
        return self.session.view.seat is not None and len(self.session.view.history) >= self._first_hand

    def update(self) -> None:
        session = self.session
        if session.visibility is Visibility.HIDDEN:
            # The review above has a job of its own, and two would each do all the work.
            self.close()
            self.job = self._tried = None
        elif self.job:
            if self.job.changed():
                session.refresh()
        elif session.mode is Mode.GAME_OVER and self._has_hands and session.table.record() is not self._tried:
            # A server's record arrives a moment after the game ends.
            self._tried = session.table.record()
            if record := self._record_through(len(session.view.history)):
                with suppress(SpadesError):  # the button says what is wrong
                    self.job = self.ctx.reviews.open(record)
                    session.refresh()

    def close(self) -> None:
        if self.job:
            self.job.cancel()

    def _record_through(self, hand: int) -> Record | None:
        record = self.session.record_through(hand)
        return as_played_by(record, self.session.bottom, self._first_hand) if record else None

    def _open(self, hand: int | None) -> None:
        session, what = self.session, "game" if hand is None else "hand"
        if (record := self._record_through(hand or len(session.view.history))) is None:
            session.refuse(f"The {what}’s record has not arrived yet")
            return
        try:
            self.ctx.navigator.open_review(record, hand, session.table.players())
        except SpadesError as error:
            session.refuse(f"This {what} cannot be reviewed: {error}")

    def _draw_accuracy(self, ui: Ui, room: Rect) -> None:
        # Neither is needed until a game ends, and the start is timed.
        from game.client.widgets.charts import meter, ring_chart
        from game.coach.accuracy import accuracy

        job = self.job
        done = job is not None and (job.review.complete or job.failed)
        found = accuracy(job.review.totals) if job and job.review.complete else None
        button = room._replace(y=room.bottom - TOUCH, h=TOUCH)
        bars = Rect(room.x + 4, button.y - 64, room.w - 8, 56)
        middle, filled = Point(room.cx, (room.y + bars.y) / 2 - 2), None if done else job.fraction if job else 0
        ring_chart(ui, middle, min(bars.y - room.y - 4, 104), found.overall if found else None, filled)
        for row, label, figure in zip(
            bars.rows(2, 0), ("Bids", "Play"), found[1:] if found else (None,) * 2, strict=True
        ):
            meter(ui, row, label, figure, 13)
        value = f"accuracy {found.overall}" if found else ""
        controls.button(
            ui, button, "review-game", "Review", partial(self._open, None), "chosen", icon="search", value=value
        )
