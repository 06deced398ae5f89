"""The interface through which a table's session is shown."""

from __future__ import annotations

from typing import Protocol

from game.client.table.mode import Mode
from game.engine import Card, Seat, View
from game.tables.table import Update


class Presenter(Protocol):
    """Shows a `TableSession` to the player. It reports each position that it reaches with `TableSession.shown`."""

    @property
    def busy(self) -> bool:
        """Whether an update is still being played back."""

    def start(self, update: Update, haste: float) -> None:
        """Begin to play an update's events back, with every wait multiplied by `haste`."""

    def advance(self) -> None:
        """Carry on playing back, up to the present moment."""

    def jump(self, view: View) -> None:
        """Drop whatever is playing, and show a position at once."""

    def throw(self, seat: Seat, card: Card) -> None:
        """Move the player's card to the trick, before the table has answered."""

    def mode_changed(self, before: Mode) -> None: ...

    def selection_changed(self) -> None: ...

    def players_changed(self) -> None: ...

    def tell(self, text: str, *, refusal: bool = False) -> None:
        """Show a line to the player."""

    def dismiss_message(self) -> None: ...

    def refresh(self) -> None:
        """Something that a panel or a feature draws has changed."""

    def reset_focus(self) -> None:
        """Give the keyboard's focus back to the default target."""
