"""Rasterising letters and icons at an exact size in pixels."""

from __future__ import annotations

from functools import cache, lru_cache
from typing import NamedTuple

from panda3d.core import PNMImage, PNMTextGlyph, PNMTextMaker, Texture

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
_MEASURING_SIZE = 100
# A window that goes back to an earlier size, or a full sheet that starts again, finds its letters still made.
_MOST_BITMAPS = 8192
_MOST_FONTS = 24  # each size holds its own copy of the font's file


class Bitmap(NamedTuple):
    """A letter or an icon: its box in pixels from the pen, and its coverage, a byte a pixel from the bottom row up."""

    left: int
    top: int
    width: int
    height: int
    advance: float
    rows: bytes


@lru_cache(_MOST_BITMAPS)
def letter_bitmap(letter: str, face: Face, pixels: int) -> Bitmap:
    """A letter from our own face, or else a font of the system's, or else the mark for one that cannot be shown."""
    if source := system_fonts.own_glyph(_font(face, pixels), letter):
        advance = _advance(letter, face) * pixels / _MEASURING_SIZE
        box = source.get_left(), -source.get_top(), source.get_width(), source.get_height()
        # These faces set words close, and at a few pixels they would run together.
        return Bitmap(*box, advance * 1.2 if letter == " " else advance, _rows(_image(source)))
    if "\ufe00" <= letter <= "\ufe0f":  # these only choose the style of the letter before
        return Bitmap(0, 0, 0, 0, 0, b"")
    if source := system_fonts.system_glyph(letter):
        scale = pixels / system_fonts.SIZE
        left, top, width, height = (
            round(side * scale)
            for side in (source.get_left(), source.get_top(), source.get_width(), source.get_height())
        )
        image = PNMImage(max(1, width), max(1, height), 1)
        image.box_filter_from(0.5, _image(source))
        return Bitmap(left, -top, width, height, source.get_advance() * scale, _rows(image))
    return _empty_box(pixels)


@lru_cache(_MOST_BITMAPS // 16)
def icon_bitmap(name: str, pixels: int) -> Bitmap:
    """One of `ICONS`, as a square."""
    row, column = divmod(ICONS.index(name), _ICON_COLUMNS)
    cell = PNMImage(_ICON_CELL, _ICON_CELL, 1)
    cell.copy_sub_image(_icons(), 0, 0, column * _ICON_CELL, row * _ICON_CELL, _ICON_CELL, _ICON_CELL)
    image = PNMImage(pixels, pixels, 1)
    if pixels <= _ICON_CELL:
        image.quick_filter_from(cell)
    else:
        image.gaussian_filter_from(1.0, cell)
    return Bitmap(0, 0, pixels, pixels, pixels, _rows(image))


def _empty_box(pixels: int) -> Bitmap:
    width, height, edge = max(3, round(pixels * 0.5)), max(3, round(pixels * 0.68)), max(1, round(pixels / 14))
    solid, hollow = b"\xff" * width, b"\xff" * edge + bytes(width - 2 * edge) + b"\xff" * edge
    rows = solid * edge + hollow * (height - 2 * edge) + solid * edge
    return Bitmap(edge, -height, width, height, width + 2 * edge, rows)


@cache
def _advance(letter: str, face: Face) -> float:
    """Measured on a large copy, since a small one's advance is rounded to a whole pixel."""
    return _font(face, _MEASURING_SIZE).get_glyph(ord(letter)).get_advance()


@cache
def _icons() -> PNMImage:
    coverage = PNMImage()
    assets.texture("icons").store(coverage)
    return coverage


@lru_cache(_MOST_FONTS)
def _font(face: Face, pixels: int) -> PNMTextMaker:
    maker = PNMTextMaker(assets.font(face), 0)
    maker.set_pixel_size(pixels)
    return maker


def _image(source: PNMTextGlyph) -> PNMImage:
    image = PNMImage(max(1, source.get_width()), max(1, source.get_height()), 1)
    source.place(image, -source.get_left(), source.get_top(), (1, 1, 1, 1))
    return image


def _rows(image: PNMImage) -> bytes:
    scratch = Texture()
    scratch.load(image)
    return scratch.get_ram_image().get_data()
