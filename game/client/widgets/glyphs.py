"""Letters and icons, rasterised at their exact size on screen into one shared texture.

Shapes use the same texture's solid corner, so a whole panel is one draw call. No text ever reaches a
TextNode, so nothing that a person types can act as markup.
"""

from __future__ import annotations

from typing import NamedTuple

from panda3d.core import SamplerState, Texture

from game.client.widgets.bitmaps import Bitmap, icon_bitmap, letter_bitmap
from game.client.widgets.palette import Face

_SOLID = 4


class Glyph(NamedTuple):
    """One rasterised letter or icon: its box in pixels from the pen, and its corners in the texture."""

    left: int
    top: int
    width: int
    height: int
    advance: float
    u0: float
    v0: float
    u1: float
    v1: float


class GlyphSheet:
    """A texture of letters and icons, each rasterised the first time that it is drawn at a size."""

    def __init__(self) -> None:
        self.texture = Texture("glyphs")
        self.texture.set_minfilter(SamplerState.FT_nearest)
        self.texture.set_magfilter(SamplerState.FT_nearest)
        self.generation = 0
        self._glyphs: dict[tuple[str, Face | None, int], Glyph] = {}
        self.clear(1.0)

    def clear(self, scale: float) -> None:
        """Forget every glyph. Whatever was drawn in an earlier `generation` must be drawn again."""
        self._scale = scale
        self._size = 1024 if scale < 2 else 2048 if scale < 4.5 else 4096
        self.texture.setup_2d_texture(self._size, self._size, Texture.T_unsigned_byte, Texture.F_alpha)
        self.texture.set_ram_image(bytes(self._size * self._size))
        self.texture.set_keep_ram_image(True)
        self._glyphs.clear()
        self._x = self._y = self._row = 0
        self.generation += 1
        self._store(b"\xff" * _SOLID * _SOLID, _SOLID, _SOLID)

    @property
    def solid(self) -> float:
        """Both coordinates of a point that is fully opaque."""
        return _SOLID / 2 / self._size

    def letter(self, letter: str, face: Face, pixels: int) -> Glyph:
        key = (letter, face, pixels)
        if key not in self._glyphs:
            self._glyphs[key] = self._add(letter_bitmap(letter, face, pixels))
        return self._glyphs[key]

    def icon(self, name: str, pixels: int) -> Glyph:
        key = (name, None, pixels)
        if key not in self._glyphs:
            self._glyphs[key] = self._add(icon_bitmap(name, pixels))
        return self._glyphs[key]

    def _add(self, bitmap: Bitmap) -> Glyph:
        left, top, width, height, advance, rows = bitmap
        return Glyph(left, top, width, height, advance, *self._store(rows, width, height))

    def _store(self, rows: bytes, width: int, height: int) -> tuple[float, float, float, float]:
        """Shelve a bitmap whose rows run from the bottom up."""
        size = self._size
        if self._x + width > size:
            self._x, self._y, self._row = 0, self._y + self._row + 1, 0
        if self._y + height > size:
            self.clear(self._scale)
        x, y = self._x, self._y
        pixels = memoryview(self.texture.modify_ram_image())  # type: ignore[arg-type]
        for row in range(height):
            start = (y + row) * size + x
            pixels[start : start + width] = rows[row * width : (row + 1) * width]
        self._x, self._row = x + width + 1, max(self._row, height)
        return x / size, (y + height) / size, (x + width) / size, y / size
