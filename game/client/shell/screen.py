"""What every screen is."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.client.layout.metrics import Point
from game.client.widgets.ui import Ui

if TYPE_CHECKING:
    from game.client.app import App


class Screen:
    """Screens stack. All are updated and drawn, and the top one gets the input."""

    covers = False  # whether the screens beneath this one are hidden

    def __init__(self, app: App) -> None:
        self.app = app
        self.stale = True

    def refresh(self) -> None:
        """Have `draw` called before the next frame. Pressing a target does this already."""
        self.stale = True

    def close(self) -> None:
        self.app.stack.remove(self)

    def draw(self, ui: Ui) -> None:
        """Draw the whole screen from its present state, and declare its targets."""

    def update(self) -> None:
        """Called on each turn of the loop, drawn or not, so it must be cheap."""

    def resized(self) -> None:
        """`app.layout` is new."""

    def resumed(self) -> None:
        """The window has lost its focus, or has it back."""

    def uncovered(self) -> None:
        """The screen above has closed."""
        self.resumed()

    def redraw_table(self) -> None:
        """Lay the cards out afresh, as after another screen has borrowed the stage."""

    def settings_changed(self) -> None: ...

    def closed(self) -> None: ...

    def back(self) -> None:
        """The Escape key."""
        self.close()

    def key(self, name: str) -> bool:
        """A key, before the focus sees it. Return True to keep it."""
        return False

    def typed(self, text: str) -> None: ...

    def press(self, point: Point) -> None:
        """A press that is on no target. `move`, then `release` or `cancel`, follow it."""

    def move(self, point: Point) -> None: ...

    def release(self, point: Point) -> None: ...

    def cancel(self) -> None: ...
