"""Larger type for any screen: it is drawn once to find the room round each text, and again with each grown into it."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from itertools import pairwise

from panda3d.core import Texture

from game.client.layout.metrics import Metrics, Point, Rect
from game.client.widgets import shapes
from game.client.widgets.canvas import ALIGNED, LARGEST_GROWN, LINE_SPACING, Align
from game.client.widgets.glyphs import GlyphSheet
from game.client.widgets.palette import IVORY, WHITE, Colour, Face
from game.client.widgets.type_fitting import Shape, Text, fit_type
from game.client.widgets.ui import Ui

_GROWTHS = (1.1, 1.2, 1.3, 1.4)
_ABOVE, _BELOW = 0.4, 0.53  # how far letters reach from the middle of their capitals, in heights of the type
_PARAGRAPH_GAP = 0.5
_OPAQUE = 200


def _sizes(usual: float) -> list[float]:
    """Whole sizes only, so that few sets of letters are rasterised."""
    return [usual, *(max(usual, min(round(usual * growth), LARGEST_GROWN)) for growth in _GROWTHS)]


def _top(rect: Rect, lines: int, size: float, middle: bool) -> float:
    return rect.cy - lines * size * LINE_SPACING / 2 if middle else rect.y


class LargeTypeUi(Ui):
    """A `Ui` that draws text larger than it is asked to. It reports the usual widths and heights, so nothing moves."""

    def __init__(
        self, sheet: GlyphSheet, metrics: Metrics, pressed: str | None, focused: str | None, *, high_contrast: bool
    ) -> None:
        super().__init__(sheet, metrics, pressed, focused, high_contrast=high_contrast)
        self._surveying = self._in_paragraph = False
        self._shapes: list[Shape] = []
        self._texts: dict[Hashable, tuple[Text, list[float]]] = {}
        self._grown: dict[Hashable, float] = {}

    def fit_to(self, draw: Callable[[Ui], object], survey: LargeTypeUi) -> None:
        """Choose each text's size, by having a screen `draw` itself on a spare `Ui` that keeps no picture."""
        survey._surveying = True
        draw(survey)
        targets = (Shape(target.rect) for target in survey.targets if not target.keys_only)
        steps = fit_type(tuple(text for text, _ in survey._texts.values()), (*survey._shapes, *targets), self.safe)
        self._grown = {key: sizes[step] for (key, (_, sizes)), step in zip(survey._texts.items(), steps, strict=True)}

    def _add(self, triangles: bytes, texture: Texture | None = None) -> None:
        if not self._surveying:
            super()._add(triangles, texture)

    def _on_screen(self, rect: Rect) -> Rect:
        """A rectangle in the screen's dp, even inside `enlarged`."""
        zoom = self.scale / self._usual_scale
        x, y = self._at(rect.x, rect.y)
        return Rect(x / self._usual_scale, y / self._usual_scale, rect.w * zoom, rect.h * zoom)

    def _note_shape(self, rect: Rect, *, opaque: bool = False) -> None:
        if self._surveying:
            self._shapes.append(Shape(self._on_screen(rect), opaque))

    def _note_text(self, key: Hashable, rects: Sequence[Rect], sizes: list[float], peers: tuple[Hashable, ...]) -> None:
        self._texts[key] = Text(tuple(map(self._on_screen, rects)), len(self._shapes), peers), sizes

    def _ratio(self, size: float, usual: float) -> float:
        """Widths follow the size in whole pixels, so a size can be tried without rasterising it."""
        return self._type_size(size) / self._type_size(usual)

    def box(self, rect: Rect, fill: Colour, radius: float = 0, *, to: Colour | None = None) -> None:
        self._note_shape(rect, opaque=fill[3] >= _OPAQUE)
        super().box(rect, fill, radius, to=to)

    def outline(self, rect: Rect, colour: Colour, radius: float = 0, width: float = 1) -> None:
        self._note_shape(rect)
        super().outline(rect, colour, radius, width)

    def line(self, points: Sequence[Point | tuple[float, float]], colour: Colour, width: float = 1) -> None:
        for ends in pairwise(points if self._surveying else ()):
            self._note_shape(Rect.enclosing([Rect(x, y, 0, 0) for x, y in ends]))
        super().line(points, colour, width)

    def icon(self, name: str, x: float, y: float, size: float = 22, colour: Colour = IVORY) -> None:
        self._note_shape(Rect.around(x, y, size * 0.8, size * 0.8))
        super().icon(name, x, y, size, colour)

    def picture(
        self, texture: Texture, rect: Rect, uv: shapes.Box = (0, 1, 1, 0), radius: float = 0, tint: Colour = WHITE
    ) -> None:
        self._note_shape(rect)
        super().picture(texture, rect, uv, radius, tint)

    def text(
        self,
        text: str,
        x: float,
        y: float,
        size: float = 14,
        colour: Colour = IVORY,
        face: Face = Face.SEMIBOLD,
        align: Align = "left",
        *,
        fit: float | None = None,
        typed: bool = False,
    ) -> float:
        key = (text, x, y, size)
        grown = size if self._in_paragraph else self._grown.get(key, size)
        width = super().text(text, x, y, grown, colour, face, align, fit=fit, typed=typed) / self._ratio(grown, size)
        if self._surveying and not self._in_paragraph and text.strip():
            whole = self.measure(text, size, face)
            sizes = [each for each in _sizes(size) if fit is None or whole * self._ratio(each, size) < fit - 0.01]
            sizes = sizes or [size]
            rects = [
                Rect(x - wide * ALIGNED[align], y - each * _ABOVE, wide, each * (_ABOVE + _BELOW))
                for each in sizes
                for wide in [width * self._ratio(each, size)]
            ]
            self._note_text(key, rects, sizes, ((size, face, align, round(x)), (size, face, round(y))))
        return width if grown == size else self.measure(text, size, face)

    def paragraph(
        self,
        text: str,
        rect: Rect,
        size: float = 14,
        colour: Colour = IVORY,
        face: Face = Face.REGULAR,
        align: Align = "left",
        *,
        middle: bool = False,
    ) -> float:
        key, self._in_paragraph = (text, rect, size), True
        super().paragraph(text, rect, self._grown.get(key, size), colour, face, align, middle=middle)
        self._in_paragraph = False
        if self._surveying and text.strip():
            rects: list[Rect] = []
            sizes: list[float] = []
            for each in _sizes(size):
                ratio = self._ratio(each, size)
                lines = self.wrap(text, rect.w / ratio, size, face)
                wide, leading = max(self.measure(line, size, face) for line in lines) * ratio, each * LINE_SPACING
                if sizes and wide > rect.w - 0.01:
                    break
                top = _top(rect, len(lines), each, middle) + leading / 2 - each * _ABOVE
                high = (len(lines) - 1) * leading + each * (_ABOVE + _BELOW)
                if sizes and not middle:  # it grows downward, and must leave a gap above what follows
                    high += each * _PARAGRAPH_GAP
                rects.append(Rect(rect.x + (rect.w - wide) * ALIGNED[align], top, wide, high))
                sizes.append(each)
            self._note_text(key, rects, sizes, ((size, face, align, round(rect.x)),))
        return len(self.wrap(text, rect.w, size, face)) * size * LINE_SPACING
