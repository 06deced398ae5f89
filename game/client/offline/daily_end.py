"""The end of a daily deal at the table, where the result is the player's against par and not who won."""

from __future__ import annotations

from dataclasses import replace

from game.client.shell.context import Context
from game.client.table.feature import TableFeature
from game.client.table.hooks import Outcome
from game.client.table.session import TableSession
from game.coach.daily import DAILY_HANDS, with_par
from game.coach.par import Points
from game.engine import Record
from game.jobs import Job, Priority
from game.profile.setup import Setup
from game.text.numbers import signed
from game.text.standing import NO_PAR, against_par

_START_AT_HAND = 3  # late enough to spare someone who only looks in, and early enough to be ready


class DailyPar(TableFeature):
    """Has the expert play for par while the player thinks, and heads the end screen with the comparison."""

    def __init__(self, ctx: Context, session: TableSession) -> None:
        super().__init__(ctx, session)
        self._table = session.offline if session.daily else None
        self._job: Job[Record] | None = None
        self._par: tuple[int, ...] = ()
        self._settled = False

    def update(self) -> None:
        if self._table is None or self._settled:
            return
        view, record = self.session.view, self._table.record()
        if self._job is None and view.hand_number >= _START_AT_HAND:
            self._job = Job(lambda progress: with_par(record, progress), pausable=True, priority=Priority.IDLE)
        if self._job and self._job.done and view.winner:
            self._settled = True
            if not self._job.failed():
                self._par = Setup.of(self._job.result()).par
                self.ctx.profile.finish_game(replace(Setup.of(record), par=self._par).onto(record))
            self.session.refresh()

    def outcome(self) -> Outcome | None:
        view = self.session.view
        if self._table is None:
            return None
        if len(view.history) < DAILY_HANDS:
            return Outcome("You conceded", "This daily deal counts as a loss.", lost=True)
        ours = view.rules.team(self.session.bottom)
        margin, par = sum(Points.of(hand, ours).margin for hand in view.history[:DAILY_HANDS]), sum(self._par)
        if not self._par:
            reason = NO_PAR if self._settled else "The expert is playing for par…"
            return Outcome(f"Your margin: {signed(margin)}", reason, lost=margin < 0)
        reason = f"Your margin was {signed(margin)}. In your seat, the expert’s was {signed(par)}."
        return Outcome(against_par(margin - par).capitalize(), reason, lost=margin < par)

    def close(self) -> None:
        if self._job:
            self._job.cancel()
