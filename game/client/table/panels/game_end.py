"""Who won, and why."""

from __future__ import annotations

from game.client.layout.metrics import TOUCH, Rect
from game.client.table.feature import TableFeature
from game.client.table.panels.panel import Panel
from game.client.widgets import controls
from game.client.widgets import palette as p
from game.client.widgets.controls import button_row
from game.client.widgets.palette import Face
from game.client.widgets.ui import Ui
from game.coach.verdict import what_decided
from game.text.events import winners
from game.text.names import team_names
from game.text.narration import final_scores
from game.text.numbers import number
from game.text.ranking import ranking

_RANKING_ROOM = 34
_ASIDE_WIDTH = 148


def _crown(ui: Ui, x: float, y: float) -> None:
    ui.disc(x, y, 30, p.INK)
    ui.box(Rect.around(x, y, 26, 26), p.GOLD_LIGHT, 13, to=p.GOLD_DEEP)
    ui.icon("crown", x, y, 18, p.INK)


class GameEndPanel(Panel):
    """Shows who won, the final scores, and what decided the game."""

    def draw(self, ui: Ui) -> None:
        view, session = self.view, self.session
        ui.describe(session.outcome.title if session.outcome else winners(view, session.whole_names))
        commands = session.commands(lambda feature: feature.end_buttons())
        width, height = max(470, 20 + 112 * len(commands)), 226 if view.seat else 200  # a spectator is given no reason
        height += _RANKING_ROOM if view.rules.solo else 0
        rect = Rect.around(ui.safe.cx, ui.safe.cy + (0 if session.lost else 24), width, height)
        asides = (each.end_aside() for each in session.features if isinstance(each, TableFeature))
        if aside := next(filter(None, asides), None):
            rect = rect.moved(-(_ASIDE_WIDTH + 8) / 2, 0)
            controls.panel(ui, beside := rect._replace(x=rect.right + 8, w=_ASIDE_WIDTH))
            aside(ui, beside.inset(14))
        controls.panel(ui, rect)
        title = outcome.title if (outcome := session.outcome) else winners(view, session.names)
        if ui.measure(title, 32, Face.SERIF) > rect.w - 40:
            title = winners(view, session.names, short=True)
        with ui.spoken_as(""):  # it was described first
            ui.text(title, rect.cx, rect.y + 34, 32, p.IVORY if session.lost else p.GOLD, Face.SERIF, "centre")
        with ui.spoken_as(final_scores(view, session.whole_names)):
            (self._draw_players if view.rules.solo else self._draw_teams)(ui, rect)
        if view.seat:
            reason = f"Decided by {what_decided(view, view.rules.team(view.seat), session.names)}."
            reason = outcome.reason if outcome else reason
            size = min(15, int(15 * (rect.w - 24) / ui.measure(reason, 15, Face.REGULAR)))
            ui.text(reason, rect.cx, rect.bottom - 82, size, face=Face.REGULAR, align="centre", fit=rect.w - 24)
        if commands:
            button_row(ui, Rect(rect.x + 14, rect.bottom - TOUCH - 14, rect.w - 28, TOUCH), commands[0], commands[1:])

    def _draw_teams(self, ui: Ui, rect: Rect) -> None:
        view, players, names = self.view, self.session.table.players(), team_names(self.view)
        y = rect.y + 92
        for toward, (team, name) in zip((-1, 1), names.items(), strict=True):
            won = team is view.winner and not self.session.outcome
            ui.text(
                number(view.scores[team]),
                rect.cx + toward * 62,
                y - 6,
                32,
                p.GOLD if won else p.IVORY,
                Face.BOLD,
                "centre",
            )
            ui.text(name, rect.cx + toward * 62, y + 21, 13, p.MUTED, align="centre")
            for n in range(2):
                ui.disc(rect.cx + toward * (138 + 52 * n), y, 50, p.GOLD if won else p.KEY)
        ui.box(Rect(rect.cx, y - 20, 1, 46), p.BRASS)
        for toward, team in zip((-1, 1), names, strict=True):
            for n, seat in enumerate(view.rules.seats_of(team)):
                ui.portrait(players[seat].portrait, rect.cx + toward * (138 + 52 * n), y, 46)
        if not self.session.outcome:
            _crown(ui, rect.cx + (-164 if view.winner is view.rules.team(self.session.bottom) else 164), y + 21)

    def _draw_players(self, ui: Ui, rect: Rect) -> None:
        view, players, y = self.view, self.session.table.players(), rect.y + 90
        ranks = ranking(view, self.session.names)
        for rank, cell in zip(ranks, Rect.around(rect.cx, y, 440, 0).columns(len(ranks), 0), strict=True):
            won = rank.side is view.winner
            ui.disc(cell.cx, y, 54, p.GOLD if won else p.KEY)
            ui.portrait(players[view.rules.seats_of(rank.side)[0]].portrait, cell.cx, y, 50)
            if won:
                _crown(ui, cell.cx - 28, y - 14)
            else:
                controls.chip(ui, cell.cx - 30, y - 16, rank.place_name)
            ui.text(rank.name, cell.cx, y + 38, 13, p.GOLD_LIGHT if rank.side is view.seat else p.MUTED, align="centre")
            ui.text(number(rank.score), cell.cx, y + 59, 24, p.GOLD if won else p.IVORY, Face.BOLD, "centre")
