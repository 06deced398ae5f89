"""The history of finished games, and the figures over it."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from game.client.history import figures, words
from game.client.history.game import GameScreen
from game.client.layout.metrics import TOUCH, Rect
from game.client.offline.game import continue_or_start
from game.client.shell.screen import Screen
from game.client.widgets import controls, form
from game.client.widgets import palette as p
from game.client.widgets.pages import Pages
from game.client.widgets.palette import Face
from game.client.widgets.ui import Target, Ui
from game.coach.statistics import Statistics, Stretch, over_time, statistics
from game.jobs import PolledJob, Progress
from game.profile.history import History
from game.profile.summary import Summary
from game.text.numbers import counted

if TYPE_CHECKING:
    from game.client.app import App

TABS = ("Overview", "Over time", "Your cards", "Games")
_ROW = 50


class Past(NamedTuple):
    games: list[Summary]
    figures: Statistics
    stretches: list[Stretch]
    damaged: int


def _read(history: History, progress: Progress) -> Past:
    games = history.games(progress.report)
    return Past(games, statistics(games), over_time(games), len(history.damaged))


def open_statistics(app: App) -> None:
    app.stack.push(StatisticsScreen(app))


class StatisticsScreen(Screen):
    covers = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.past = PolledJob(partial(_read, app.profile.history))
        self._tab, self._trend, self._pages = TABS[0], "Wins", Pages()

    def update(self) -> None:
        if self.past.changed():
            self.refresh()

    def draw(self, ui: Ui) -> None:
        room, past = form.page(ui, "Statistics", self.close), self.past.result
        if past is None:
            figures.draw_reading(ui, room, self.past.fraction)
            return
        if not past.games:
            promise = "Your wins, your bidding and every hand will be kept here."
            figures.draw_empty(ui, room, "trophy", "No games yet", promise, lift=22)
            play = Rect.around(room.cx, room.cy + 76, 180, TOUCH)
            controls.button(ui, play, "Play a game", partial(continue_or_start, self.app), "primary", default=True)
            ui.text(self._damage(past), room.right - 12, room.bottom - 16, 13, p.WARNING, align="right")
            return
        form.tabs(ui, room, TABS, self._tab, partial(setattr, self, "_tab"))
        room = Rect(room.x, room.y + 2, room.w, room.h - 2)
        match self._tab:
            case "Overview":
                figures.draw_overview(ui, room, past.figures)
            case "Over time":
                figures.draw_trend(ui, room._replace(h=room.h - TOUCH - 8), past.stretches, self._trend)
                row, trends = Rect(room.x, room.bottom - TOUCH, room.w, TOUCH), {name: name for name in figures.TRENDS}
                controls.choice(ui, row, "Chart", trends, self._trend, partial(setattr, self, "_trend"))
            case "Your cards":
                figures.draw_luck(ui, room, past.figures)
            case _:
                self._draw_games(ui, room, past)

    def _damage(self, past: Past) -> str:
        return f"{counted(past.damaged, 'damaged record')} left out" if past.damaged else ""

    def _draw_games(self, ui: Ui, room: Rect, past: Past) -> None:
        rows = int((room.h - TOUCH) // (_ROW + 6))
        shown, count = self._pages.cut(past.games, 2 * rows)
        cells = [cell for row in room._replace(h=room.h - TOUCH - 8).rows(rows) for cell in row.columns(2)]
        for n, (cell, game) in enumerate(zip(cells, shown, strict=False)):
            self._draw_game(ui, cell, game, f"Game {self._pages.page * 2 * rows + n + 1}")
        foot = Rect(room.x, room.bottom - TOUCH, room.w, TOUCH)
        total = f"{len(past.games):,} game{'s' * (len(past.games) != 1)}, newest first"
        ui.text(total, foot.x + 4, foot.cy, 13, p.MUTED, Face.REGULAR)
        ui.text(self._damage(past), foot.right - 4, foot.cy, 13, p.WARNING, align="right")
        self._pages.draw(ui, Rect.around(foot.cx, foot.cy, 370, TOUCH), count)

    def _draw_game(self, ui: Ui, rect: Rect, game: Summary, name: str) -> None:
        face, _ = controls.key(ui, rect, name)
        icon = "calendar" if game.daily else "trophy" if game.won else "flag"
        ui.icon(icon, face.x + 24, face.cy, 24, p.GOLD if game.won else p.FAINT)
        ui.text(words.outcome(game), face.x + 46, face.cy - 9, 16, p.GOLD if game.won else p.IVORY, Face.BOLD)
        ui.text(words.company(game), face.x + 46, face.cy + 11, 12, p.MUTED, Face.REGULAR)
        ui.text(words.when(game.date), face.right - 12, face.cy - 9, 12, p.MUTED, Face.REGULAR, "right")
        if used := words.help_used(game):
            ui.text(f"with {used}", face.right - 12, face.cy + 11, 12, p.WARNING, align="right")
        controls.target(ui, Target(name, rect, lambda: self.app.stack.push(GameScreen(self.app, game))))

    def closed(self) -> None:
        self.past.cancel()
