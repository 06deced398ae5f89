"""The application object, which puts the client's parts together. Only the entry points import it."""

from __future__ import annotations

from direct.showbase.ShowBase import ShowBase
from panda3d.core import ClockObject, TransparencyAttrib

from game.client.layout.table import lay_out
from game.client.navigation import Navigation
from game.client.platform import android, assets
from game.client.platform.audio import Audio
from game.client.platform.game_window import GameWindow
from game.client.platform.haptics import Rumble
from game.client.platform.window import describe_renderer
from game.client.scene import shaders
from game.client.scene.stage import Stage
from game.client.shell.clock import Clock
from game.client.shell.context import Context
from game.client.shell.frame_loop import FrameLoop
from game.client.shell.frames import FrameScheduler
from game.client.shell.messages import Messages
from game.client.shell.speech import Speech
from game.client.shell.stack import Stack
from game.profile import Profile


class App:
    """The game in an open window: it builds the screens' `Context`, the navigation and the frame loop."""

    def __init__(
        self, base: ShowBase, profile: Profile, *, speed: str | None = None, speak: bool = False, phone: bool = False
    ) -> None:
        """`speed` and `speak` stand in for their settings until the player changes those."""
        renderer = describe_renderer(base.win.get_gsg())
        if renderer.instancing and not shaders.accepted(base.win, gles=renderer.gles):
            renderer = renderer._replace(instancing=False)
        self.base = base
        self.overlay = base.render2d.attach_new_node("overlay")
        self.overlay.set_transparency(TransparencyAttrib.M_alpha)
        self.overlay.set_bin("unsorted", 0)
        if renderer.gles and renderer.instancing:
            self.overlay.set_shader(shaders.make("overlay", gles=True))
        window, frames = GameWindow(base, renderer, phone=phone), FrameScheduler(phone=phone)
        clock = Clock(profile, speed, ClockObject.get_global_clock().get_frame_time())
        activity = android.follow_activity(base, window, lambda: frames.hidden) if android.present() else None
        stage = Stage(base, renderer, lay_out(window.measure()))
        speech = Speech(profile, clock)
        speech.forced = speak
        self.ctx = Context(
            profile=profile,
            window=window,
            audio=Audio(base, assets.find("sounds")),
            haptics=activity or Rumble(base),
            clock=clock,
            frames=frames,
            stage=stage,
            stack=Stack(self.overlay, stage, clock),
            messages=Messages(self.overlay, stage, clock, frames, speech),
            speech=speech,
        )
        self.navigation = self.ctx.navigator = Navigation(self.ctx)
        self.ctx.apply_settings()
        self.loop = FrameLoop(base, self.ctx, self.overlay)

    def run(self) -> None:
        try:
            self.loop.run()
        finally:
            self.close()

    def close(self) -> None:
        """Close the screens and the player's files. The window is left to whoever opened it."""
        self.ctx.stack.clear()
        self.ctx.on_close.close()
        self.ctx.speech.close()
        self.ctx.save_window_size()
        self.ctx.profile.close()

    def leave_window(self) -> None:
        """Take everything out of the window, so that another app can use it."""
        self.loop.stop()
        self.ctx.messages.hide()
        self.ctx.stage.close()
        self.overlay.remove_node()
