"""Taking a card or a bid back, in a game against bots."""

from __future__ import annotations

from game.client.input.command import Command
from game.client.table.feature import TableFeature
from game.tables.local import LocalTable


class Undo(TableFeature):
    """Offers to take back the player's last card or bid, in a game against bots."""

    def toolbar(self) -> list[Command]:
        table = self.session.table
        if not isinstance(table, LocalTable) or self.session.daily:
            return []
        # Going back to a card that then plays itself would undo nothing.
        table.undo_skips_forced = self.ctx.settings.auto_play_forced
        return [Command("undo", "Undo", "undo", table.undo if table.can_undo() else None, "u", order=3)]
