"""The first screen. Each of the others is imported when it is asked for, to keep the start quick."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.client.layout.metrics import Rect
from game.client.layout.title import lay_out_title
from game.client.offline.game import continue_or_start
from game.client.platform import assets
from game.client.scene.flourish import fan_out
from game.client.shell.screen import Screen
from game.client.widgets import controls
from game.client.widgets import palette as p
from game.client.widgets.palette import Face
from game.client.widgets.ui import Target, Ui
from game.engine import Rules, Team, parse_cards, replay
from game.text.numbers import number
from game.text.rules import describe

if TYPE_CHECKING:
    from game.client.app import App

_LEFT_FAN = parse_cards("10S JS QS KS AS")
_RIGHT_FAN = (None, None, *parse_cards("JD KC QH"))


def show_title(app: App) -> None:
    app.stack.clear()
    app.show(Title(app))


class Title(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        saved = app.profile.load_game()
        self._saved = replay(saved) if saved else None
        self._spread(app.motion(0.7))

    def _spread(self, seconds: float) -> None:
        layout, piles = lay_out_title(self.app.metrics), self.app.piles
        piles.clear()
        piles.rules = Rules()
        for at, cards, lean in zip(layout.fans, (_LEFT_FAN, _RIGHT_FAN), (-5, 5), strict=True):
            fan_out(piles, self.app.stage.camera, cards, at, layout.card, lean, seconds)

    def resized(self) -> None:
        if not any(screen.covers for screen in self.app.stack.screens):
            self._spread(0)

    def resumed(self) -> None:
        """A review may have borrowed the cards."""
        self._spread(0)

    def redraw_table(self) -> None:
        self._spread(0)

    def closed(self) -> None:
        self.app.piles.clear()

    def back(self) -> None:
        """There is nothing beneath the title."""

    def draw(self, ui: Ui) -> None:
        if self.app.stack.top is not self:
            return
        layout = lay_out_title(self.app.metrics)
        zoom = layout.zoom
        ui.glow(layout.logo.inset(30 * zoom, 24 * zoom), 60, 90 * zoom, (0, 8, 4, 120))
        ui.picture(assets.texture("title"), layout.logo)
        self._play_button(ui, layout.play, zoom)
        self._rules_line(ui, layout.rules)
        doors = {
            "New game": ("plus", self._new_game),
            "Play with friends": ("people", self._online),
            "Daily deal": ("calendar", self._daily),
            "Statistics": ("chart", self._statistics),
            "How to play": ("help", self._how_to_play),
            "Settings": ("settings", self._settings),
        }
        for cell, (label, (icon, action)) in zip(layout.doors, doors.items(), strict=True):
            face, ink = controls.key(ui, cell, label, "glass")
            ui.icon(icon, face.cx, face.cy - 10 * zoom, 24 * zoom, p.GOLD)
            ui.text(label, face.cx, face.cy + 15 * zoom, 13 * zoom, ink, Face.BOLD, "centre", fit=face.w)
            controls.target(ui, Target(label, cell, action))
        if not self._saved and not self.app.settings.tutorial_done:
            offer = Rect(ui.safe.right - 184, ui.safe.y + 10, 174, 48)
            note = "Try a guided hand"
            controls.button(ui, offer, "New to Spades?", self._guided_hand, "glass", icon="hint", note=note, size=15)

    def _play_button(self, ui: Ui, rect: Rect, zoom: float) -> None:
        label, saved = "Continue" if self._saved else "Play", self._saved
        ui.glow(rect, 16, 30, p.faded(p.GOLD, 0.3))
        face, ink = controls.key(ui, rect, label, "primary")
        ui.text(
            label,
            face.cx,
            face.cy - (8 * zoom if saved else 1),
            (23 if saved else 28) * zoom,
            ink,
            Face.SERIF,
            "centre",
        )
        if saved:
            us, them = (number(saved.scores[team]) for team in Team)
            standing = f"Hand {max(1, saved.hand_number)} · Us {us}, Them {them}"
            ui.text(standing, face.cx, face.cy + 16 * zoom, 12 * zoom, ink, align="centre")
        controls.target(ui, Target(label, rect, lambda: continue_or_start(self.app), default=True))

    def _rules_line(self, ui: Ui, room: Rect) -> None:
        words = describe(self._saved.rules if self._saved else self.app.settings.rules)
        rect = Rect.around(room.cx, room.cy, ui.measure(words, 14) + 52, room.h)
        pill = rect.inset(0, 6)
        ui.box(pill, p.GLASS, pill.h / 2)
        ui.outline(pill, p.GOLD if ui.pressed == "Rules" else p.HAIRLINE, pill.h / 2)
        ui.text(words, pill.x + 16, pill.cy, 14)
        ui.icon("forward", pill.right - 18, pill.cy, 15, p.GOLD)
        controls.target(ui, Target("Rules", rect, self._rules))

    def _rules(self) -> None:
        from game.client.rules.page import RulesInForce

        if self._saved:
            self.app.stack.push(RulesInForce(self.app, self._saved.rules))
        else:
            self._new_game()

    def _new_game(self) -> None:
        from game.client.offline.new_game import NewGame

        self.app.stack.push(NewGame(self.app))

    def _online(self) -> None:
        from game.client.online import open_online

        open_online(self.app)

    def _daily(self) -> None:
        from game.client.offline.daily import open_daily

        open_daily(self.app)

    def _statistics(self) -> None:
        from game.client.history.statistics import open_statistics

        open_statistics(self.app)

    def _how_to_play(self) -> None:
        from game.client.learning.how_to_play import HowToPlay

        self.app.stack.push(HowToPlay(self.app))

    def _settings(self) -> None:
        from game.client.menus.settings import SettingsScreen

        self.app.stack.push(SettingsScreen(self.app))

    def _guided_hand(self) -> None:
        from game.client.learning.tutor import start_guided_hand

        start_guided_hand(self.app)
