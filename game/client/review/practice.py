"""Playing on from a point in a review. Nothing is saved, and every way out leads back to the review."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from game.client.input.command import Command
from game.client.shell.context import Context
from game.client.table.feature import TableFeature
from game.client.table.features.claim import Claim
from game.client.table.features.hint import HintFeature
from game.client.table.features.last_trick import LastTrick
from game.client.table.features.undo import Undo
from game.client.table.mode import Mode
from game.client.table.panels.panel import Panel
from game.client.table.screen import PANELS, TableScreen
from game.client.table.session import TableSession
from game.client.table.sheet import draw_sheet
from game.client.widgets import controls
from game.client.widgets import palette as p
from game.client.widgets.ui import Ui
from game.coach.hands import margin
from game.engine import HandResult, Record
from game.profile.setup import Setup
from game.tables.local import LocalTable
from game.text.numbers import counted


class BackToReview(TableFeature):
    """Offers the way back to the review, and says that the practice does not count."""

    def __init__(self, ctx: Context, session: TableSession, leave: Callable[[], object]) -> None:
        super().__init__(ctx, session)
        self._leave = leave

    def toolbar(self) -> list[Command]:
        return [Command("review", "Review", "back", self._leave)]

    def draw(self, ui: Ui) -> None:
        if self.session.mode is not Mode.SCORE_SHEET:
            controls.chip(ui, ui.safe.right - 106, ui.safe.y + 68, "Practice: this does not count", p.GOLD, size=11)


class PracticeScorePanel(Panel):
    """The score sheet of a practice hand, titled with how it compares with the real one."""

    def __init__(self, ctx: Context, session: TableSession, real: HandResult, back: Command, again: Command) -> None:
        super().__init__(ctx, session)
        self._real, self._back, self._again = real, back, again

    def draw(self, ui: Ui) -> None:
        draw_sheet(ui, self.session, self._comparison(self.view.history[-1]), self._back, [self._again])

    def _comparison(self, result: HandResult) -> str:
        rules, seat = self.view.rules, self.session.bottom
        gain = margin(rules, result, seat) - margin(rules, self._real, seat)
        if not gain:
            return "Practice: level with the real hand"
        return f"Practice: {counted(abs(gain), 'point')} {'better' if gain > 0 else 'worse'} than the real hand"


class PracticeTable(TableScreen):
    """A table over the review, at which one hand is played on from an earlier position."""

    covers = True

    def __init__(self, ctx: Context, record: Record, real: HandResult) -> None:
        self._record, self._real = record, real
        back = Command("back-to-the-review", "Back to the review", "back", self.close)
        again = Command("once-more", "Once more", "refresh", self._again)
        panels = dict(PANELS)
        panels[Mode.SCORE_SHEET] = partial(PracticeScorePanel, real=real, back=back, again=again)
        features = (partial(BackToReview, leave=self.close), LastTrick, HintFeature, Undo, Claim)
        super().__init__(ctx, LocalTable(record, seat=Setup.of(record).seat), features, panels)

    def _again(self) -> None:
        self.ctx.stack.push(PracticeTable(self.ctx, self._record, self._real))
        self.close()

    def back(self) -> None:
        self.close()
