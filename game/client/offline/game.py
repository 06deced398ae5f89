"""Starting, resuming and saving a game against bots."""

from __future__ import annotations

from datetime import date
from functools import partial

from game.client.input.command import Command
from game.client.offline.daily_end import DailyPar
from game.client.shell.context import Context
from game.client.table.feature import FeatureFactory, TableFeature
from game.client.table.features.aids import Aids
from game.client.table.features.background_review import BackgroundReview
from game.client.table.features.claim import Claim
from game.client.table.features.company import Company
from game.client.table.features.deal_check import DealCheck
from game.client.table.features.hint import HintFeature
from game.client.table.features.last_trick import LastTrick
from game.client.table.features.menu import MenuFeature
from game.client.table.features.review import ReviewFeature
from game.client.table.features.undo import Undo
from game.client.table.screen import TableScreen
from game.engine import Phase, Record
from game.profile.people import with_chosen_people, with_own_portrait
from game.profile.setup import Setup
from game.tables.local import LocalTable, new_record
from game.tables.table import Message, Update


class LocalGameEnd(TableFeature):
    """Moves a finished game into the history, and offers another like it."""

    def receive(self, message: Message) -> None:
        if isinstance(message, Update) and message.view.phase is Phase.GAME_OVER and self.session.offline:
            self.ctx.profile.finish_game(record := self.session.offline.record())
            self.ctx.reviews.keep(record)

    def end_buttons(self) -> list[Command]:
        if day := self.session.daily:
            return [
                Command(
                    "against-par",
                    "Hand by hand",
                    "calendar",
                    partial(self.ctx.navigator.open_daily, date.fromisoformat(day)),
                )
            ]
        return [Command("play-again", "Play again", "refresh", self._again)]

    def _again(self) -> None:
        if self.session.offline:
            record = self.session.offline.record()
            setup = Setup.of(record)
            start_game(
                self.ctx,
                new_record(record.rules, partner=setup.partner, opponents=setup.opponents, people=setup.people),
            )


FEATURES: list[FeatureFactory] = [
    LocalGameEnd,
    DailyPar,
    MenuFeature,
    LastTrick,
    HintFeature,
    Undo,
    Claim,
    DealCheck,
    Company,
    Aids,
    ReviewFeature,
    BackgroundReview,
]


def resume_game(ctx: Context, record: Record) -> None:
    """Sit down at a record's last position, and keep it as the game in progress."""
    ctx.stack.clear()
    table = LocalTable(with_own_portrait(record, ctx.settings), on_change=ctx.profile.save_game)
    ctx.show(TableScreen(ctx, table, FEATURES))


def start_game(ctx: Context, record: Record) -> None:
    """Sit down with the chosen people to a game that replaces the one in progress. The old record is kept."""
    ctx.stack.clear()
    ctx.profile.shelve_game()
    resume_game(ctx, with_chosen_people(record, ctx.settings))


def start_chosen_game(ctx: Context) -> None:
    """Start a game with the rules and levels last chosen. Whoever does is no longer offered the guided hand."""
    ctx.change_settings(tutorial_done=True)
    settings = ctx.settings
    start_game(ctx, new_record(settings.rules, partner=settings.partner_level, opponents=settings.opponent_level))


def continue_or_start(ctx: Context) -> None:
    """Resume the saved game, or start one if there is none."""
    if saved := ctx.profile.load_game():
        resume_game(ctx, saved)
    else:
        start_chosen_game(ctx)
