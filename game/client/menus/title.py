"""The title screen."""

from __future__ import annotations

from game.client.input.command import Command
from game.client.layout.metrics import Rect
from game.client.layout.title import lay_out_title
from game.client.platform import assets
from game.client.rules.mixes import describe_own
from game.client.scene.flourish import fan_out
from game.client.shell.context import Context
from game.client.shell.screen import Screen
from game.client.widgets import controls
from game.client.widgets import palette as p
from game.client.widgets.palette import Face
from game.client.widgets.portraits import framed
from game.client.widgets.ui import Target, Ui
from game.engine import Rules, Seat, View, parse_cards, replay, view_for
from game.profile.people import own_portrait
from game.text.names import team_names
from game.text.numbers import number
from game.text.ranking import ranking

_LEFT_FAN = parse_cards("10S JS QS KS AS")
_RIGHT_FAN = (None, None, *parse_cards("JD KC QH"))


def _scores(view: View) -> str:
    """How a saved game stands: "Us 120, Them 80", or in solo "You 120, 2nd of 4"."""
    if not view.rules.solo:
        return ", ".join(f"{name} {number(view.scores[team])}" for team, name in team_names(view).items())
    ranks = ranking(view)
    own = next(rank for rank in ranks if rank.side is view.seat)
    shared = "joint " if sum(rank.place == own.place for rank in ranks) > 1 else ""
    return f"You {number(own.score)}, {shared}{own.place_name} of {len(ranks)}"


class TitleScreen(Screen):
    """The first screen: the logo between two fans of cards, Play, and a button for each area."""

    uses_stage = True

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        saved = ctx.profile.load_game()
        self._saved = replay(saved) if saved else None
        self._spread_seconds = ctx.clock.motion(0.7)  # the fans open only the first time

    def _spread(self, seconds: float) -> None:
        layout, piles = lay_out_title(self.ctx.metrics), self.ctx.stage.piles
        piles.clear()
        piles.rules = Rules()
        for at, cards, lean in zip(layout.fans, (_LEFT_FAN, _RIGHT_FAN), (-5, 5), strict=True):
            fan_out(piles, self.ctx.stage.camera, cards, at, layout.card, lean, seconds)

    def stage_granted(self) -> None:
        self._spread(self._spread_seconds)
        self._spread_seconds = 0.0

    def resized(self) -> None:
        if self.has_stage:
            self._spread(0)

    def back(self) -> None:
        """There is nothing beneath the title."""

    def draw(self, ui: Ui) -> None:
        if not self.on_top:
            return
        ui.describe("Spades")
        layout = lay_out_title(self.ctx.metrics)
        zoom = layout.zoom
        ui.glow(layout.logo.inset(30 * zoom, 24 * zoom), 60, 90 * zoom, (0, 8, 4, 120))
        ui.picture(assets.texture("title"), layout.logo)
        self._play_button(ui, layout.play, zoom)
        self._rules_line(ui, layout.rules)
        self._people_button(ui)
        go = self.ctx.navigator
        commands = (
            Command("new-game", "New game", "plus", go.open_new_game),
            Command("play-with-friends", "Play with friends", "people", go.open_online),
            Command("daily-deal", "Daily deal", "calendar", go.open_daily),
            Command("practice", "Practice", "star", go.open_practice),
            Command("statistics", "Statistics", "chart", go.open_statistics),
            Command("how-to-play", "How to play", "help", go.open_how_to_play),
            Command("settings", "Settings", "settings", go.open_settings),
        )
        for cell, command in zip(layout.buttons, commands, strict=True):
            face, ink = controls.button_face(ui, cell, command.id, "glass")
            ui.icon(command.icon, face.cx, face.cy - 10 * zoom, 24 * zoom, p.GOLD)
            ui.text(command.label, face.cx, face.cy + 15 * zoom, 13 * zoom, ink, Face.BOLD, "centre", fit=face.w)
            controls.target(ui, Target(command.id, command.label, cell, command.action))
        if not self._saved and not self.ctx.settings.tutorial_done:
            offer = Rect(ui.safe.right - 184, ui.safe.y + 10, 174, 48)
            note = "Try a guided hand"
            controls.button(
                ui,
                offer,
                "new-to-spades",
                "New to Spades?",
                go.start_guided_hand,
                "glass",
                icon="hint",
                note=note,
                size=15,
            )

    def _people_button(self, ui: Ui) -> None:
        rect = Rect(ui.safe.x + 10, ui.safe.y + 10, 148, 48)
        face, ink = controls.button_face(ui, rect, "your-people", "glass")
        ui.text("Your people", face.x + 52, face.cy, 15, ink, Face.BOLD)
        controls.target(ui, Target("your-people", "Your people", rect, self.ctx.navigator.open_people))
        framed(ui, own_portrait(self.ctx.settings), face.x + 26, face.cy, 38)

    def _play_button(self, ui: Ui, rect: Rect, zoom: float) -> None:
        label, saved = "Continue" if self._saved else "Play", self._saved
        ui.glow(rect, 16, 30, p.faded(p.GOLD, 0.3))
        face, ink = controls.button_face(ui, rect, "play", "primary")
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
            standing = f"Hand {max(1, saved.hand_number)} · {_scores(view_for(saved, Seat.SOUTH))}"
            ui.text(standing, face.cx, face.cy + 16 * zoom, 12 * zoom, ink, align="centre")
        controls.target(ui, Target("play", label, rect, self.ctx.navigator.play, default=True))

    def _rules_line(self, ui: Ui, room: Rect) -> None:
        words = describe_own(self.ctx.settings.mixes, self._saved.rules if self._saved else self.ctx.settings.rules)
        size = ui.larger(14)
        rect = Rect.around(room.cx, room.cy, ui.measure(words, size) + 52, room.h)
        pill = rect.inset(0, 6)
        ui.box(pill, p.GLASS, pill.h / 2)
        ui.outline(pill, p.GOLD if ui.pressed == "rules" else p.HAIRLINE, pill.h / 2)
        ui.text(words, pill.x + 16, pill.cy, size)
        ui.icon("forward", pill.right - 18, pill.cy, 15, p.GOLD)
        controls.target(ui, Target("rules", "Rules", rect, self._rules, value=words))

    def _rules(self) -> None:
        if self._saved:
            self.ctx.navigator.open_rules(self._saved.rules)
        else:
            self.ctx.navigator.open_new_game()
