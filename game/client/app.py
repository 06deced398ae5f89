"""The app: the window, the stage, the stack of screens, and the loop that runs them."""

from __future__ import annotations

import sys
import time
from contextlib import ExitStack, nullcontext
from typing import Any

from direct.interval.IntervalManager import ivalMgr
from direct.showbase.ShowBase import ShowBase
from direct.task.Task import Task
from panda3d.core import ClockObject, GraphicsWindow, RenderState, TransformState, TransparencyAttrib, WindowProperties

from game.client.input.keyboard import Keyboard
from game.client.input.pointer import Pointer
from game.client.layout.metrics import Insets, Point, measure
from game.client.layout.table import lay_out
from game.client.layout.window_size import opening_size, size_to_save
from game.client.platform import assets
from game.client.platform.audio import Audio
from game.client.platform.haptics import Haptics, Rumble
from game.client.platform.window import describe, display_size, window_zoom
from game.client.platform.windows import millisecond_timer
from game.client.scene import shaders
from game.client.scene.piles import Piles
from game.client.scene.stage import Stage
from game.client.shell.dialog import Dialog
from game.client.shell.frames import Frames
from game.client.shell.rotate_prompt import TurnScreen
from game.client.shell.screen import Screen
from game.client.shell.stack import Stack
from game.client.widgets import flash, palette
from game.client.widgets.canvas import Canvas
from game.client.widgets.glyphs import GlyphSheet
from game.jobs import jobs_paused, kept_waiting
from game.profile import Profile
from game.profile.settings import Settings

PACES = {"slow": 1.5, "normal": 1.0, "fast": 0.55, "instant": 0.0}


class App:
    def __init__(self, base: ShowBase, profile: Profile, *, speed: str | None = None, phone: bool = False) -> None:
        """`speed` stands in for the setting until the player changes that."""
        self.base, self.profile = base, profile
        self.speed, self.phone = speed, phone
        self.running = True
        self.on_close = ExitStack()  # for what outlives any one screen
        self.now = ClockObject.get_global_clock().get_frame_time()
        self.frames = Frames(phone=phone)
        self.renderer = describe(base.win.get_gsg())
        if self.renderer.instancing and not shaders.accepted(base.win, gles=self.renderer.gles):
            self.renderer = self.renderer._replace(instancing=False)
        self.sheet = GlyphSheet()
        self.stage = Stage(base, self.renderer, self.sheet)
        self.audio = Audio(base, assets.find("sounds"))
        self.haptics: Haptics = Rumble(base)
        self.overlay = base.render2d.attach_new_node("overlay")
        self.overlay.set_transparency(TransparencyAttrib.M_alpha)
        self.overlay.set_bin("unsorted", 0)
        if self.renderer.gles and self.renderer.instancing:
            self.overlay.set_shader(shaders.make("overlay", gles=True))
        self.stack = Stack(self)
        self.message, self.moment = flash.Flash(self.overlay, "message"), flash.Flash(self.overlay, "moment")
        self._turn_screen = TurnScreen(self)
        self._window = base.win if isinstance(base.win, GraphicsWindow) else None
        self.pointer = Pointer(self._window, self.stack) if self._window else None
        self._keyboard = Keyboard(base, self._key, self.stack.typed) if self._window else None
        self._size, self._zoom = (0, 0), 1.0
        self.insets: Insets = (0, 0, 0, 0)
        self._apply_settings()
        self._measure()
        self.piles = Piles(self.stage, self.layout)
        base.accept("window-event", self._window_changed)
        # Panda3D's own task reads input as it draws, so a touch would wait for the frame after next.
        base.task_mgr.remove("igLoop")
        # These would run on every turn of a sleeping loop. The game needs only the last, and only as it draws.
        for unused in ("collisionLoop", "resetPrevTransform", "garbageCollectStates"):
            base.task_mgr.remove(unused)
        # Input becomes events at sort -50, they are delivered at 0, and intervals run at 20.
        self._tasks = [
            base.task_mgr.add(self._read_input, "read", sort=-55),
            base.task_mgr.add(self._draw, "draw", sort=50),
            base.task_mgr.add(self._before_motion, "input", sort=10),
            base.task_mgr.add(self._after_motion, "frame", sort=45),
        ]

    @property
    def settings(self) -> Settings:
        return self.profile.settings

    @property
    def pace(self) -> float:
        """How long waits are, against the normal speed."""
        return PACES[self.speed or self.settings.speed]

    def motion(self, seconds: float) -> float:
        """How long a movement takes at the chosen speed. With reduced motion it takes no time."""
        return 0.0 if self.settings.reduced_motion else seconds * self.pace

    def change_settings(self, **values: Any) -> None:
        """Save settings, and apply them at once."""
        if values.get("full_screen"):
            self._save_size()
        self.profile.change(**values)
        if "speed" in values:
            self.speed = None
        self._apply_settings()
        for screen in self.stack.screens:
            screen.settings_changed()
        self.stack.refresh()

    def show(self, screen: Screen) -> None:
        """Make this the only screen."""
        self.stack.clear()
        self.message.hide()
        self.moment.hide()
        self.stack.push(screen)

    def say(self, text: str, at: Point | None = None) -> None:
        """One line that stays long enough to read; above the hand unless `at` says where."""
        at = at or Point(self.layout.centre.x, self.layout.hand_top - 30)
        if self.piles.trick:
            self.moment.hide()  # a banner under the trick is in the same place
        drawing = flash.line_of_text(text, min(440, self.metrics.safe.w - 60))
        self.message.show(self._canvas(), drawing, at, self.now + 1.6 + len(text) / 22, still=not self.motion(1))
        self.frames.want()

    def announce(self, text: str, icon: str, colour: palette.Colour, seconds: float) -> None:
        """A banner for a big moment, where it hides no card of the trick."""
        layout = self.layout
        at = layout.clear_of_the_trick if self.piles.trick else layout.centre
        self.moment.show(
            self._canvas(), flash.banner(text, icon, colour), at, self.now + seconds, still=not self.motion(1)
        )
        self.frames.want()

    def pulse(self) -> None:
        if self.settings.haptics:
            self.haptics.pulse()

    def keep_clear(self, insets: Insets) -> None:
        """Lay everything out inside a phone's cut-outs and bars."""
        if insets != self.insets:
            self.insets = insets
            self._resize()
            self.frames.want()

    def step(self) -> None:
        """One turn of the loop: input, the game, and a frame if one is needed."""
        started, drawn = time.perf_counter(), self.frames.drawn
        with jobs_paused() if self.renderer.software else nullcontext():
            self.base.task_mgr.step()
        if self.frames.drawn > drawn:
            spare = self.frames.spare(time.perf_counter() - started)
            if kept_waiting():
                time.sleep(spare)

    def run(self) -> None:
        # A thinking bot must hand the interpreter back to the frame loop promptly.
        sys.setswitchinterval(0.001)
        self.on_close.enter_context(millisecond_timer())
        try:
            self.step()
            self.audio.start_music()
            while self.running:
                started = time.perf_counter()
                self.step()
                time.sleep(max(0.0, started + self.frames.period(self.now) - time.perf_counter()))
        finally:
            self.close()

    def quit(self) -> None:
        self.running = False

    def close(self) -> None:
        """Close the screens and the player's files. The window is left to whoever opened it."""
        self.stack.clear()
        self.on_close.close()
        self._save_size()
        self.profile.close()

    def leave_window(self) -> None:
        """Take everything out of the window, so that another app can use it."""
        for listener in (self.pointer, self._keyboard):
            if listener:
                listener.ignore_all()
        self.base.ignore("window-event")
        for task in self._tasks:
            task.remove()
        self.message.hide()
        self.moment.hide()
        self.stage.close()
        self.overlay.remove_node()

    def _save_size(self) -> None:
        size = size_to_save(self._size, self._zoom)
        if self._window and not self.settings.full_screen and size != self.settings.window_size:
            self.profile.change(window_size=size)

    def _canvas(self) -> Canvas:
        return Canvas(self.sheet, self.metrics.scale)

    def _apply_settings(self) -> None:
        settings = self.settings
        self.audio.set_volumes(settings.music_volume, settings.effects_volume)
        self.stage.deck.dress(settings.card_back, four_colour=settings.four_colour)
        self.stage.set_quality(
            high=not self.renderer.software if settings.quality == "auto" else settings.quality == "high"
        )
        if self._window and not self.phone and self._window.is_fullscreen() != settings.full_screen:
            display = display_size(self.base.pipe)
            size = (
                display
                if settings.full_screen
                else opening_size(settings.window_size, window_zoom(self._window), display)
            )
            self._window.request_properties(WindowProperties(fullscreen=settings.full_screen, size=size))

    def _measure(self) -> None:
        width, height = self._size = (max(1, self.base.win.get_x_size()), max(1, self.base.win.get_y_size()))
        if self._window:
            self._zoom = window_zoom(self._window)
        self.metrics = measure(width, height, phone=self.phone, insets=self.insets, zoom=self._zoom)
        self.layout = lay_out(self.metrics)
        self.overlay.set_pos_hpr_scale((-1, 0, 1), (0, 0, 0), (2 / width, 1, 2 / height))
        self.sheet.clear(self.metrics.scale)
        self.stage.fit(self.layout)

    def _resize(self) -> None:
        self._drop_gesture()
        self.message.hide()
        self.moment.hide()
        self._measure()
        self.piles.fit(self.layout)
        for screen in self.stack.screens:
            screen.resized()

    def _drop_gesture(self) -> None:
        if self.pointer:
            self.pointer.cancel()

    def _key(self, name: str) -> None:
        self.frames.stir(self.now)
        if name == "f11":
            self.change_settings(full_screen=not self.settings.full_screen)
        else:
            self.stack.key(name)

    def _window_changed(self, window: GraphicsWindow) -> None:
        if window != self._window:  # one that was opened with multisampling, and replaced
            return
        properties = window.get_properties()
        self.frames.want()
        if not properties.get_open():
            self.quit()
            return
        hidden = properties.has_minimized() and properties.get_minimized()
        if hidden != self.frames.hidden:
            self.frames.hidden = hidden
            (self.audio.pause_music if hidden else self.audio.resume_music)()
        in_front = not hidden and (not properties.has_foreground() or properties.get_foreground())
        if in_front != self.frames.in_front:
            self.frames.in_front = in_front
            if not in_front:
                self._drop_gesture()
            if self.stack.top:
                self.stack.top.resumed()

    def _read_input(self, task: Task) -> int:
        self.base.win.set_active(False)
        self.base.graphicsEngine.render_frame()
        return Task.cont

    def _draw(self, task: Task) -> int:
        if self.running and self.base.win.is_active():
            with self.stage.backdrop.taken() if self.stage.backdrop else nullcontext():
                self.base.graphicsEngine.render_frame()
        return Task.cont

    def _before_motion(self, task: Task) -> int:
        if not self.running:
            return Task.cont
        self.now = ClockObject.get_global_clock().get_frame_time()
        if self._size != (self.base.win.get_x_size(), self.base.win.get_y_size()):
            self._resize()
        if self.pointer and self.pointer.poll(self.metrics.scale):
            self.frames.stir(self.now)
        self.stack.update()
        for notice in self.profile.take_notices():
            self.stack.push(Dialog(self, "About your saved game", notice))
        if not (self.phone and self.metrics.portrait):
            self.stack.remove(self._turn_screen)
        elif self.stack.top is not self._turn_screen:
            self.stack.remove(self._turn_screen)
            self.stack.push(self._turn_screen)
        if ivalMgr.getNumIntervals():
            self.frames.want()
        return Task.cont

    def _after_motion(self, task: Task) -> int:
        if not self.running:
            return Task.cont
        expired = [self.message.expire(self.now), self.moment.expire(self.now)]
        if any([self.stack.draw(), self.stage.deck.update(), *expired]):
            self.frames.want()
        floating = self.stage.avatars.present and not self.settings.reduced_motion
        due = self.frames.due(self.now, ambient=floating)
        if due:
            TransformState.garbage_collect()
            RenderState.garbage_collect()
            self.stage.avatars.bob(self.now, self.frames.ambience(self.now) if floating else 0)
        self.base.win.set_active(due)
        return Task.cont
