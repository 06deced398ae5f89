"""The screen that draws a table's session, and takes the player's input to it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from math import inf

from game.client.input.command import Command
from game.client.input.gestures import DOUBLE_TAP_SECONDS
from game.client.layout.metrics import Point
from game.client.layout.table import Side, side_of
from game.client.platform.audio import Effect
from game.client.scene.avatars import Look
from game.client.scene.shots import Shot
from game.client.shell.context import Context
from game.client.shell.hooks import SpokenPosition
from game.client.shell.screen import Screen
from game.client.table import hud, solo_board
from game.client.table.feature import FeatureFactory
from game.client.table.features.spoken_table import SpokenTable
from game.client.table.hand import HAND, HandInput
from game.client.table.mode import Mode
from game.client.table.moment_player import MomentPlayer
from game.client.table.panels.bid import BidPanel
from game.client.table.panels.blind import BlindPanel
from game.client.table.panels.game_end import GameEndPanel
from game.client.table.panels.hand_score import HandScorePanel
from game.client.table.panels.panel import Panel, PanelFactory
from game.client.table.panels.passing import PassPanel
from game.client.table.playback import SETTLE, Playback
from game.client.table.session import TableSession, Visibility
from game.client.table.warm_up import warm_up
from game.client.widgets.canvas import Canvas
from game.client.widgets.ui import Ui
from game.engine import Card, Seat, View
from game.tables.table import Table, Update

NAME_WIDTH = 78
FINALE = 1.7
SLAP_KEY = "shift-enter"
PANELS: Mapping[Mode, PanelFactory] = {
    Mode.BLIND_CHOICE: BlindPanel,
    Mode.BIDDING: BidPanel,
    Mode.PASSING: PassPanel,
    Mode.SCORE_SHEET: HandScorePanel,
    Mode.GAME_OVER: GameEndPanel,
}


class TableScreen(Screen):
    """A game on the 3D table, local or remote: the `Presenter` of its own `TableSession`."""

    uses_stage = True

    def __init__(
        self,
        ctx: Context,
        table: Table,
        features: Iterable[FeatureFactory] = (),
        panels: Mapping[Mode, PanelFactory] = PANELS,
        *,
        four_faces: bool = False,
    ) -> None:
        super().__init__(ctx)
        self.four_faces = four_faces
        self.session = TableSession(table, self, ctx.clock, ctx.profile, self._shorten)
        self.playback = Playback(ctx, self.session, self._position_shown)
        self.hand = HandInput(ctx, self.session, self.playback.slap)
        self.panel: Panel | None = None
        self._panels = panels
        # Sorted, so that what is drawn does not depend on the order in which they are listed.
        self.features = sorted((make(ctx, self.session) for make in features), key=lambda each: type(each).__name__)
        self.spoken = SpokenTable(ctx, self.session, self.hand)
        self.session.features += [self.spoken, *self.features]
        self._hurried_at = -inf  # by a key
        self._message = ""
        self._stage_state: tuple[bool, Shot, bool, bool] | None = None

    # The presenter.

    @property
    def busy(self) -> bool:
        return self.playback.busy

    def start(self, update: Update, haste: float) -> None:
        self.ctx.frames.wake(self.ctx.clock.now)
        self.playback.start(update, haste)

    def advance(self) -> None:
        self.playback.run()

    def jump(self, view: View) -> None:
        self.ctx.frames.wake(self.ctx.clock.now)
        self.hand.cancel()
        self.playback.jump(view)

    def throw(self, seat: Seat, card: Card) -> None:
        self.playback.throw(seat, card)

    def mode_changed(self, before: Mode) -> None:
        ctx, session, mode = self.ctx, self.session, self.session.mode
        self.panel = self._panels[mode](ctx, session) if mode.has_panel else None
        self.hand.mode_changed()
        self.spoken.ask()
        self.reset_focus()
        if mode is Mode.PLAYING:
            ctx.audio.play(Effect.TURN)
        elif mode is Mode.GAME_OVER:
            ctx.audio.play(Effect.LOSE if session.lost else Effect.WIN)
        if self.has_stage:
            self._place_camera(before)
            if mode is Mode.GAME_OVER:
                self._clear_away(ctx.clock.motion(FINALE))
            if Mode.SCORE_SHEET in (before, mode):
                self._seat_avatars()
            (self.hand.dress if mode is Mode.WAITING else self.hand.settle)()

    def selection_changed(self) -> None:
        self.spoken.selection_changed()
        if self.has_stage:
            self.hand.settle()
        self.refresh()

    def players_changed(self) -> None:
        if self.has_stage:
            self._position_shown()

    def tell(self, text: str, *, refusal: bool = False) -> None:
        if refusal:
            self.ctx.audio.play(Effect.THUD)
        self.ctx.messages.say(text)

    def dismiss_message(self) -> None:
        self.ctx.messages.line.hide()

    def reset_focus(self) -> None:
        if self.on_top:
            self.ctx.stack.set_focus(None)
        self.refresh()

    # The stage.

    def stage_granted(self) -> None:
        self.ctx.stage.piles.sort = self.hand.sort
        self._warm_up()
        self.playback.jump(self.playback.destination)
        self.hand.settle(0)
        self._place_camera()
        if self.session.mode is Mode.GAME_OVER:
            self._clear_away(0)

    def resized(self) -> None:
        self._warm_up()
        if self.has_stage and self.session.mode is Mode.GAME_OVER:
            self._clear_away(0)

    def settings_changed(self) -> None:
        if self.has_stage:
            self.ctx.stage.piles.sort_own()
            self.hand.settle()
            self.playback.move_camera(self.ctx.stage.shots.shot, 0)

    def _warm_up(self) -> None:
        players = self.session.table.players().items()
        faces = [player.portrait for seat, player in players if self.four_faces or seat is not self.session.bottom]
        self.ctx.frames.idle_work = warm_up(self.ctx, faces)

    def _place_camera(self, before: Mode | None = None) -> None:
        """The camera is still whenever the player is asked anything, and goes back to the seat after the scores."""
        mode = self.session.mode
        if mode is Mode.SCORE_SHEET:
            self.playback.move_camera(Shot.WIDE, 0)
        elif mode.asks_for_move:
            self.playback.move_camera(Shot.SEAT, 0)
        elif mode is Mode.GAME_OVER:
            if not self.session.lost:
                self.playback.move_camera(Shot.SEAT, SETTLE)
        elif before is Mode.SCORE_SHEET and self.session.view.winner is None:
            self.playback.move_camera(Shot.SEAT, SETTLE)

    def _position_shown(self) -> None:
        self._seat_avatars()
        self.hand.dress()
        self.refresh()

    def _seat_avatars(self) -> None:
        session = self.session
        looks: dict[Side, Look] = {
            side: Look(
                player.portrait,
                session.view.turn is seat,
                player.away or player.has_stand_in,
                session.countdowns.get(seat),
            )
            for seat, player in session.table.players().items()
            if (side := side_of(seat, session.bottom)) is not Side.BOTTOM or self.four_faces
        }
        self.ctx.stage.avatars.show({} if session.mode.shows_scores else looks)

    def _clear_away(self, seconds: float) -> None:
        self.ctx.frames.idle_work = iter(())
        MomentPlayer(self.ctx).finale(seconds, lost=self.session.lost)

    @property
    def _celebrating(self) -> bool:
        """Whether a win is being played, ahead of the end screen."""
        return self.session.mode is Mode.GAME_OVER and self.ctx.stage.effects.active

    def _shorten(self, name: str) -> str:
        return Canvas(self.ctx.stage.glyphs, self.ctx.metrics.scale).shorten(name, NAME_WIDTH)

    # Each turn of the loop.

    def update(self) -> None:
        if self.on_top:
            self.session.visibility = Visibility.MINIMISED if self.ctx.frames.hidden else Visibility.IN_FRONT
        else:
            self.session.visibility = Visibility.HIDDEN if self.ctx.stack.is_hidden(self) else Visibility.BEHIND_MENU
        self.session.update()
        if self._message != self.ctx.messages.line.words:
            self._message = self.ctx.messages.line.words
            self.refresh()
        shots = self.ctx.stage.shots
        if self._stage_state != (state := (shots.drawn_back, shots.shot, self._celebrating, self.session.on_top)):
            self._stage_state = state
            self.refresh()

    @property
    def toolbar(self) -> list[Command]:
        return self.session.commands(lambda feature: feature.toolbar())

    def draw(self, ui: Ui) -> None:
        if not self.session.mode.shows_scores:
            with ui.spoken_as(self.spoken.heading()):
                self._draw_hud(ui)
        if self._celebrating:
            return
        if self.panel and not self.on_top:
            return  # it would show round the edges of the sheet above
        if self.panel:
            ui.part(self.session.mode.name)
            self.panel.draw(ui)
        ui.part("features")
        for feature in (*self.features, self.spoken):
            feature.draw(ui)

    def _draw_hud(self, ui: Ui) -> None:
        layout, view, names = self.ctx.layout, self.session.view, self.session.names
        if layout.four_faces:
            (solo_board if view.rules.solo else hud).big_scoreboard(ui, layout, view, names)
        elif view.rules.solo:
            solo_board.scoreboard(ui, view, names)
        else:
            hud.scoreboard(ui, view)
        shots = self.ctx.stage.shots
        if not shots.drawn_back:
            ui.part("seats")
            hud.seats(ui, layout, view, names, quiet={seat for feature in self.features for seat in feature.speaking()})
        ui.part("table")
        hud.trick_marks(ui, shots.seen(layout), view, names)
        captioned = self.ctx.messages.line.words or any(feature.captions() for feature in self.features)
        if self.session.mode is Mode.PLAYING and not self.ctx.stage.piles.dragged and not captioned:
            hud.empty_place(ui, layout, view)
        self.hand.draw(ui, self._hurry)
        hud.toolbar(ui, self.toolbar)

    def spoken_position(self) -> SpokenPosition:
        return self.spoken.position()

    def closed(self) -> None:
        self.session.close()

    # Input.

    def press(self, point: Point) -> None:
        if not self.hand.press(point):
            self._hurry()

    def move(self, point: Point) -> None:
        self.hand.move(point)

    def release(self, point: Point) -> None:
        self.hand.release(point)

    def cancel(self) -> None:
        self.hand.cancel()

    def key(self, name: str) -> bool:
        if name in ("enter", "space"):
            return self._hurry_by_key()
        self._hurried_at = -inf
        if name == SLAP_KEY:
            self.hand.slap_raised()
            return True
        if self.spoken.key(name):
            return True
        for command in self.toolbar:
            if command.key == name and command.action:
                command.action()
                return True
        return False

    def typed(self, text: str) -> None:
        if self.panel:
            self.panel.typed(text)

    def back(self) -> None:
        self.session.lower_cards()

    def window_focus_changed(self) -> None:
        if self.session.mode is not Mode.PASSING:
            self.session.lower_cards()

    def _hurry(self) -> None:
        if self.playback.busy:
            self.playback.hurry()
        elif self.session.mode is Mode.PLAYING:
            self.session.lower_cards()
        else:
            self.ctx.stage.land()
            self.session.hurry_forced_move()

    def _hurry_by_key(self) -> bool:
        """Whether Enter is meant for a wait. As with taps, a quick run of them never presses what comes next."""
        focus, now = self.ctx.stack.focus, self.ctx.clock.now
        on_toolbar = focus in {command.id for command in self.toolbar}
        waiting = self.session.mode is Mode.WAITING and (focus == HAND or (self.playback.busy and not on_toolbar))
        if waiting or self._celebrating:
            self._hurry()
        elif now - self._hurried_at >= DOUBLE_TAP_SECONDS:
            return False
        self._hurried_at = now
        return True
