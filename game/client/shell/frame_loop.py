"""The frame loop: read input, update the screens, and draw a frame if one is needed."""

from __future__ import annotations

import logging
import sys
import time
from contextlib import nullcontext

from direct.interval.IntervalManager import ivalMgr
from direct.showbase.ShowBase import ShowBase
from direct.task.Task import Task
from panda3d.core import ClockObject, GraphicsWindow, NodePath, RenderState, TransformState

from game.client.input.keyboard import Keyboard
from game.client.input.pointer import Pointer
from game.client.layout.big_screen import lay_out_big_screen
from game.client.layout.table import lay_out
from game.client.platform.windows import millisecond_timer
from game.client.shell.context import Context
from game.client.shell.dialog import Dialog
from game.client.shell.input_router import InputRouter
from game.client.shell.rotate_prompt import RotatePrompt
from game.jobs import Job, jobs_paused, kept_waiting

log = logging.getLogger(__name__)


def _screen_reader_running() -> bool:
    from game.client.platform.screen_reader import screen_reader_running

    return screen_reader_running()


_IDLE_WORK_SECONDS = 0.006


class FrameLoop:
    """Runs the open screens as Panda3D tasks, follows the window's changes, and sleeps when nothing is moving."""

    def __init__(self, base: ShowBase, ctx: Context, overlay: NodePath) -> None:
        self._base, self._ctx, self._overlay = base, ctx, overlay
        self._rotate_prompt = RotatePrompt(ctx)
        self.input = InputRouter(ctx)
        window = ctx.window.on_screen
        self.pointer = Pointer(window, self.input) if window else None
        self._keyboard = Keyboard(base, self._key, self.input.typed) if window else None
        self._narrating = False
        self._reader_check: Job[bool] | None = None
        self._fit_overlay()
        base.accept("window-event", self._window_changed)
        # Panda3D's own task reads input as it draws, so a touch would wait for the frame after next.
        base.task_mgr.remove("igLoop")
        # These would run on every turn of a sleeping loop. The game needs only the last, and only as it draws.
        for unused in ("collisionLoop", "resetPrevTransform", "garbageCollectStates"):
            base.task_mgr.remove(unused)
        # Input becomes events at sort -50, they are delivered at 0, and intervals run at 20.
        self._tasks = [
            base.task_mgr.add(self._read_input, "read", sort=-55),
            base.task_mgr.add(self._update_screens, "input", sort=10),
            base.task_mgr.add(self._prepare_frame, "frame", sort=45),
            base.task_mgr.add(self._draw, "draw", sort=50),
        ]

    def step(self) -> None:
        """Run one turn of the loop."""
        frames = self._ctx.frames
        started, drawn = time.perf_counter(), frames.drawn
        with jobs_paused() if self._ctx.window.renderer.software else nullcontext():
            self._base.task_mgr.step()
        if frames.drawn > drawn:
            spare = frames.spare(time.perf_counter() - started, moving=bool(ivalMgr.getNumIntervals()))
            if kept_waiting():
                time.sleep(spare)

    def run(self) -> None:
        """Run until the context is told to quit."""
        ctx = self._ctx
        # A thinking bot must hand the interpreter back to the frame loop promptly.
        sys.setswitchinterval(0.001)
        with millisecond_timer():
            self.step()
            ctx.audio.start_music()
            if ctx.window.on_screen and not ctx.window.phone:
                self._reader_check = Job(lambda _: _screen_reader_running())
            while ctx.running:
                started = time.perf_counter()
                self.step()
                self._work_while_still()
                time.sleep(max(0.0, started + ctx.frames.period(ctx.clock.now) - time.perf_counter()))

    def stop(self) -> None:
        """Remove the tasks and stop listening."""
        for listener in (self.pointer, self._keyboard):
            if listener:
                listener.ignore_all()
        self._base.ignore("window-event")
        # A task holds its function where Python's collector cannot see it, so none may be kept.
        while self._tasks:
            self._tasks.pop().remove()

    def _work_while_still(self) -> None:
        until = time.perf_counter() + _IDLE_WORK_SECONDS
        if not ivalMgr.getNumIntervals():
            for _ in self._ctx.frames.idle_work:
                if time.perf_counter() > until:
                    break

    def _fit_overlay(self) -> None:
        width, height = self._ctx.window.size
        self._overlay.set_pos_hpr_scale((-1, 0, 1), (0, 0, 0), (2 / width, 1, 2 / height))

    @property
    def _four_faces(self) -> bool:
        return any(screen.four_faces for screen in self._ctx.stack.screens)

    def _follow_layout(self) -> None:
        if self._ctx.window.changed or self._four_faces != self._ctx.layout.four_faces:
            self._resize()

    def _resize(self) -> None:
        ctx = self._ctx
        self._drop_gesture()
        # A message's letters go with the old layout. One that came with the screen that changed it is said again.
        words = "" if ctx.window.changed else ctx.messages.line.words
        ctx.messages.hide()
        ctx.stage.fit((lay_out_big_screen if self._four_faces else lay_out)(ctx.window.measure()))
        self._fit_overlay()
        for screen in ctx.stack.screens:
            screen.resized()
        if words:
            ctx.messages.say(words)
        ctx.frames.want()

    def _drop_gesture(self) -> None:
        if self.pointer:
            self.pointer.cancel()

    def _key(self, name: str) -> None:
        ctx = self._ctx
        ctx.frames.wake(ctx.clock.now)
        if name == "f11":
            ctx.change_settings(full_screen=not ctx.settings.full_screen)
        else:
            self.input.key(name)

    def _window_changed(self, window: GraphicsWindow) -> None:
        ctx, frames = self._ctx, self._ctx.frames
        if window != ctx.window.on_screen:  # one that was opened with multisampling, and replaced
            return
        properties = window.get_properties()
        frames.want()
        if not properties.get_open():
            ctx.quit()
            return
        hidden = properties.has_minimized() and properties.get_minimized()
        if hidden != frames.hidden:
            frames.hidden = hidden
            (ctx.audio.pause_music if hidden else ctx.audio.resume_music)()
        in_front = not hidden and (not properties.has_foreground() or properties.get_foreground())
        if in_front != frames.in_front:
            frames.in_front = in_front
            if not in_front:
                self._drop_gesture()
            if ctx.stack.top:
                ctx.stack.top.window_focus_changed()

    def _read_input(self, task: Task) -> int:
        self._base.win.set_active(False)
        self._base.graphicsEngine.render_frame()
        return Task.cont

    def _update_screens(self, task: Task) -> int:
        ctx, stack = self._ctx, self._ctx.stack
        if not ctx.running:
            return Task.cont
        ctx.clock.now = ClockObject.get_global_clock().get_frame_time()
        self._follow_layout()
        if self.pointer and self.pointer.poll(ctx.metrics.scale):
            ctx.frames.wake(ctx.clock.now)
        stack.update()
        self._follow_layout()
        for notice in ctx.profile.take_notices():
            stack.push(Dialog(ctx, "About your saved game", notice))
        if not (ctx.window.phone and ctx.metrics.portrait):
            stack.remove(self._rotate_prompt)
        elif not self._rotate_prompt.on_top:
            stack.remove(self._rotate_prompt)
            stack.push(self._rotate_prompt)
        if ivalMgr.getNumIntervals():
            ctx.frames.want()
        return Task.cont

    def _prepare_frame(self, task: Task) -> int:
        ctx, now = self._ctx, self._ctx.clock.now
        if not ctx.running:
            return Task.cont
        if any([ctx.messages.expire(), ctx.stack.draw(), ctx.stage.deck.update()]):
            ctx.frames.want()
        self._speak()
        floating = ctx.stage.avatars.present and not ctx.settings.reduced_motion
        due = ctx.frames.due(now, ambient=floating)
        if due:
            TransformState.garbage_collect()
            RenderState.garbage_collect()
            ctx.stage.avatars.bob(now, ctx.frames.ambience(now) if floating else 0)
        self._base.win.set_active(due)
        return Task.cont

    def _speak(self) -> None:
        """Have the screen read, now that it is drawn, and send this turn's words to the voice."""
        ctx, speech = self._ctx, self._ctx.speech
        if self._reader_check and self._reader_check.done:
            speech.reader_running = not self._reader_check.failed() and self._reader_check.result()
            self._reader_check = None
            if speech.reader_running:
                ctx.apply_settings()
        if speech.on:
            if not self._narrating:
                self.input.narrator.forget()
            self.input.narrator.update()
        self._narrating = speech.on
        if fault := speech.flush():
            log.warning(fault)  # a terminal may be all that the player can hear
            ctx.messages.say(fault)
            ctx.apply_settings()

    def _draw(self, task: Task) -> int:
        backdrop = self._ctx.stage.backdrop
        if self._ctx.running and self._base.win.is_active():
            with backdrop.taken() if backdrop else nullcontext():
                self._base.graphicsEngine.render_frame()
        return Task.cont
