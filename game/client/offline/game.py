"""Starting, resuming and saving a game against bots."""

from __future__ import annotations

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import TYPE_CHECKING

from game.client.table.feature import Companion, Tool
from game.client.table.features.claim import Claim
from game.client.table.features.hint import HintButton
from game.client.table.features.last_trick import LastTrick
from game.client.table.features.menu import MenuButton
from game.client.table.features.review import ReviewButton
from game.client.table.features.seal import Seal
from game.client.table.features.undo import Undo
from game.client.table.screen import TableScreen
from game.engine import Phase, Record
from game.profile.setup import Setup
from game.tables.local import LocalTable, new_record
from game.tables.table import Message, Update

if TYPE_CHECKING:
    from game.client.app import App


class SavedGame(Companion):
    """Moves a finished game into the history, and offers another like it."""

    def receive(self, message: Message) -> None:
        if isinstance(message, Update) and message.view.phase is Phase.GAME_OVER and self.screen.offline:
            self.app.profile.finish_game(self.screen.offline.record())

    def end_buttons(self) -> list[Tool]:
        from game.client.offline.daily import open_daily  # which starts its games from here

        if day := self.screen.daily:
            return [Tool("Against par", "calendar", partial(open_daily, self.app, date.fromisoformat(day)))]
        return [Tool("Play again", "refresh", self._again)]

    def _again(self) -> None:
        if self.screen.offline:
            record = self.screen.offline.record()
            setup = Setup.of(record)
            start_game(
                self.app,
                new_record(record.rules, partner=setup.partner, opponents=setup.opponents, people=setup.people),
            )


COMPANIONS: list[Callable[[TableScreen], Companion]] = [
    SavedGame,
    MenuButton,
    LastTrick,
    HintButton,
    Undo,
    Claim,
    Seal,
    ReviewButton,
]


def resume_game(app: App, record: Record) -> None:
    """Sit down at a record's last position, and keep it as the game in progress."""
    app.stack.clear()
    table = LocalTable(record, on_change=app.profile.save_game)
    app.show(TableScreen(app, table, COMPANIONS))


def start_game(app: App, record: Record) -> None:
    """The same, for a game that replaces the one in progress. The old record is kept."""
    app.stack.clear()
    app.profile.shelve_game()
    resume_game(app, record)


def start_chosen_game(app: App) -> None:
    """A game with the rules and levels last chosen. Whoever starts one is no longer offered the guided hand."""
    app.change_settings(tutorial_done=True)
    settings = app.settings
    start_game(app, new_record(settings.rules, partner=settings.partner_level, opponents=settings.opponent_level))


def continue_or_start(app: App) -> None:
    if saved := app.profile.load_game():
        resume_game(app, saved)
    else:
        start_chosen_game(app)
