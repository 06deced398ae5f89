"""Build the logo, which is the texture `title`, and the app icon, textures/icon.png."""

from PIL import Image

from tools.assets.raster import SOURCES, bleed, render
from tools.assets.texture_file import TEXTURES, write_texture


def _drawn(name: str) -> Image.Image:
    return bleed(render((SOURCES / f"{name}.svg").read_text(encoding="utf-8")))


def build() -> None:
    """Write the logo and the app icon."""
    write_texture(_drawn("title"), "title")
    _drawn("icon").save(TEXTURES / "icon.png", optimize=True)
