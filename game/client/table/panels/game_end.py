"""Who won, and why."""

from __future__ import annotations

from game.client.layout.metrics import TOUCH, Rect
from game.client.table.panels.panel import Panel
from game.client.widgets import controls
from game.client.widgets import palette as p
from game.client.widgets.controls import button_row
from game.client.widgets.palette import Face
from game.client.widgets.ui import Ui
from game.coach.verdict import what_decided
from game.text.events import winners
from game.text.names import team_names
from game.text.numbers import number


class GameEndPanel(Panel):
    """Shows who won, the final scores, and what decided the game."""

    def draw(self, ui: Ui) -> None:
        view, session = self.view, self.session
        ours, players = view.rules.team(session.bottom), session.table.players()
        commands = session.commands(lambda feature: feature.end_buttons())
        width, height = max(470, 20 + 112 * len(commands)), 226 if view.seat else 200  # a spectator is given no reason
        rect = Rect.around(ui.safe.cx, ui.safe.cy + (0 if session.lost else 24), width, height)
        controls.panel(ui, rect)
        names = team_names(view)
        title = winners(view, session.names)
        if ui.measure(title, 32, Face.SERIF) > rect.w - 40:
            title = winners(view, session.names, short=True)
        ui.text(title, rect.cx, rect.y + 34, 32, p.IVORY if session.lost else p.GOLD, Face.SERIF, "centre")
        y = rect.y + 92
        for toward, (team, name) in zip((-1, 1), names.items(), strict=True):
            won = team is view.winner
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
        crown = Rect.around(rect.cx + (-164 if view.winner is ours else 164), y + 21, 26, 26)
        ui.disc(*crown.centre, 30, p.INK)
        ui.box(crown, p.GOLD_LIGHT, 13, to=p.GOLD_DEEP)
        ui.icon("crown", *crown.centre, 18, p.INK)
        if view.seat:
            reason = f"Decided by {what_decided(view, ours)}."
            ui.text(reason, rect.cx, rect.y + 144, 15, face=Face.REGULAR, align="centre", fit=rect.w - 24)
        if commands:
            button_row(ui, Rect(rect.x + 14, rect.bottom - TOUCH - 14, rect.w - 28, TOUCH), commands[0], commands[1:])
