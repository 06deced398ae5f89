"""Watching four bots play, with pictures if they are wanted."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.client.shell.context import Context
from game.client.table.feature import TableFeature
from game.client.table.features.company import Company
from game.client.table.mode import Mode
from game.client.table.screen import TableScreen
from game.client.table.session import TableSession
from game.engine import SEATS, Phase
from game.tables.local import LocalTable

SHEET_SECONDS = 3.0
# A picture waits for the cards to land and for panels to fade in.
_SETTLE_FRAMES = 2


def watch_game(ctx: Context, table: LocalTable, pictures: Path | None, on_unwritable: Callable[[Path], object]) -> None:
    """Show a game of four bots, and quit when it ends."""
    ctx.show(TableScreen(ctx, table, [Company, partial(Watcher, pictures=pictures, on_unwritable=on_unwritable)]))


class Watcher(TableFeature):
    """Moves a game of four bots past each score sheet, saves screenshots if asked, and quits at the end."""

    def __init__(
        self, ctx: Context, session: TableSession, pictures: Path | None, on_unwritable: Callable[[Path], object]
    ) -> None:
        super().__init__(ctx, session)
        self._pictures, self._on_unwritable = pictures, on_unwritable
        self._taken: set[str] = set()
        self._scene, self._since, self._frame = "", 0.0, 0

    def _name_scene(self) -> str:
        session, view = self.session, self.session.view
        if session.mode is not Mode.WAITING:
            return f"hand-{view.hand_number:02}-{'sheet' if session.mode is Mode.SCORE_SHEET else 'the-end'}"
        if view.phase is Phase.BIDDING and len(view.bids_placed) == len(SEATS) - 1:
            return f"hand-{view.hand_number:02}-bidding"
        if len(view.tricks) == 3 and len(view.plays) == len(SEATS) - 1:
            return f"hand-{view.hand_number:02}-play"
        return ""

    def holds(self) -> bool:
        scene = self._name_scene()
        return self._pictures is not None and scene != "" and scene not in self._taken

    def update(self) -> None:
        ctx, scene = self.ctx, self._name_scene()
        # The end screen comes only after the win's flourish.
        if scene != self._scene or (self.session.mode is Mode.GAME_OVER and ctx.stage.effects.active):
            self._scene, self._since, self._frame = scene, ctx.clock.now, ctx.frames.drawn
        if self.holds():
            ctx.frames.want()
            if ctx.frames.drawn >= self._frame + _SETTLE_FRAMES and ctx.clock.now >= self._since + ctx.clock.motion(
                0.2
            ):
                self._save_picture(scene)
        elif self.session.mode is not Mode.WAITING and ctx.clock.now >= self._since + SHEET_SECONDS * ctx.clock.pace:
            (self.session.leave_sheet if self.session.mode is Mode.SCORE_SHEET else ctx.quit)()

    def _save_picture(self, scene: str) -> None:
        path = Path(self._pictures or ".", f"{scene}.png")
        self._taken.add(scene)
        if not self.ctx.window.save_screenshot(path):
            # Panda3D would print a traceback for anything raised in a task.
            self._on_unwritable(path)
            self.ctx.quit()
