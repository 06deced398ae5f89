"""The way from a hand's score sheet to its review."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from game.client.input.command import Command
from game.client.table.feature import TableFeature
from game.engine import HandResult, SpadesError
from game.profile.setup import Setup


class ReviewFeature(TableFeature):
    """Offers a hand's review on its score sheet."""

    def sheet_buttons(self, result: HandResult) -> list[Command]:
        return (
            [Command("review", "Review", "search", partial(self._open, result.number))]
            if self.session.view.seat
            else []
        )

    def _open(self, hand: int) -> None:
        session = self.session
        if (record := session.record_through(hand)) is None:
            session.refuse("The hand’s record has not arrived yet")
            return
        record = replace(Setup.of(record), seat=session.bottom).onto(record)
        try:
            self.ctx.navigator.open_review(record, hand, session.table.players())
        except SpadesError as error:
            session.refuse(f"This hand cannot be reviewed: {error}")
