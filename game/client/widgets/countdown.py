"""The last seconds of a turn, drawn as a ring that empties."""

from __future__ import annotations

from math import cos, sin, tau

from game.client.layout.countdown import URGENT_SECONDS, Countdown
from game.client.layout.metrics import Rect
from game.client.widgets import palette as p
from game.client.widgets.canvas import Canvas
from game.client.widgets.palette import Face

_RED = (255, 104, 84, 255)
_STEPS = 60


def countdown_ring(canvas: Canvas, rim: Rect, countdown: Countdown) -> None:
    """Draw the ring round a circle, and the seconds over what is in it."""
    colour = _RED if countdown.left <= URGENT_SECONDS else p.WARNING
    width = max(4.0, rim.w * 0.08)
    radius = rim.w / 2 + width / 2 - 2
    canvas.glow(rim.inset(-width), rim.w, 14, p.faded(colour, 0.5), hollow=True)
    canvas.box(rim, p.faded(p.GLASS, 0.6), rim.w)
    canvas.outline(rim.inset(1 - width), p.INK, rim.w, width + 2)
    angles = [tau * n / _STEPS for n in range(round(_STEPS * countdown.left / countdown.of) + 1)]
    points = [(rim.cx - radius * sin(angle), rim.cy - radius * cos(angle)) for angle in angles]
    canvas.line(points, colour, width)
    for point in points:  # which rounds the ends, and fills the joints
        canvas.disc(*point, width, colour)
    canvas.text(str(countdown.left), *rim.centre, rim.w * 0.56, p.WHITE, Face.BOLD, "centre")
