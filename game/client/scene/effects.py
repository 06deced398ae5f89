"""Passing effects in the room: a ring across the felt, a burst of sparks, and an emblem held up over the table."""

from __future__ import annotations

import math
from collections.abc import Callable
from random import Random

from direct.interval.FunctionInterval import Func, Wait
from direct.interval.LerpInterval import LerpColorScaleInterval, LerpPosInterval, LerpScaleInterval
from direct.interval.MetaInterval import MetaInterval
from panda3d.core import GeomNode, LVector3f, NodePath, SamplerState, TextureStage, TransparencyAttrib

from game.client.layout.metrics import Point, Rect
from game.client.scene.camera import HAND_DEPTH, PITCH, Camera
from game.client.widgets import palette as p
from game.client.widgets.canvas import Canvas
from game.client.widgets.glyphs import GlyphSheet
from game.client.widgets.intervals import in_turn, together
from game.client.widgets.shapes import VERTEX

Drawing = Callable[[Canvas], None]  # centred on the origin
_SPARKS = 18


def fade(node: NodePath, seconds: float, start: float, end: float) -> LerpColorScaleInterval:
    """An interval that changes a node's opacity."""
    return LerpColorScaleInterval(node, seconds, (1, 1, 1, end), (1, 1, 1, start), blendType="easeIn")


class Effects:
    """Plays effects, and removes each when it ends. One of no duration is never made."""

    def __init__(self, parent: NodePath, camera: Camera, sheet: GlyphSheet) -> None:
        self._root = parent.attach_new_node("effects")
        self._root.set_transparency(TransparencyAttrib.M_alpha)
        self._root.set_two_sided(True)
        # Letters are drawn pixel for pixel everywhere else. Here they turn and grow.
        smooth = SamplerState()
        smooth.set_minfilter(SamplerState.FT_linear)
        smooth.set_magfilter(SamplerState.FT_linear)
        self._root.set_texture(TextureStage.get_default(), sheet.texture, smooth, 1)
        self._camera, self._sheet = camera, sheet
        self._playing: dict[NodePath, MetaInterval] = {}
        self.scale = 1.0  # pixels to a dp

    @property
    def active(self) -> bool:
        return bool(self._playing)

    def land(self) -> None:
        """End every effect at once."""
        for motion in list(self._playing.values()):
            motion.finish()

    def upright(
        self,
        at: Point,
    ) -> NodePath:
        """A place that faces the seat, over the cards, and whose unit is a pixel."""
        place = self._root.attach_new_node("upright")
        place.set_pos_hpr(self._camera.at(*at, HAND_DEPTH), (0, -PITCH, 0))
        place.set_scale(self._camera.units(1 / self.scale, HAND_DEPTH))
        place.set_bin("unsorted", 0)  # as the faces are, and after them
        return place

    def draw(self, place: NodePath, drawing: Drawing, size: float = 1.0, *, half: int = 0) -> NodePath:
        """Add a drawing to a place, `size` times as large as it is drawn: all of it, or its left (-1) or right half."""
        canvas, node = Canvas(self._sheet, self.scale * size), place.attach_new_node(GeomNode("drawing"))
        drawing(canvas)
        canvas.flush(node.node())
        if half:
            _cut(node.node(), half)
        return node

    def play(self, place: NodePath, motion: object, delay: float = 0.0) -> None:
        """Show a place after a delay, for as long as a motion lasts."""
        place.hide()
        self._playing[place] = in_turn(Wait(delay), Func(place.show), motion, Func(self._remove, place))
        self._playing[place].start()

    def ring(self, at: Point, radius: float, colour: p.Colour, seconds: float, delay: float = 0.0) -> None:
        """Send a ring out across the felt, under the cards, to a radius in dp."""
        if not seconds:
            return
        pose = self._camera.lying(*at, 1 / self.scale, face_up=True, height=0)
        place, rim = self._root.attach_new_node("lying"), Rect.around(0, 0, 2 * radius, 2 * radius)
        place.set_pos_hpr_scale(pose.pos, (0, -90, 0), LVector3f(pose.scale))
        place.set_bin("background", 11)

        def rings(canvas: Canvas) -> None:
            canvas.outline(rim, colour, radius, 3.5)
            canvas.outline(rim.inset(radius * 0.14), p.faded(colour, 0.45), radius, 1.5)

        node = self.draw(place, rings)
        spread = LerpScaleInterval(node, seconds, 1, 0.25, blendType="easeOut")
        self.play(place, together(spread, fade(node, seconds, 1, 0)), delay)

    def burst(self, at: Point, radius: float, seconds: float, delay: float = 0.0) -> None:
        """Throw gold sparks out from a point, to a radius in dp, and let them sink as they fade."""
        if not seconds:
            return
        place, motions = self.upright(at), []
        place.reparent_to(self._root, -1)  # behind an emblem
        for seed, pace in enumerate((0.7, 1.0)):
            node = self.draw(place, _sparks(radius * pace, seed))
            motions += [
                LerpScaleInterval(node, seconds * pace, 1, 0.2, blendType="easeOut"),
                LerpPosInterval(node, seconds, (0, 0, -radius * self.scale * 0.14), blendType="easeIn"),
                fade(node, seconds, 1, 0),
            ]
        self.play(place, together(*motions), delay)

    def _remove(self, place: NodePath) -> None:
        del self._playing[place]
        place.remove_node()


def _cut(node: GeomNode, half: int) -> None:
    """Keep one half of a drawing, by moving the other's vertices onto its middle line."""
    data = node.modify_geom(0).modify_vertex_data().modify_array(0).modify_handle()
    vertices, kept = list(VERTEX.iter_unpack(data.get_data())), []
    for first in range(0, len(vertices), 3):
        triangle = vertices[first : first + 3]
        left, right = min(triangle), max(triangle)
        slope = (right[3] - left[3]) / (right[0] - left[0] or 1)  # of the texture, so that a letter is not squeezed
        for x, y, z, u, *rest in triangle:
            beyond = x if x * half < 0 else 0
            kept.append(VERTEX.pack(x - beyond, y, z, u - beyond * slope, *rest))
    data.set_data(b"".join(kept))


def _sparks(radius: float, seed: int) -> Drawing:
    def draw(canvas: Canvas) -> None:
        random = Random(seed)
        for n in range(_SPARKS):
            angle, reach = (n + random.random() * 0.8) * math.tau / _SPARKS, radius * random.uniform(0.62, 1)
            x, y = math.cos(angle) * reach, math.sin(angle) * reach * 0.68
            canvas.icon("spade" if n % 3 else "diamond", x, y, 14 + 7 * seed, p.GOLD_LIGHT if n % 2 else p.GOLD)

    return draw
