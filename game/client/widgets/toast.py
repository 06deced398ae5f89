"""Words that show for a moment and take no input: a line of explanation, or a banner for a big event."""

from __future__ import annotations

from collections.abc import Callable

from direct.interval.LerpInterval import LerpColorScaleInterval, LerpScaleInterval
from panda3d.core import GeomNode, NodePath

from game.client.layout.metrics import Point, Rect
from game.client.widgets import palette as p
from game.client.widgets.canvas import LINE_SPACING, Canvas
from game.client.widgets.intervals import together
from game.client.widgets.palette import Colour, Face

Drawing = Callable[[Canvas], None]  # centred on the origin
FADE = 0.16
_HEADLINE = 30  # letters; a longer line is in the smaller type
BANNER_TYPE = (21, 17)  # few sizes, so that their letters can be rasterised ahead


def line_of_text(text: str, width: float) -> Drawing:
    """A drawing of a message in a rounded box, wrapped to a width."""

    def draw(canvas: Canvas) -> None:
        size = canvas.larger(15)
        lines = canvas.wrap(text, width, size, Face.SEMIBOLD)
        widest = min(width, max(canvas.measure(line, size) for line in lines))
        rect = Rect(-widest / 2 - 16, 16 - (height := len(lines) * size * LINE_SPACING + 12), widest + 32, height)
        canvas.glow(rect.moved(0, 2), 16, 10)
        canvas.box(rect, p.PANEL_DEEP, 16)
        canvas.outline(rect, p.GOLD, 16)
        canvas.paragraph(text, rect.inset(15, 6), size, p.IVORY, Face.SEMIBOLD, "centre")

    return draw


def banner(text: str, icon: str, colour: Colour, width: float) -> Drawing:
    """A drawing of an icon and a headline in a glowing pill, in smaller type if it would pass a width."""

    def draw(canvas: Canvas) -> None:
        most = int(21 * (width - 80) / canvas.measure(text, 21, Face.SERIF))
        sizes = map(canvas.larger, BANNER_TYPE[len(text) > _HEADLINE :])
        size = next((size for size in sizes if size <= most), most)
        rect = Rect.around(0, 0, canvas.measure(text, size, Face.SERIF) + 80, 44)
        canvas.glow(rect.inset(-4), 26, 30, p.faded(colour, 0.35))
        canvas.box(rect, p.PANEL, 22, to=p.PANEL_DEEP)
        canvas.outline(rect, colour, 22, 1.5)
        canvas.icon(icon, rect.x + 30, 0, 28, colour)
        canvas.text(text, rect.x + 54, 0, size, colour, Face.SERIF)

    return draw


class Toast:
    """Shows one drawing at a time, until a given moment."""

    def __init__(self, parent: NodePath, name: str) -> None:
        self._geometry = GeomNode(name)
        self._node = parent.attach_new_node(self._geometry, 1000)
        self._motion = together()
        self._until: float | None = None
        self.words = ""

    def show(self, canvas: Canvas, drawing: Drawing, at: Point, until: float, *, still: bool) -> None:
        self.hide()
        drawing(canvas)
        canvas.flush(self._geometry)
        self.words, self._until = " ".join(label.text for label in canvas.labels), until
        self._node.set_pos(round(at.x * canvas.scale), 0, -round(at.y * canvas.scale))
        if not still:
            self._motion = together(
                LerpColorScaleInterval(self._node, FADE, (1, 1, 1, 1), (1, 1, 1, 0.3), blendType="easeOut"),
                LerpScaleInterval(self._node, FADE, 1, 0.8, blendType="easeOut"),
            )
            self._motion.start()

    def expire(self, now: float) -> bool:
        """Take the drawing down if its time is up, and say whether it was."""
        if self._until is None or now < self._until:
            return False
        self.hide()
        return True

    def hide(self) -> None:
        self._motion.finish()
        self._geometry.remove_all_geoms()
        self.words, self._until = "", None
