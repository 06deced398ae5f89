"""Watching four bots play, with pictures if they are wanted."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

from panda3d.core import Filename

from game.client.table.feature import Companion
from game.client.table.screen import TableScreen
from game.engine import SEATS, Phase

SHEET_SECONDS = 3.0
# A picture waits for the cards to land and for panels to fade in.
_SETTLE_FRAMES = 2


class Watcher(Companion):
    """Turns the score sheets over, and ends the app with the game, or with a picture that cannot be written."""

    def __init__(self, screen: TableScreen, pictures: Path | None, on_unwritable: Callable[[Path], object]) -> None:
        super().__init__(screen)
        self._pictures, self._on_unwritable = pictures, on_unwritable
        self._taken: set[str] = set()
        self._scene, self._since, self._frame = "", 0.0, 0

    def _name_scene(self) -> str:
        screen, view = self.screen, self.screen.view
        if screen.mode != "Waiting":
            return f"hand-{view.hand_number:02}-{'sheet' if screen.mode == 'ScoreSheet' else 'the-end'}"
        if view.phase is Phase.BIDDING and len(view.bids_placed) == len(SEATS) - 1:
            return f"hand-{view.hand_number:02}-bidding"
        if len(view.tricks) == 3 and len(view.plays) == len(SEATS) - 1:
            return f"hand-{view.hand_number:02}-play"
        return ""

    def holds(self) -> bool:
        scene = self._name_scene()
        return self._pictures is not None and scene != "" and scene not in self._taken

    def update(self) -> None:
        app, scene = self.app, self._name_scene()
        if scene != self._scene:
            self._scene, self._since, self._frame = scene, app.now, app.frames.drawn
        if self.holds():
            app.frames.want()
            if app.frames.drawn >= self._frame + _SETTLE_FRAMES and app.now >= self._since + app.motion(0.2):
                self._photograph(scene)
        elif self.screen.mode != "Waiting" and app.now >= self._since + SHEET_SECONDS * app.pace:
            (self.screen.leave_sheet if self.screen.mode == "ScoreSheet" else app.quit)()

    def _photograph(self, scene: str) -> None:
        path = Path(self._pictures or ".", f"{scene}.png")
        self._taken.add(scene)
        if not self.app.base.win.save_screenshot(Filename.from_os_specific(str(path))):
            # Panda3D would print a traceback for anything raised in a task.
            self._on_unwritable(path)
            self.app.quit()
