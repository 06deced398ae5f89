"""The players' faces: round billboards that float, with a ring for whoever is to move."""

from __future__ import annotations

import math
from collections.abc import Mapping
from typing import NamedTuple

from direct.interval.LerpInterval import LerpScaleInterval
from direct.interval.MetaInterval import MetaInterval
from panda3d.core import GeomNode, LPoint3f, LVecBase3f, NodePath, TransparencyAttrib

from game.client.layout.countdown import Countdown
from game.client.layout.metrics import Rect
from game.client.layout.table import Side, TableLayout
from game.client.scene.camera import DISTANCE, Camera
from game.client.widgets import palette as p
from game.client.widgets.canvas import Canvas
from game.client.widgets.countdown import countdown_ring
from game.client.widgets.glyphs import GlyphSheet
from game.client.widgets.intervals import in_turn
from game.client.widgets.portraits import draw_face, shade
from game.text.expressions import Expression

_DEPTH = DISTANCE * 0.8
_BOB, _SWELL = 2.0, 1.16


class Look(NamedTuple):
    """How one seat's face is drawn: whose portrait, and whether it is on turn or away, and its clock."""

    portrait: int
    on_turn: bool = False
    away: bool = False
    countdown: Countdown | None = None


class Avatars:
    """The players' faces, as round billboards that float above the table."""

    def __init__(self, parent: NodePath, camera: Camera, sheet: GlyphSheet) -> None:
        root = parent.attach_new_node("avatars")
        root.set_transparency(TransparencyAttrib.M_alpha)
        root.set_two_sided(True)
        self._camera, self._sheet = camera, sheet
        self._billboards: dict[Side, NodePath] = {}
        self._faces: dict[Side, NodePath[GeomNode]] = {}
        for side in Side:
            self._billboards[side] = root.attach_new_node(side.name)
            self._billboards[side].set_billboard_point_eye()
            self._billboards[side].set_bin("unsorted", 0)
            self._faces[side] = self._billboards[side].attach_new_node(GeomNode("face"))
        self._looks: dict[Side, Look] = {}
        self._expressions: dict[Side, Expression] = {}
        self._nods: dict[Side, MetaInterval] = {}
        self._layout: TableLayout | None = None
        self._places: dict[Side, tuple[LPoint3f, LVecBase3f]] = {}  # each face's position and size, seen from the seat

    @property
    def present(self) -> bool:
        return bool(self._looks)

    def fit(self, layout: TableLayout) -> None:
        self._layout = layout
        for side, billboard in self._billboards.items():
            billboard.set_pos(self._camera.at(*layout.places[side].avatar, _DEPTH))
            billboard.set_scale(self._camera.units(1 / layout.metrics.scale, _DEPTH))
            self._places[side] = billboard.get_pos(), billboard.get_scale()
            self._draw(side)

    def show(self, looks: Mapping[Side, Look]) -> None:
        before, self._looks = self._looks, dict(looks)
        for side in self._faces:
            if before.get(side) != looks.get(side):
                self._draw(side)

    def express(self, expressions: Mapping[Side, Expression], seconds: float = 0) -> None:
        """Give faces their expressions, and the others none. One that starts to react swells for a moment."""
        before, self._expressions = self._expressions, dict(expressions)
        for side, face in self._faces.items():
            if (now := expressions.get(side)) is before.get(side):
                continue
            self._draw(side)
            if nod := self._nods.pop(side, None):
                nod.finish()
            if seconds and side in self._looks and now not in (None, Expression.CALM, Expression.INTENT):
                swell = LerpScaleInterval(face, seconds * 0.35, _SWELL, blendType="easeOut")
                self._nods[side] = in_turn(swell, LerpScaleInterval(face, seconds * 0.65, 1, blendType="easeInOut"))
                self._nods[side].start()

    def sit_back(self, chairs: Mapping[Side, LPoint3f], share: float) -> None:
        """Move each face a share of the way from its place on the screen to a point over its chair."""
        for side in chairs:
            place, size = self._places[side]
            self._billboards[side].set_pos_hpr_scale(
                place + (chairs[side] - place) * share, (0, 0, 0), size * (1 + 0.6 * share)
            )

    def bob(self, now: float, strength: float) -> None:
        """Bob by up to two dp; a `strength` of 0 is at rest."""
        reach = _BOB * strength * (self._layout.metrics.scale if self._layout else 0)
        for side, face in self._faces.items():
            face.set_z(reach * math.sin(now * 1.7 + side * 2.1))

    def _draw(self, side: Side) -> None:
        if self._layout is None:
            return
        canvas = Canvas(self._sheet, self._layout.metrics.scale)
        if look := self._looks.get(side):
            size = self._layout.avatar_size
            rim = Rect.around(0, 0, size, size)
            if look.on_turn and not look.countdown:
                canvas.glow(rim.inset(-5), size, 16, p.faded(p.GOLD, 0.7), hollow=True)
                canvas.box(rim.inset(-3.5), p.GOLD_LIGHT, size, to=p.GOLD_DEEP)
            else:
                canvas.glow(rim.moved(0, 3), size, 12, hollow=True)
                canvas.box(rim, (196, 160, 92, 255), size, to=(104, 76, 34, 255))
            expression = Expression.CALM if look.away else self._expressions.get(side, Expression.CALM)
            draw_face(canvas, look.portrait, expression, 0, 0, size - 4, shade(dim=look.away))
            if look.countdown:
                countdown_ring(canvas, rim, look.countdown)
        canvas.flush(self._faces[side].node())
