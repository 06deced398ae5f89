"""The one place that opens each area's screens. An area is imported when it is first needed, for a quick start."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from datetime import date
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from game.client.shell.context import Context
from game.client.shell.dialog import Dialog
from game.engine import Record, Rules, Seat
from game.profile.summary import Summary
from game.tables.table import Player

if TYPE_CHECKING:
    from game.coach.themes import Theme
    from game.tables.local import LocalTable


class Navigation:
    """The `Navigator` that screens call, with the few further ways in that the command line needs."""

    def __init__(self, ctx: Context) -> None:
        self._ctx = ctx

    def go_home(self) -> None:
        from game.client.menus.title import TitleScreen

        self._ctx.stack.clear()  # a table saves its game as it closes, and the title reads that
        self._ctx.show(TitleScreen(self._ctx))

    def play(self) -> None:
        from game.client.offline.game import continue_or_start

        continue_or_start(self._ctx)

    def start_game(self, record: Record) -> None:
        from game.client.offline.game import start_game

        start_game(self._ctx, record)

    def resume_game(self, record: Record) -> None:
        from game.client.offline.game import resume_game

        resume_game(self._ctx, record)

    def watch(self, table: LocalTable, pictures: Path | None, on_unwritable: Callable[[Path], object]) -> None:
        from game.client.offline.watch import watch_game

        watch_game(self._ctx, table, pictures, on_unwritable)

    def start_guided_hand(self) -> None:
        from game.client.learning.lessons import FIRST_LESSON
        from game.client.learning.tutor import start_lesson

        start_lesson(self._ctx, FIRST_LESSON)

    def open_practice(self, theme: Theme | None = None) -> None:
        from game.client.review.puzzle_list import PuzzleListScreen

        self._ctx.stack.push(PuzzleListScreen(self._ctx, theme))

    def open_new_game(self) -> None:
        from game.client.offline.new_game import NewGameScreen

        self._ctx.stack.push(NewGameScreen(self._ctx))

    def open_people(self) -> None:
        from game.client.offline.people import PeopleScreen

        self._ctx.stack.push(PeopleScreen(self._ctx))

    def open_daily(self, day: date | None = None) -> None:
        from game.client.offline.daily import DailyScreen

        self._ctx.stack.push(DailyScreen(self._ctx, date.today(), day))

    def open_online(self, url: str | None = None, code: str = "") -> None:
        try:
            import_module("ssl")
            from game.client.online.friends import open_friends
        except ImportError as error:
            lack = "secure connections (ssl)" if error.name in ("ssl", "_ssl") else f"a network library ({error.name})"
            words = f"This copy of Spades was built without {lack}, so it cannot go online. Everything else works."
            self._ctx.stack.push(Dialog(self._ctx, "Playing with friends is not available", words))
        else:
            open_friends(self._ctx, url, code)

    def open_statistics(self) -> None:
        from game.client.history.statistics import StatisticsScreen

        self._ctx.stack.push(StatisticsScreen(self._ctx))

    def open_finished_game(self, game: Summary) -> None:
        from game.client.history.game import FinishedGameScreen

        self._ctx.stack.push(FinishedGameScreen(self._ctx, game))

    def open_review(self, record: Record, hand: int | None, players: Mapping[Seat, Player]) -> None:
        from game.client.review.screen import ReviewScreen

        self._ctx.stack.push(ReviewScreen(self._ctx, record, hand, players))

    def open_rules(self, rules: Rules) -> None:
        from game.client.rules.page import RulesPage

        self._ctx.stack.push(RulesPage(self._ctx, rules))

    def open_how_to_play(self, *, guided: bool = True) -> None:
        from game.client.learning.how_to_play import HowToPlayScreen

        self._ctx.stack.push(HowToPlayScreen(self._ctx, guided=guided))

    def open_settings(self) -> None:
        from game.client.menus.settings import SettingsScreen

        self._ctx.stack.push(SettingsScreen(self._ctx))
