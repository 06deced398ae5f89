"""The base class of every screen."""

from __future__ import annotations

from game.client.shell.context import Context
from game.client.shell.hooks import ScreenHooks


class Screen(ScreenHooks):
    """A page, a dialog or the table. All open screens are updated and drawn, and the top one gets the input."""

    def __init__(self, ctx: Context) -> None:
        self.ctx = ctx

    @property
    def on_top(self) -> bool:
        return self.ctx.stack.top is self

    @property
    def has_stage(self) -> bool:
        """Whether the cards and faces on the 3D table are this screen's to move."""
        return self.ctx.stack.stage_holder is self

    def close(self) -> None:
        self.ctx.stack.remove(self)

    def back(self) -> None:
        self.close()
