"""The base class of whatever is added to the bare game: menus, hints, a tutor, a network's banner."""

from __future__ import annotations

from collections.abc import Callable, Collection

from game.client.layout.metrics import Rect
from game.client.shell.context import Context
from game.client.table.hooks import SessionHooks
from game.client.table.session import TableSession
from game.client.widgets.ui import Ui
from game.engine import Seat


class TableFeature(SessionHooks):
    """An optional part of the table, which may offer commands, draw, and hold the game up. It knows no other."""

    def __init__(self, ctx: Context, session: TableSession) -> None:
        self.ctx, self.session = ctx, session

    def draw(self, ui: Ui) -> None:
        """Draw over the table and its panel."""

    def end_aside(self) -> Callable[[Ui, Rect], None] | None:
        """What fills a narrow panel beside the end screen's, if the feature has something for it."""
        return None

    def captions(self) -> bool:
        """True while it has a line of words above the hand, where the place for the player's card is marked."""
        return False

    def speaking(self) -> Collection[Seat]:
        """The seats for which it draws a speech bubble, in place of their bid's."""
        return ()


FeatureFactory = Callable[[Context, TableSession], TableFeature]
