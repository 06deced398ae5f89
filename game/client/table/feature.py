"""How anything beyond the bare game joins the table: menus, hints, a tutor, a network's banner."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from game.client.widgets.ui import Ui
from game.engine import Action, HandResult
from game.tables.table import Message

if TYPE_CHECKING:
    from game.client.table.screen import TableScreen


class Tool(NamedTuple):
    """A button that a companion offers. It is off if `action` is None."""

    label: str
    icon: str
    action: Callable[[], object] | None
    key: str | None = None


class Companion:
    def __init__(self, screen: TableScreen) -> None:
        self.screen, self.app = screen, screen.app

    def tools(self) -> list[Tool]:
        """For the top right corner, which has room for four. The first companion's come first, from the right."""
        return []

    def menu_items(self) -> list[Tool]:
        return []

    def sheet_buttons(self, result: HandResult) -> list[Tool]:
        return []

    def end_buttons(self) -> list[Tool]:
        """For the end screen. The first of all is the main one."""
        return []

    def draw(self, ui: Ui) -> None:
        """Draw over the table and its panel."""

    def captions(self) -> bool:
        """True while it has a line of words above the hand, where the place for the player's card is marked."""
        return False

    def update(self) -> None: ...

    def receive(self, message: Message) -> None:
        """A message from the table, as it arrives: an update may not have been shown yet."""

    def holds(self) -> bool:
        """True keeps the next update, and any automatic play, waiting."""
        return False

    def refuses(self, action: Action) -> str | None:
        """A reason to stop the player's action before it reaches the table."""
        return None

    def close(self) -> None: ...
