"""The Practice page: the player's own mistakes, the graded set, and a tile for each theme."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from game.client.layout.metrics import TOUCH, Rect
from game.client.review.puzzle import open_puzzles
from game.client.shell.context import Context
from game.client.shell.dialog import Answer, Dialog
from game.client.shell.screen import Screen
from game.client.widgets import controls, form
from game.client.widgets import palette as p
from game.client.widgets.palette import Face
from game.client.widgets.placeholders import draw_reading
from game.client.widgets.ui import Group, Target, Ui
from game.coach.practice import Practice, ThemeCost
from game.coach.puzzles import Entry, graded_entries
from game.coach.themes import Theme
from game.jobs import PolledJob, Progress
from game.text.numbers import counted

_ACROSS, _DOWN = 3, 4


class PuzzleListScreen(Screen):
    """Shows what there is to practise and how far the player has got. Given a `theme`, it goes on to that."""

    covers = True

    def __init__(self, ctx: Context, theme: Theme | None = None) -> None:
        super().__init__(ctx)
        self.practice, self._theme = Practice(ctx.profile), theme
        self.costs = PolledJob(self._collect)

    def _collect(self, progress: Progress) -> list[ThemeCost]:
        games = self.ctx.profile.history.games(progress.report)
        self.practice.collect(games, progress)
        return self.practice.theme_costs(games)

    def update(self) -> None:
        if self.costs.changed():
            self.refresh()
            if self._theme and self.costs.result is not None:
                self._start(self.practice.of_theme(self._theme))

    def closed(self) -> None:
        self.costs.cancel()

    def _start(self, entries: Sequence[Entry]) -> None:
        if self.practice.unsolved(entries):
            open_puzzles(self.ctx, self.practice, entries)
        elif entries:
            again = Answer("start-again", "Start again", partial(self._start_again, entries), "primary")
            words = f"You have solved {'it' if len(entries) == 1 else f'all {len(entries)}'}. Start again?"
            self.ctx.stack.push(Dialog(self.ctx, "All solved", words, (Answer("cancel", "Not now"), again)))

    def _start_again(self, entries: Sequence[Entry]) -> None:
        self.practice.start_again(entries)
        self._start(entries)

    def draw(self, ui: Ui) -> None:
        if not self.on_top:
            return
        room = form.page(ui, "Practice", self.close)
        if (costs := self.costs.result) is None:
            draw_reading(ui, room, self.costs)
            return
        side, zoom = room._replace(w=room.w * 0.29), 1.12 if form.roomy(room) else 1.0
        own = self.practice.own()
        upper, lower = side.rows(2, 8)
        self._draw_own(ui, upper, zoom, own)
        self._draw_graded(ui, lower, zoom, main=not self.practice.unsolved(own))
        if costs:
            words = f"Your costliest theme lately: {costs[0].theme.label}"
            ui.text(words, room.right - TOUCH - 8, room.y - 28, 14, p.MUTED, Face.REGULAR, "right")
        grid = Rect(side.right + 10, room.y, room.w - side.w - 10, room.h)
        cells = [cell for row in grid.rows(_DOWN) for cell in row.columns(_ACROSS)]
        for cell, theme in zip(cells, Theme, strict=True):
            entries = [entry for entry in (*own, *graded_entries()) if entry.theme is theme]
            self._draw_theme(ui, cell, zoom, theme, entries, costliest=bool(costs) and theme is costs[0].theme)

    def _card(self, ui: Ui, rect: Rect, zoom: float, title: str, entries: Sequence[Entry], words: str) -> Rect:
        """Draw one of the two cards at the side, and return the place for its button."""
        ui.box(rect, p.WELL, 10)
        room, solved = rect.inset(10, 8), len(entries) - len(self.practice.unsolved(entries))
        ui.text(title, room.x + 2, room.y + 10 * zoom, 16 * zoom, p.GOLD, Face.SERIF)
        ui.paragraph(words, Rect(room.x + 2, room.y + 22 * zoom, room.w - 2, 0), 12 * zoom**2, p.MUTED)
        button = Rect(room.x, room.bottom - TOUCH, room.w, TOUCH)
        ui.groups.append(Group(button, title, ""))
        if entries:
            ui.text(f"{solved} of {len(entries)}", room.right, room.y + 10 * zoom, 13 * zoom, align="right")
            controls.progress(ui, Rect(room.x + 2, button.y - 13 * zoom, room.w - 4, 5), solved / len(entries))
        return button

    def _draw_own(self, ui: Ui, rect: Rect, zoom: float, own: Sequence[Entry]) -> None:
        waiting = len(self.practice.unsolved(own))
        words = "From your games. Each comes back until you get it right."
        if not own:
            words = "When you finish a game, its mistakes come back here as puzzles."
        button = self._card(ui, rect, zoom, "Your mistakes", own, words)
        label = f"Practise {waiting}" if waiting else "All put right" if own else "None yet"
        start, kind = partial(self._start, own) if own else None, _kind(main=bool(waiting))
        controls.button(ui, button, "your-mistakes", label, start, kind, default=bool(waiting))

    def _draw_graded(self, ui: Ui, rect: Rect, zoom: float, *, main: bool) -> None:
        graded = graded_entries()
        button = self._card(
            ui, rect, zoom, "Graded set", graded, "From easy to hard. Each answer works however the cards lie."
        )
        begun = any(self.practice.attempts(entry).last for entry in graded)
        label = "All solved" if not self.practice.unsolved(graded) else "Continue" if begun else "Start"
        controls.button(ui, button, "graded-set", label, partial(self._start, graded), _kind(main=main), default=main)

    def _draw_theme(
        self, ui: Ui, rect: Rect, zoom: float, theme: Theme, entries: Sequence[Entry], *, costliest: bool
    ) -> None:
        id, waiting = f"theme.{theme}", self.practice.unsolved(entries)
        face, ink = controls.button_face(ui, rect, id, "chosen" if costliest else "plain", enabled=bool(entries))
        left, upper, lower = face.x + 11, face.cy - 11 * zoom, face.cy + 13 * zoom
        ui.text(theme.label, left, upper, 15 * zoom, ink, Face.BOLD)
        if costliest or (entries and not waiting):
            icon, colour = ("flame", p.WARNING) if waiting else ("check", p.GOOD)
            ui.icon(icon, face.right - 16, upper, 17, colour)
        graded = [entry for entry in entries if not entry.game]
        for n, entry in enumerate(graded):
            pip = Rect.around(left + (5 + 13 * n) * zoom, lower, 10 * zoom, 10 * zoom)
            if entry in waiting:
                ui.outline(pip, p.FAINT, pip.w / 2, 1.5)
            else:
                ui.box(pip, p.GOLD_LIGHT, pip.w / 2, to=p.GOLD_DEEP)
        if own := sum(bool(entry.game) for entry in waiting):
            ui.text(f"{own} of yours", face.right - 10, lower, 12 * zoom, p.WARNING, align="right")
        elif not graded:
            words = "All put right" if entries else "No mistakes to practise"
            ui.text(words, left, lower, 12 * zoom, p.MUTED if entries else p.FAINT, Face.REGULAR)
        value = f"{len(entries) - len(waiting)} of {counted(len(entries), 'puzzle')} solved"
        start = partial(self._start, entries) if entries else None
        controls.target(ui, Target(id, theme.label, rect, start, value=value, enabled=bool(entries)))


def _kind(*, main: bool) -> controls.Kind:
    return "primary" if main else "plain"
