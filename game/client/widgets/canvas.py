"""Drawing in dp. Later strokes cover earlier ones, and a run of them with one texture is one draw call."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from itertools import pairwise
from typing import Literal, NamedTuple

from panda3d.core import (
    Geom,
    GeomNode,
    GeomTriangles,
    GeomVertexData,
    OmniBoundingVolume,
    RenderState,
    Texture,
    TextureAttrib,
)

from game.client.layout import atlas
from game.client.layout.metrics import Point, Rect
from game.client.platform import assets
from game.client.widgets import shapes
from game.client.widgets.direction import left_to_right
from game.client.widgets.glyphs import GlyphSheet
from game.client.widgets.palette import IVORY, SHADOW, WHITE, Colour, Face, strong_fill, strong_ink

Align = Literal["left", "centre", "right"]
ALIGNED = {"left": 0.0, "centre": 0.5, "right": 1.0}  # the share of a line that lies left of its place
LINE_SPACING = 1.3
LARGER, LARGEST_GROWN = 1.3, 28  # how many times larger the larger type is, and the size at which it stops
_CAP_HEIGHT = 0.66
_PORTRAIT_GRID = 4


class Label(NamedTuple):
    """Text as it was drawn."""

    text: str
    rect: Rect
    size: float
    colour: Colour
    shortened: bool
    typed: bool


@lru_cache(maxsize=512)
def _width(sheet: GlyphSheet, text: str, face: Face, pixels: int) -> float:
    return sum(sheet.letter(letter, face, pixels).advance for letter in text)


@lru_cache(maxsize=512)
def _lettering(
    sheet: GlyphSheet, _: int, text: str, face: Face, pixels: int, x: float, y: int, colour: Colour
) -> bytes:
    quads = []
    for letter in left_to_right(text):
        glyph = sheet.letter(letter, face, pixels)
        left, top = round(x) + glyph.left, y + glyph.top
        if glyph.width:
            quads.append(shapes.quad((left, top, left + glyph.width, top + glyph.height), glyph[5:], colour))
        x += glyph.advance
    return b"".join(quads)


class Canvas:
    """Collects shapes, icons, pictures and text in dp, and turns them into geometry."""

    def __init__(
        self, sheet: GlyphSheet, scale: float, *, high_contrast: bool = False, large_type: bool = False
    ) -> None:
        self.sheet = sheet
        self.scale = self._usual_scale = scale
        self.high_contrast, self.large_type = high_contrast, large_type
        self.labels: list[Label] = []
        self._origin = Point(0, 0)  # in dp
        self._runs: list[tuple[Texture, list[bytes]]] = []

    @contextmanager
    def enlarged(self, about: Point | tuple[float, float], zoom: float) -> Iterator[None]:
        """Draw the block `zoom` times as large, about a point that stays put. It must declare no target."""
        (x, y), scale, first = about, self.scale, len(self.labels)
        self.scale, self._origin = scale * zoom, Point(x / zoom - x, y / zoom - y)
        yield
        self.scale, self._origin = scale, Point(0, 0)
        for n, label in enumerate(self.labels[first:], first):
            rect = Rect(*(side * zoom for side in label.rect)).moved(x - x * zoom, y - y * zoom)
            self.labels[n] = label._replace(rect=rect, size=label.size * zoom)

    def larger(self, size: float) -> float:
        """The size of type for text whose frame is made to fit it, which the setting for larger type raises."""
        return round(size * LARGER) if self.large_type else size

    def larger_within(self, size: int, text: str, width: float, height: float, face: Face = Face.REGULAR) -> int:
        """As `larger`, but only as far as a paragraph stays within a height."""
        sizes = range(round(self.larger(size)), size, -1)
        return next((n for n in sizes if len(self.wrap(text, width, n, face)) * n * LINE_SPACING <= height), size)

    def _ink(self, colour: Colour) -> Colour:
        return strong_ink(colour) if self.high_contrast else colour

    def _at(self, x: float, y: float) -> tuple[float, float]:
        """A point in pixels."""
        return (x + self._origin.x) * self.scale, (y + self._origin.y) * self.scale

    def _add(self, triangles: bytes, texture: Texture | None = None) -> None:
        texture = texture or self.sheet.texture
        if not self._runs or self._runs[-1][0] is not texture:
            self._runs.append((texture, []))
        self._runs[-1][1].append(triangles)

    def _pixels(self, rect: Rect) -> shapes.Box:
        left, top, right, bottom = map(round, (*self._at(rect.x, rect.y), *self._at(rect.right, rect.bottom)))
        return left, top, max(left + 1, right), max(top + 1, bottom)

    @property
    def _solid(self) -> shapes.Box:
        return (self.sheet.solid,) * 4

    def box(self, rect: Rect, fill: Colour, radius: float = 0, *, to: Colour | None = None) -> None:
        """A filled box, shaded downward if `to` is given."""
        if self.high_contrast:
            strong = strong_ink if min(rect.w, rect.h) < 2 else strong_fill  # a thin box is a rule
            fill, to = strong(fill), to and strong(to)
        feather = 1.0 if radius else 0.0
        self._add(shapes.filled(self._pixels(rect), radius * self.scale, self._solid, fill, to or fill, feather))

    def outline(self, rect: Rect, colour: Colour, radius: float = 0, width: float = 1) -> None:
        thickness, colour = max(1, round(width * self.scale)), self._ink(colour)
        self._add(shapes.outlined(self._pixels(rect), radius * self.scale, self._solid, colour, thickness))

    def glow(self, rect: Rect, radius: float, blur: float, colour: Colour = SHADOW, *, hollow: bool = False) -> None:
        """A box with a soft edge: a shadow, or a halo. It can be `hollow` where something will cover the middle."""
        radius = max(radius, blur / 2) * self.scale
        self._add(shapes.filled(self._pixels(rect), radius, self._solid, colour, colour, blur * self.scale, hollow))

    def disc(self, x: float, y: float, diameter: float, fill: Colour) -> None:
        self.box(Rect.around(x, y, diameter, diameter), fill, diameter / 2)

    def line(self, points: Sequence[Point | tuple[float, float]], colour: Colour, width: float = 1) -> None:
        scaled, colour = [self._at(x, y) for x, y in points], self._ink(colour)
        for start, end in pairwise(scaled):
            self._add(shapes.segment(start, end, self.sheet.solid, colour, max(1.0, width * self.scale)))

    def area(self, points: Sequence[Point], base: float, colour: Colour, least: float = 0) -> None:
        """Shade between a line and the level `base`, fading toward that level to a share `least` of the colour."""
        scaled = tuple(self._at(x, y) for x, y in points)
        self._add(shapes.area(scaled, self._at(0, base)[1], self.sheet.solid, colour, least))

    def pixel_boxes(self, corner: Point, boxes: Sequence[shapes.Box], fill: Colour) -> None:
        """Hard-edged boxes, given in whole pixels from a corner."""
        x, y = map(round, self._at(*corner))
        self._add(b"".join(shapes.quad((x + a, y + b, x + c, y + d), self._solid, fill) for a, b, c, d in boxes))

    def icon(self, name: str, x: float, y: float, size: float = 22, colour: Colour = IVORY) -> None:
        """One of `glyphs.ICONS`, centred on a point."""
        pixels, colour = max(1, round(size * self.scale)), self._ink(colour)
        left, top = (round(middle - pixels / 2) for middle in self._at(x, y))
        self._add(shapes.quad((left, top, left + pixels, top + pixels), self.sheet.icon(name, pixels)[5:], colour))

    def picture(
        self, texture: Texture, rect: Rect, uv: shapes.Box = (0, 1, 1, 0), radius: float = 0, tint: Colour = WHITE
    ) -> None:
        feather = 1.0 if radius else 0.0
        self._add(shapes.filled(self._pixels(rect), radius * self.scale, uv, tint, tint, feather), texture)

    def portrait(self, number: int, x: float, y: float, diameter: float, tint: Colour = WHITE) -> None:
        row, column = divmod(number, _PORTRAIT_GRID)
        cell, pad = 1 / _PORTRAIT_GRID, 5 / 1024
        uv = (column * cell + pad, 1 - row * cell - pad, (column + 1) * cell - pad, 1 - (row + 1) * cell + pad)
        self.picture(assets.texture("portraits"), Rect.around(x, y, diameter, diameter), uv, diameter / 2, tint)

    def card(self, faces: Texture, cell: int, rect: Rect, tint: Colour = WHITE) -> None:
        """A flat picture of one cell of the card atlas."""
        u, v = atlas.corner(cell)
        du, dv = atlas.FACE_SIZE
        self.picture(faces, rect, (u, v + dv, u + du, v), rect.w * 0.075, tint)

    def measure(self, text: str, size: float = 14, face: Face = Face.SEMIBOLD) -> float:
        return _width(self.sheet, text, face, self._type_size(size)) / self.scale

    def shorten(self, text: str, width: float, size: float = 14, face: Face = Face.SEMIBOLD) -> str:
        while len(text) > 1 and self.measure(text, size, face) > width:
            text = text[:-2].rstrip() + "…"
        return text

    def _type_size(self, size: float) -> int:
        return max(2, round(size * self.scale))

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
        """One line, with the middle of its capitals at `y`, cut short if wider than `fit`. Returns its width.

        Only text that holds something `typed` by a person, such as a name, should ever need cutting.
        """
        whole = text if text.isprintable() else "".join(c if c.isprintable() else " " for c in text)
        shown = whole if fit is None else self.shorten(whole, fit, size, face)
        width, pixels = self.measure(shown, size, face), self._type_size(size)
        x, colour = x - width * ALIGNED[align], self._ink(colour)
        pen, middle = self._at(x, y)
        baseline = round(middle + pixels * _CAP_HEIGHT / 2)
        self._add(_lettering(self.sheet, self.sheet.generation, shown, face, pixels, pen, baseline, colour))
        self.labels.append(
            Label(whole, Rect(x, y - size * 0.4, width, size * 0.8), size, colour, shown != whole, typed)
        )
        return width

    def wrap(self, text: str, width: float, size: float = 14, face: Face = Face.REGULAR) -> list[str]:
        lines: list[str] = []
        for paragraph in text.split("\n"):
            line, first = "", len(lines)
            for word in paragraph.split():
                if line and self.measure(f"{line} {word}", size, face) > width:
                    lines.append(line)
                    line = ""
                line = f"{line} {word}".lstrip()
            # One word alone on the last line takes another down for company.
            if len(lines) > first and " " not in line and lines[-1].count(" ") > 2:
                rest, _, word = lines[-1].rpartition(" ")
                if self.measure(f"{word} {line}", size, face) <= width:
                    lines[-1], line = rest, f"{word} {line}"
            lines.append(line)
        return lines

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
        """Wrapped text from the top of `rect`, or about its middle. Returns the height used."""
        lines, leading = self.wrap(text, rect.w, size, face), size * LINE_SPACING
        top = rect.cy - len(lines) * leading / 2 if middle else rect.y
        x = {"left": rect.x, "centre": rect.cx, "right": rect.right}[align]
        for n, line in enumerate(lines):
            self.text(line, x, top + (n + 0.5) * leading, size, colour, face, align, fit=rect.w)
        return len(lines) * leading

    def flush(self, node: GeomNode) -> None:
        """Replace a node's geometry with what has been drawn since the last flush."""
        node.remove_all_geoms()
        for texture, pieces in self._runs:
            triangles = b"".join(pieces)
            if not triangles:
                continue
            data = GeomVertexData("canvas", shapes.vertex_format(), Geom.UH_static)
            data.modify_array(0).modify_handle().set_data(triangles)
            primitive = GeomTriangles(Geom.UH_static)
            primitive.set_nonindexed_vertices(0, len(triangles) // shapes.VERTEX.size)
            geom = Geom(data)
            geom.add_primitive(primitive)
            geom.set_bounds(OmniBoundingVolume())
            node.add_geom(geom, RenderState.make(TextureAttrib.make(texture)))
        self._runs = []
