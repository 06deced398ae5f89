"""Taking a card or a bid back, in a game against bots."""

from __future__ import annotations

from game.client.table.feature import Companion, Tool
from game.tables.local import LocalTable


class Undo(Companion):
    def tools(self) -> list[Tool]:
        table = self.screen.table
        if not isinstance(table, LocalTable) or self.screen.daily:
            return []
        # Going back to a card that then plays itself would undo nothing.
        table.undo_skips_forced = self.app.settings.auto_play_forced
        return [Tool("Undo", "undo", table.undo if table.can_undo() else None, "u")]
