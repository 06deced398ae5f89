"""Triangles for rounded boxes, lines and quads, in pixels. Edges fade over a pixel, so none needs multisampling."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import pairwise
from struct import Struct

from panda3d.core import Geom, GeomVertexArrayFormat, GeomVertexFormat, InternalName

from game.client.widgets.palette import Colour

Box = tuple[float, float, float, float]  # left, top, right, bottom; or the texture coordinates of those
VERTEX = Struct("<5f4B")
_pack = VERTEX.pack


@cache
def vertex_format() -> GeomVertexFormat:
    """The layout of a canvas's vertices: position, texture coordinates and colour."""
    array = GeomVertexArrayFormat()
    array.add_column(InternalName.get_vertex(), 3, Geom.NT_float32, Geom.C_point)
    array.add_column(InternalName.get_texcoord(), 2, Geom.NT_float32, Geom.C_texcoord)
    array.add_column(InternalName.get_color(), 4, Geom.NT_uint8, Geom.C_color)
    return GeomVertexFormat.register_format(array)


def quad(box: Box, uv: Box, colour: Colour) -> bytes:
    """The triangles of a textured rectangle."""
    (left, top, right, bottom), (u0, v0, u1, v1) = box, uv
    a, c = _pack(left, 0, -top, u0, v0, *colour), _pack(right, 0, -bottom, u1, v1, *colour)
    return a + _pack(left, 0, -bottom, u0, v1, *colour) + c + a + c + _pack(right, 0, -top, u1, v0, *colour)


@cache
def _corners(steps: int) -> list[tuple[int, float, float]]:
    angles = [(corner, math.pi / 2 * (corner + n / steps)) for corner in range(4) for n in range(steps + 1)]
    return [(corner, math.cos(angle), math.sin(angle)) for corner, angle in angles]


def _ring(box: Box, radius: float, out: float, uv: Box, upper: Colour, lower: Colour, alpha: int) -> list[bytes]:
    """The outline of a box pushed `out` pixels outward, shaded from `upper` to `lower`."""
    left, top, right, bottom = box
    radius = min(radius, (right - left) / 2, (bottom - top) / 2)
    xs = (right - radius, left + radius, left + radius, right - radius)
    ys = (bottom - radius, bottom - radius, top + radius, top + radius)
    du, dv = (uv[2] - uv[0]) / (right - left), (uv[3] - uv[1]) / (bottom - top)
    ring = []
    for corner, cos, sin in _corners(max(1, min(16, round(math.sqrt(radius))))):
        x, y = xs[corner] + cos * (radius + out), ys[corner] + sin * (radius + out)
        r, g, b, a = upper
        if lower != upper:
            mix = min(1.0, max(0.0, (y - top) / (bottom - top)))
            r, g, b, a = (round(one + (other - one) * mix) for one, other in zip(upper, lower, strict=True))
        ring.append(_pack(x, 0, -y, uv[0] + (x - left) * du, uv[1] + (y - top) * dv, r, g, b, a * alpha))
    return ring


def _strip(one: Sequence[bytes], other: Sequence[bytes]) -> bytes:
    return b"".join(a + b + d + a + d + c for (a, b), (c, d) in pairwise(zip(one, other, strict=True)))


def _band(inner: list[bytes], outer: list[bytes]) -> bytes:
    return _strip([*inner, inner[0]], [*outer, outer[0]])


@lru_cache(maxsize=512)
def filled(
    box: Box, radius: float, uv: Box, upper: Colour, lower: Colour, feather: float = 1.0, hollow: bool = False
) -> bytes:
    """The triangles of a rounded box, shaded from top to bottom."""
    inner = _ring(box, radius, -feather / 2, uv, upper, lower, 1)
    half = len(inner) // 2
    inside = b"" if hollow else _strip(inner[:half], inner[: half - 1 : -1])
    return inside + _band(inner, _ring(box, radius, feather / 2, uv, upper, lower, 0))


@lru_cache(maxsize=256)
def outlined(box: Box, radius: float, uv: Box, colour: Colour, width: float) -> bytes:
    """A stroke just inside the box's edge."""
    stops = (
        [(-width - 0.5, 0), (-width + 0.5, 1), (-0.5, 1), (0.5, 0)] if width > 1 else [(-1.5, 0), (-0.5, 1), (0.5, 0)]
    )
    rings = [_ring(box, radius, out, uv, colour, colour, alpha) for out, alpha in stops]
    return b"".join(_band(inner, outer) for inner, outer in pairwise(rings))


@lru_cache(maxsize=16)
def area(points: tuple[tuple[float, float], ...], base: float, solid: float, colour: Colour, least: float) -> bytes:
    """The triangles between a line and the level `base`, fading from the furthest point to a share `least` there."""
    reach = max(1.0, *(abs(y - base) for _, y in points))

    def vertex(x: float, y: float) -> bytes:
        share = least + (1 - least) * abs(y - base) / reach
        return _pack(x, 0, -y, solid, solid, *colour[:3], round(colour[3] * share))

    return _strip([vertex(x, y) for x, y in points], [vertex(x, base) for x, _ in points])


@lru_cache(maxsize=512)
def segment(start: tuple[float, float], end: tuple[float, float], solid: float, colour: Colour, width: float) -> bytes:
    """The triangles of a straight line."""
    length = math.dist(start, end) or 1.0
    nx, ny = (start[1] - end[1]) / length, (end[0] - start[0]) / length
    half = width / 2
    edges = [
        [_pack(x + nx * out, 0, -(y + ny * out), solid, solid, *colour[:3], colour[3] * alpha) for x, y in (start, end)]
        for out, alpha in ((-half - 0.5, 0), (-half + 0.5, 1), (half - 0.5, 1), (half + 0.5, 0))
    ]
    return b"".join(_strip(one, other) for one, other in pairwise(edges))
