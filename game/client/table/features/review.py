"""The way from a hand's score sheet to its review."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from game.client.table.feature import Companion, Tool
from game.engine import HandResult, SpadesError
from game.profile.setup import Setup


class ReviewButton(Companion):
    def sheet_buttons(self, result: HandResult) -> list[Tool]:
        return [Tool("Review", "search", partial(self._open, result.number))] if self.screen.view.seat else []

    def _open(self, hand: int) -> None:
        from game.client.review.screen import ReviewScreen  # with the expert, too large to load at the start

        screen = self.screen
        if (record := screen.record_through(hand)) is None:
            screen.refuse("The hand’s record has not arrived yet")
            return
        record = replace(Setup.of(record), seat=screen.bottom).onto(record)
        try:
            self.app.stack.push(ReviewScreen(self.app, record, hand, screen.table.players()))
        except SpadesError as error:
            screen.refuse(f"This hand cannot be reviewed: {error}")
