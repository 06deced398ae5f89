"""Turn SVG into pictures."""

import io
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import resvg_py
from PIL import Image

from tools.assets.texture_file import TEXTURES

ROOT = Path(__file__).resolve().parents[2]
SOURCES = TEXTURES / "src"
SVG = "http://www.w3.org/2000/svg"

ElementTree.register_namespace("", SVG)


def render(svg: str, oversampling: int = 2) -> Image.Image:
    """Draw an SVG at its own size. Oversampling smooths what filters and clips leave jagged."""
    png = resvg_py.svg_to_bytes(svg, zoom=oversampling, skip_system_fonts=True)
    large = Image.open(io.BytesIO(bytes(png))).convert("RGBA")
    return large.reduce(oversampling)


def bleed(image: Image.Image) -> Image.Image:
    """Spread colour into the transparent texels, so that filtering and mipmaps leave no dark fringe."""
    pixels = np.array(image)
    for factor in (2, 4, 8, 16, 32, 64):
        # Pillow weights by alpha as it shrinks, so a coarse copy holds the mean of the visible colours nearby.
        solid = pixels.copy()
        solid[..., 3] = np.where(pixels[..., 3] > 0, 255, 0)
        coarse = np.array(Image.fromarray(solid).reduce(factor).resize(image.size, Image.Resampling.NEAREST))
        filled = (pixels[..., 3] == 0) & (coarse[..., 3] > 24)
        pixels[filled] = coarse[filled]
    pixels[..., 3] = np.asarray(image)[..., 3]
    return Image.fromarray(pixels)
