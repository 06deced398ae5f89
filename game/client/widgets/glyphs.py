"""Letters and icons, rasterised at their exact size on screen into one shared texture.

Shapes use the same texture's solid corner, so a whole panel is one draw call. No text ever reaches a
TextNode, so nothing that a person types can act as markup.
"""

from __future__ import annotations

from functools import cached_property
from typing import NamedTuple

from panda3d.core import PNMImage, PNMTextGlyph, PNMTextMaker, SamplerState, Texture

from game.client.platform import assets
from game.client.widgets import system_fonts
from game.client.widgets.palette import Face

ICONS = (  # noqa: SIM905
    "spade heart club diamond menu close back forward check plus minus undo hint last-trick sheet settings "
    "help play pause home people eye chat chart calendar trophy bag lock unlock crown bot wifi "
    "wifi-off flag fast-forward rotate-phone backspace shift copy share search star flame warning seal music "
    "speaker refresh hand up down spade-broken door pencil first last clock screen swap"
).split()
_ICON_CELL, _ICON_COLUMNS = 128, 8
_SOLID = 4
_MEASURING_SIZE = 100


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


def _bitmap(source: PNMTextGlyph) -> PNMImage:
    image = PNMImage(max(1, source.get_width()), max(1, source.get_height()), 1)
    source.place(image, -source.get_left(), source.get_top(), (1, 1, 1, 1))
    return image


class GlyphSheet:
    """A texture of letters and icons, each rasterised the first time that it is drawn at a size."""

    def __init__(self) -> None:
        self.texture = Texture("glyphs")
        self.texture.set_minfilter(SamplerState.FT_nearest)
        self.texture.set_magfilter(SamplerState.FT_nearest)
        self.generation = 0
        self._makers: dict[tuple[Face, int], PNMTextMaker] = {}
        self._glyphs: dict[tuple[str, Face | None, int], Glyph] = {}
        self.clear(1.0)

    def clear(self, scale: float) -> None:
        """Forget every glyph. Whatever was drawn in an earlier `generation` must be drawn again."""
        self._scale = scale
        self._size = 1024 if scale < 2 else 2048 if scale < 4.5 else 4096
        self.texture.setup_2d_texture(self._size, self._size, Texture.T_unsigned_byte, Texture.F_alpha)
        self.texture.set_ram_image(bytes(self._size * self._size))
        self.texture.set_keep_ram_image(True)
        self._makers.clear()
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
            self._glyphs[key] = self._find(letter, face, pixels)
        return self._glyphs[key]

    def _find(self, letter: str, face: Face, pixels: int) -> Glyph:
        """From our own face, or else a font of the system's, or else the mark for a letter that cannot be shown."""
        if source := system_fonts.own_glyph(self._maker(face, pixels), letter):
            box = source.get_left(), -source.get_top(), source.get_width(), source.get_height()
            return Glyph(*box, self._advance(letter, face, pixels), *self._add(_bitmap(source)))
        if "\ufe00" <= letter <= "\ufe0f":  # these only choose the style of the letter before
            return Glyph(0, 0, 0, 0, 0, 0, 0, 0, 0)
        if source := system_fonts.system_glyph(letter):
            scale = pixels / system_fonts.SIZE
            left, top, width, height = (
                round(side * scale)
                for side in (source.get_left(), source.get_top(), source.get_width(), source.get_height())
            )
            image = PNMImage(max(1, width), max(1, height), 1)
            image.box_filter_from(0.5, _bitmap(source))
            return Glyph(left, -top, width, height, source.get_advance() * scale, *self._add(image))
        return self._replacement(pixels)

    def _replacement(self, pixels: int) -> Glyph:
        """An empty box."""
        width, height, edge = max(3, round(pixels * 0.5)), max(3, round(pixels * 0.68)), max(1, round(pixels / 14))
        solid, hollow = b"\xff" * width, b"\xff" * edge + bytes(width - 2 * edge) + b"\xff" * edge
        rows = solid * edge + hollow * (height - 2 * edge) + solid * edge
        return Glyph(edge, -height, width, height, width + 2 * edge, *self._store(rows, width, height))

    def _advance(self, letter: str, face: Face, pixels: int) -> float:
        """Measured on a large copy, since a small one's advance is rounded to a whole pixel."""
        advance = self._maker(face, _MEASURING_SIZE).get_glyph(ord(letter)).get_advance() * pixels / _MEASURING_SIZE
        # These faces set words close, and at a few pixels they would run together.
        return advance * 1.2 if letter == " " else advance

    def icon(self, name: str, pixels: int) -> Glyph:
        key = (name, None, pixels)
        if key not in self._glyphs:
            row, column = divmod(ICONS.index(name), _ICON_COLUMNS)
            cell = PNMImage(_ICON_CELL, _ICON_CELL, 1)
            cell.copy_sub_image(self._icons, 0, 0, column * _ICON_CELL, row * _ICON_CELL, _ICON_CELL, _ICON_CELL)
            image = PNMImage(pixels, pixels, 1)
            if pixels <= _ICON_CELL:
                image.quick_filter_from(cell)
            else:
                image.gaussian_filter_from(1.0, cell)
            self._glyphs[key] = Glyph(0, 0, pixels, pixels, pixels, *self._add(image))
        return self._glyphs[key]

    @cached_property
    def _icons(self) -> PNMImage:
        coverage = PNMImage()
        assets.texture("icons").store(coverage)
        return coverage

    def _maker(self, face: Face, pixels: int) -> PNMTextMaker:
        if (face, pixels) not in self._makers:
            maker = PNMTextMaker(assets.font(face), 0)
            maker.set_pixel_size(pixels)
            self._makers[face, pixels] = maker
        return self._makers[face, pixels]

    def _add(self, image: PNMImage) -> tuple[float, float, float, float]:
        scratch = Texture()
        scratch.load(image)
        return self._store(scratch.get_ram_image().get_data(), image.get_x_size(), image.get_y_size())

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
