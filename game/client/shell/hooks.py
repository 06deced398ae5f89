"""The calls that the stack and the input router make on an open screen."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from game.client.layout.metrics import Point
from game.client.widgets.ui import Ui
from game.engine import Card, View
from game.text.names import Names


class SpokenPosition(NamedTuple):
    """A position about which speech answers questions, with the viewer's cards as they are laid out."""

    view: View
    names: Names
    cards: Sequence[Card]


class ScreenHooks:
    """Every call that an open screen receives, each doing nothing until a subclass of `Screen` overrides it."""

    covers = False  # whether the screens beneath this one are hidden
    uses_stage = False  # whether it lays cards out on the 3D table
    four_faces = False  # whether it wants the layout with no hand, which is made for a big screen
    stale = True

    @property
    def takes_text(self) -> str | None:
        """The id of the field that letters are typed into, if there is one."""
        return None

    def spoken_position(self) -> SpokenPosition | None:
        """The position on this screen's table, if it has one."""
        return None

    def refresh(self) -> None:
        """Have `draw` called before the next frame. Pressing a target does this already."""
        self.stale = True

    def draw(self, ui: Ui) -> None:
        """Draw the whole screen from its present state, and declare its targets."""

    def update(self) -> None:
        """Called on each turn of the loop, drawn or not, so it must be cheap."""

    def stage_granted(self) -> None:
        """The stage is empty, and is this screen's to fill until a screen above asks for it."""

    def resized(self) -> None:
        """The layout is new."""

    def window_focus_changed(self) -> None:
        """The window has lost the focus, or has it back, while this screen is on top."""

    def settings_changed(self) -> None: ...

    def closed(self) -> None: ...

    def back(self) -> None:
        """The Escape key."""

    def key(self, name: str) -> bool:
        """A key, before the focus sees it. Return True to keep it."""
        return False

    def typed(self, text: str) -> None: ...

    def press(self, point: Point) -> None:
        """A press that is on no target. `move`, then `release` or `cancel`, follow it."""

    def move(self, point: Point) -> None: ...

    def release(self, point: Point) -> None: ...

    def cancel(self) -> None: ...
