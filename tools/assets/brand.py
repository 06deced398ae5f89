"""Build the logo, textures/title.png, and the app icon, textures/icon.png."""

from tools.assets.raster import SOURCES, bleed, render, save


def build() -> None:
    for name in ("title", "icon"):
        save(bleed(render((SOURCES / f"{name}.svg").read_text(encoding="utf-8"))), f"{name}.png")
