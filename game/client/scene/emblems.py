"""The emblems that are held up over the table for a moment, each with its own way of arriving."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from direct.interval.FunctionInterval import Func, Wait
from direct.interval.LerpInterval import LerpHprInterval, LerpPosHprInterval, LerpPosInterval, LerpScaleInterval
from panda3d.core import NodePath

from game.client.layout.metrics import Point, Rect
from game.client.scene.effects import Drawing, Effects, fade
from game.client.widgets import palette as p
from game.client.widgets.canvas import Canvas
from game.client.widgets.intervals import in_turn, together
from game.client.widgets.palette import Colour, Face

# The share of its time that an emblem takes to arrive, and to fade at the end.
ARRIVAL, _LEAVING = 0.16, 0.14
_MEDAL = Rect.around(0, 0, 88, 88)
_RED = (178, 24, 34, 255)
_NIL_BLUE, _NIL_DEEP = (58, 112, 190, 255), (26, 58, 120, 255)


def _medal(canvas: Canvas, upper: Colour, lower: Colour) -> None:
    canvas.glow(_MEDAL.moved(0, 4).inset(-3), 48, 16, hollow=True)
    canvas.box(_MEDAL, p.GOLD_LIGHT, 44, to=(150, 106, 40, 255))
    canvas.box(_MEDAL.inset(5), upper, 44, to=lower)
    canvas.outline(_MEDAL.inset(9), p.faded(p.IVORY, 0.35), 44)


def _nil(canvas: Canvas) -> None:
    _medal(canvas, _NIL_BLUE, _NIL_DEEP)
    canvas.text("Nil", 0, 0, 32, p.WHITE, Face.SERIF, "centre")


def _stamp(canvas: Canvas) -> None:
    rect = Rect.around(0, 0, canvas.measure("SET", 46, Face.SERIF) + 58, 72)
    canvas.glow(rect.moved(0, 4).inset(-3), 14, 16, hollow=True)
    canvas.box(rect, p.IVORY, 10, to=(228, 214, 184, 255))
    canvas.outline(rect.inset(4), _RED, 7, 3.5)
    canvas.outline(rect.inset(10), _RED, 3, 1.2)
    canvas.text("SET", 0, 0, 46, _RED, Face.SERIF, "centre")


def _green(icon: str, canvas: Canvas) -> None:
    _medal(canvas, (52, 142, 88, 255), (18, 78, 48, 255))
    canvas.icon(icon, 0, 0, 50, p.GOLD_LIGHT)


def _bag(canvas: Canvas) -> None:
    _medal(canvas, (250, 190, 78, 255), (214, 138, 36, 255))
    canvas.icon("bag", 0, -1, 50, p.INK)


def cache_emblems(canvas: Canvas) -> Iterator[None]:
    """Draw each emblem of a hand once, so that its shapes and letters are cached before its moment."""
    for drawing in (_stamp, _nil, _bag, partial(_green, "check")):
        drawing(canvas)
        yield


class Emblems:
    """Holds emblems up at one point of the screen, at one size, for so many seconds."""

    def __init__(self, effects: Effects, at: Point, size: float, seconds: float) -> None:
        self._effects, self._at, self._size, self._seconds = effects, at, size, seconds
        self._arrival, self._dp = seconds * ARRIVAL, effects.scale * size

    def stamp_set(self) -> None:
        """A rubber stamp that comes down hard."""
        place, node = self._make(_stamp)
        node.set_r(-7)
        down = LerpScaleInterval(node, self._arrival, 0.94, 2.1, blendType="easeIn")
        rebound = LerpScaleInterval(node, self._arrival * 0.6, 1, 0.94, blendType="easeOut")
        self._hold(place, together(in_turn(down, rebound), fade(node, self._arrival * 0.7, 0.2, 1)))

    def rise(self, icon: str) -> None:
        """A green medal that swings up from the felt."""
        place, node = self._make(partial(_green, icon))
        below, seconds = (0, 0, -30 * self._dp), self._arrival * 2
        node.set_pos_hpr(below, (0, -85, 0))
        self._hold(place, LerpPosHprInterval(node, seconds, (0, 0, 0), (0, 0, 0), blendType="easeOut"))

    def spin_nil(self) -> None:
        """The nil's medal, which spins like a coin and comes to rest whole."""
        place, node = self._make(_nil)
        seconds = self._arrival * 2.6
        # Two half turns that each begin edge on, so that its word is never seen from behind.
        spin = in_turn(
            LerpHprInterval(node, seconds * 0.45, (-90, 0, 0), (90, 0, 0)),
            LerpHprInterval(node, seconds * 0.55, (0, 0, 0), (90, 0, 0), blendType="easeOut"),
        )
        self._hold(place, together(spin, LerpScaleInterval(node, seconds, 1, 0.5, blendType="easeOut")))

    def break_nil(self) -> None:
        """The nil's medal, which snaps in two and falls apart."""
        place, whole = self._make(_nil)
        falls = []
        for way in (-1, 1):
            half = self._effects.draw(place, _nil, self._size, half=way)
            half.hide()
            apart, fallen = (way * 9 * self._dp, 0, 0), (way * 20 * self._dp, 0, -14 * self._dp)
            crack = LerpPosHprInterval(half, self._arrival * 0.6, apart, (0, 0, way * 10), blendType="easeOut")
            sink = LerpPosHprInterval(half, self._seconds * 0.6, fallen, (0, 0, way * 26), blendType="easeIn")
            falls.append(in_turn(Func(half.show), crack, sink))
        appear = LerpScaleInterval(whole, self._arrival, 1, 0.6, blendType="easeOut")
        self._hold(place, in_turn(appear, Wait(self._arrival * 0.6), Func(whole.hide), together(*falls)))

    def drop_bag(self) -> None:
        """An amber medal that falls like a weight, and bounces once."""
        place, node = self._make(_bag)
        above, bounce, seconds = (0, 0, 130 * self._dp), (0, 0, 11 * self._dp), self._arrival
        fall = LerpPosInterval(node, seconds, (0, 0, 0), above, blendType="easeIn")
        squash = LerpScaleInterval(node, seconds, 1, (1.16, 1, 0.8), blendType="easeOut")
        up = LerpPosInterval(node, seconds * 0.6, bounce, (0, 0, 0), blendType="easeOut")
        down = LerpPosInterval(node, seconds * 0.6, (0, 0, 0), bounce, blendType="easeIn")
        self._hold(place, in_turn(together(fall, fade(node, seconds / 2, 0, 1)), together(squash, in_turn(up, down))))

    def _make(self, drawing: Drawing) -> tuple[NodePath, NodePath]:
        place = self._effects.upright(self._at)
        return place, self._effects.draw(place, drawing, self._size)

    def _hold(self, place: NodePath, arrival: object) -> None:
        leave = in_turn(Wait(self._seconds * (1 - _LEAVING)), fade(place, self._seconds * _LEAVING, 1, 0))
        self._effects.play(place, together(arrival, leave))
