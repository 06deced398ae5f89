"""The history of finished games, and the figures over it."""

from __future__ import annotations

from contextlib import suppress
from functools import partial
from typing import NamedTuple

from game.client.history import figures, words
from game.client.history.accuracy import AccuracyPage
from game.client.history.partners import PartnersPage
from game.client.layout.metrics import TOUCH, Rect
from game.client.shell.context import Context
from game.client.shell.screen import Screen
from game.client.widgets import controls, form
from game.client.widgets import palette as p
from game.client.widgets.pages import Pages
from game.client.widgets.palette import Face
from game.client.widgets.placeholders import draw_empty, draw_reading
from game.client.widgets.ui import Target, Ui
from game.coach.accuracy import Rating, ratings
from game.coach.practice import Practice, ThemeCost
from game.coach.statistics import Statistics, Stretch, over_time, statistics
from game.engine import InvalidRecord
from game.jobs import Job, PolledJob, Priority, Progress
from game.profile import Profile
from game.profile.summary import Summary
from game.text.numbers import counted

TABS = {
    "overview": "Overview",
    "accuracy": "Accuracy",
    "over-time": "Over time",
    "your-cards": "Your cards",
    "partners": "Partners",
    "games": "Games",
}
CAUGHT_UP_GAMES = 10  # the latest, which are reviewed while the Accuracy tab is open if they never were
_ROW, _SWITCH = 50, 108


class LoadedHistory(NamedTuple):
    """The finished games and the figures over them, as read in the background."""

    games: list[Summary]
    figures: Statistics
    stretches: list[Stretch]
    damaged: int
    ratings: list[Rating]
    costs: list[ThemeCost]
    unreviewed: list[Summary]


def _read(profile: Profile, progress: Progress) -> dict[bool, LoadedHistory]:
    """The history by whether its games are solo, with the newest game's kind first.

    The kinds are kept apart because an even share of wins is a half in one and a quarter in the other.
    """
    games, practice = profile.history.games(progress.report), Practice(profile)
    practice.collect(games, progress)
    reviewed = profile.reviews.totals()
    kinds: dict[bool, list[Summary]] = {game.solo: [] for game in games} or {False: []}
    for game in games:
        kinds[game.solo].append(game)
    return {
        solo: LoadedHistory(
            each,
            statistics(each),
            over_time(each),
            len(profile.history.damaged),
            ratings(each, reviewed),
            practice.theme_costs(each),
            [game for game in each[:CAUGHT_UP_GAMES] if game.hands and game.key not in reviewed],
        )
        for solo, each in kinds.items()
    }


class StatisticsScreen(Screen):
    """A page with a tab each for the overview, accuracy, trends, the cards dealt, partners and the list of games."""

    covers = True

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self.past = PolledJob(partial(_read, ctx.profile))
        self._accuracy = AccuracyPage(ctx.navigator.open_practice, self.refresh)
        self._catching_up: Job[dict[bool, LoadedHistory]] | None = None
        self._partners: PartnersPage | None = None
        self._tried: set[str] = set()
        self._tab, self._trend, self._pages = "overview", "wins", Pages()
        self._solo: bool | None = None  # until the player chooses

    def update(self) -> None:
        if self.past.changed() or (self._partners and self._partners.records.changed()):
            self.refresh()
        if self._catching_up and self._catching_up.done:
            if not self._catching_up.failed():
                self.past.result = self._catching_up.result()
            self._catching_up = None
            self.refresh()
        wanted = self._tab == "accuracy" and self.on_top and self.ctx.reviews.follows_play
        if wanted and not self._catching_up and (waiting := self._unreviewed):
            self._tried.add(waiting[0].key)
            self._catching_up = Job(partial(self._review, waiting[0]), pausable=True, priority=Priority.LOW)
            self.refresh()

    @property
    def _shown(self) -> LoadedHistory | None:
        kinds = self.past.result
        return kinds[next(iter(kinds)) if self._solo is None else self._solo] if kinds else None

    @property
    def _unreviewed(self) -> list[Summary]:
        return [game for game in self._shown.unreviewed if game.key not in self._tried] if self._shown else []

    def _review(self, game: Summary, progress: Progress) -> dict[bool, LoadedHistory]:
        with suppress(InvalidRecord):
            self.ctx.reviews.complete(self.ctx.profile.history.record(game.key), progress)
        return _read(self.ctx.profile, progress)

    def draw(self, ui: Ui) -> None:
        room, kinds = form.page(ui, "Statistics", self.close), self.past.result
        if kinds is None or (past := self._shown) is None:
            draw_reading(ui, room, self.past)
            return
        solo = past is kinds.get(True)
        if not past.games:
            promise = "Your wins, your bidding and every hand will be kept here."
            draw_empty(ui, room, "trophy", "No games yet", promise, lift=22)
            play = Rect.around(room.cx, room.cy + 76, 180, TOUCH)
            controls.button(ui, play, "play-a-game", "Play a game", self.ctx.navigator.play, "primary", default=True)
            ui.text(self._damage(past), room.right - 12, room.bottom - 16, 13, p.WARNING, align="right")
            return
        switch = Rect(room.right - TOUCH - _SWITCH - 2, room.y - 50, _SWITCH if True in kinds else 0, TOUCH)
        if switch.w:
            other = partial(self._show, solo=not solo) if len(kinds) > 1 else None
            controls.button(
                ui, switch, "kind", "Solo" if solo else "Teams", other, icon="swap" if other else None, size=14
            )
        tabs = {key: label for key, label in TABS.items() if not (solo and key == "partners")}
        form.tabs(ui, room._replace(w=room.w - switch.w), tabs, self._tab, partial(setattr, self, "_tab"))
        room = Rect(room.x, room.y + 2, room.w, room.h - 2)
        match self._tab:
            case "overview":
                figures.draw_overview(ui, room, past.figures)
            case "accuracy":
                waiting = len(self._unreviewed) + 1 if self._catching_up else 0
                self._accuracy.draw(ui, room, past.ratings, past.costs, waiting)
            case "over-time":
                figures.draw_trend(ui, room._replace(h=room.h - TOUCH - 8), past.stretches, self._trend)
                row, trends = (
                    Rect(room.x, room.bottom - TOUCH, room.w, TOUCH),
                    {key: trend.label for key, trend in figures.TRENDS.items()},
                )
                controls.choice(ui, row, "chart", trends, self._trend, partial(setattr, self, "_trend"))
            case "your-cards":
                figures.draw_luck(ui, room, past.figures)
            case "partners":
                self._partners = self._partners or PartnersPage(self.ctx.profile.history, past.games)
                self._partners.draw(ui, room)
            case _:
                self._draw_games(ui, room, past)

    def _show(self, *, solo: bool) -> None:
        self._solo, self._pages = solo, Pages()
        self._tab = "overview" if self._tab == "partners" else self._tab

    def _damage(self, past: LoadedHistory) -> str:
        return f"{counted(past.damaged, 'damaged record')} left out" if past.damaged else ""

    def _draw_games(self, ui: Ui, room: Rect, past: LoadedHistory) -> None:
        rows = int((room.h - TOUCH) // (_ROW + 6))
        shown, count = self._pages.cut(past.games, 2 * rows)
        cells = [cell for row in room._replace(h=room.h - TOUCH - 8).rows(rows) for cell in row.columns(2)]
        for n, (cell, game) in enumerate(zip(cells, shown, strict=False)):
            self._draw_game(ui, cell, game, self._pages.page * 2 * rows + n + 1)
        foot = Rect(room.x, room.bottom - TOUCH, room.w, TOUCH)
        total = f"{len(past.games):,} game{'s' * (len(past.games) != 1)}, newest first"
        ui.text(total, foot.x + 4, foot.cy, 13, p.MUTED, Face.REGULAR)
        ui.text(self._damage(past), foot.right - 4, foot.cy, 13, p.WARNING, align="right")
        self._pages.draw(ui, Rect.around(foot.cx, foot.cy, 370, TOUCH), count)

    def _draw_game(self, ui: Ui, rect: Rect, game: Summary, number: int) -> None:
        face, _ = controls.button_face(ui, rect, id := f"game.{number}")
        icon = "calendar" if game.daily else "trophy" if game.won else "flag"
        ui.icon(icon, face.x + 24, face.cy, 24, p.GOLD if game.won else p.FAINT)
        ui.text(words.outcome(game), face.x + 46, face.cy - 9, 16, p.GOLD if game.won else p.IVORY, Face.BOLD)
        ui.text(words.when(game.date), face.right - 12, face.cy - 9, 12, p.MUTED, Face.REGULAR, "right")
        room = face.w - 58
        if used := words.help_used(game):
            room -= 8 + ui.text(f"with {used}", face.right - 12, face.cy + 11, 12, p.WARNING, align="right")
        ui.text(words.company(game), face.x + 46, face.cy + 11, 12, p.MUTED, Face.REGULAR, fit=room, typed=True)
        controls.target(
            ui,
            Target(
                id,
                f"Game {number}",
                rect,
                partial(self.ctx.navigator.open_finished_game, game),
                value=words.outcome(game),
            ),
        )

    def closed(self) -> None:
        self.past.cancel()
        for job in (self._catching_up, self._partners and self._partners.records):
            if job:
                job.cancel()
