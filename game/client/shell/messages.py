"""Short messages that show over every screen."""

from __future__ import annotations

from panda3d.core import NodePath

from game.client.layout.metrics import Point
from game.client.scene.stage import Stage
from game.client.shell.clock import Clock
from game.client.shell.frames import FrameScheduler
from game.client.shell.speech import Speech
from game.client.widgets import palette, toast
from game.client.widgets.canvas import Canvas


class Messages:
    """Shows at most one line of explanation and one banner, each until its time is up, and speaks them."""

    def __init__(self, overlay: NodePath, stage: Stage, clock: Clock, frames: FrameScheduler, speech: Speech) -> None:
        self._stage, self._clock, self._frames, self._speech = stage, clock, frames, speech
        self.line, self.banner = toast.Toast(overlay, "line"), toast.Toast(overlay, "banner")

    def say(self, text: str, at: Point | None = None) -> None:
        """Show one line, for long enough to read it; above the hand unless `at` says where."""
        layout = self._stage.layout
        if self._stage.piles.trick:
            self.banner.hide()  # a banner under the trick is in the same place
        drawing = toast.line_of_text(text, min(440, layout.metrics.safe.w - 60))
        self._show(self.line, drawing, at or Point(layout.centre.x, layout.hand_top - 30), 1.6 + len(text) / 22)

    def announce(self, text: str, icon: str, colour: palette.Colour, seconds: float, at: Point | None = None) -> None:
        """Show a banner for a big moment: where it hides no card of the trick, unless `at` says where."""
        layout = self._stage.layout
        safe, at = layout.metrics.safe, at or (layout.clear_of_the_trick if self._stage.piles.trick else layout.centre)
        width = min(safe.w - 60, 2 * (safe.right - at.x) - 12)
        self._show(self.banner, toast.banner(text, icon, colour, width), at, seconds)

    def expire(self) -> bool:
        """Take down whatever has had its time, and say whether anything was."""
        return self.line.expire(self._clock.now) | self.banner.expire(self._clock.now)

    def hide(self) -> None:
        self.line.hide()
        self.banner.hide()

    def _show(self, place: toast.Toast, drawing: toast.Drawing, at: Point, seconds: float) -> None:
        stage, metrics = self._stage, self._stage.layout.metrics
        canvas = Canvas(stage.glyphs, metrics.scale, high_contrast=stage.high_contrast, large_type=metrics.large_type)
        place.show(canvas, drawing, at, self._clock.now + seconds, still=not self._clock.motion(1))
        self._speech.say(place.words)
        self._frames.want()
