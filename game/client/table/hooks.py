"""The calls that a table's session makes on each of its features."""

from __future__ import annotations

from typing import NamedTuple

from game.client.input.command import Command
from game.engine import Action, Event, HandResult, View
from game.tables.table import Message
from game.text.moments import Moment


class Outcome(NamedTuple):
    """A game's result for the player, where it is not simply who won."""

    title: str
    reason: str
    lost: bool


class SessionHooks:
    """Every call that a session makes on a feature, each doing nothing until a `TableFeature` overrides it."""

    def toolbar(self) -> list[Command]:
        """Commands for the top right corner, which has room for four, in order from the right."""
        return []

    def menu_items(self) -> list[Command]:
        return []

    def sheet_buttons(self, result: HandResult) -> list[Command]:
        return []

    def end_buttons(self) -> list[Command]:
        """Commands for the end screen. The first in order is the main one."""
        return []

    def outcome(self) -> Outcome | None:
        """What the end screen says in place of who won and why."""
        return None

    def update(self) -> None:
        """Called on each turn of the loop. To leave the table from here, use `TableSession.after_update`."""

    def receive(self, message: Message) -> None:
        """A message from the table, as it arrives: an update may not have been shown yet."""

    def event_shown(self, event: Event, after: View) -> None:
        """Playback has shown an event. `after` is the position at the end of the event's update."""

    def moment_shown(self, moment: Moment) -> None:
        """Playback has begun to show a moment."""

    def holds(self) -> bool:
        """True keeps the next update, and any automatic play, waiting."""
        return False

    def refuses(self, action: Action) -> str | None:
        """A reason to stop the player's action before it reaches the table."""
        return None

    def close(self) -> None: ...
