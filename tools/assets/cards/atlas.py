"""Render the faces and lay them out on one padded sheet."""

import io
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import font_source_sans_pro
import font_source_serif_pro
import resvg_py
from PIL import Image

from tools.assets.cards import faces

ATLAS_SIZE = (4096, 2048)
CELL_SIZE = (315, 409)
FACE_OFFSET = (17, 8)
_FONTS = [
    str(Path(font_source_serif_pro.__file__).parent / "files/SourceSerifPro-Bold.ttf"),
    str(Path(font_source_sans_pro.__file__).parent / "files/SourceSansPro-Black.ttf"),
]
# Drawing large and reducing hides the hairlines that anti-aliasing leaves between shapes that touch.
_OVERSAMPLING = 3


@cache
def render(svg: str) -> Image.Image:
    """Draw one card's SVG."""
    png = resvg_py.svg_to_bytes(svg, zoom=_OVERSAMPLING, skip_system_fonts=True, font_files=_FONTS)
    return Image.open(io.BytesIO(png)).convert("RGB").reduce(_OVERSAMPLING)


def face_corner(column: int, row: int) -> tuple[int, int]:
    """The top left pixel of a face in the atlas."""
    return column * CELL_SIZE[0] + FACE_OFFSET[0], row * CELL_SIZE[1] + FACE_OFFSET[1]


def draw_atlas(deck: Sequence[Sequence[str]]) -> Image.Image:
    """Draw a deck's rows of pictures on one sheet."""
    atlas = Image.new("RGB", ATLAS_SIZE, faces.PAPER)
    for row, cards in enumerate(deck):
        for column, svg in enumerate(cards):
            atlas.paste(render(svg), face_corner(column, row))
    return atlas
