"""Build the texture `icons`: masks in an 8x8 grid, in the order of textures/src/icons.svg."""

from xml.etree import ElementTree

from PIL import Image

from tools.assets.raster import SOURCES, SVG, render
from tools.assets.texture_file import write_texture

COLUMNS, CELL, INNER = 8, 128, 104
_GRID = 24
_STYLE = (
    "g.icon { fill: none; stroke: #fff; stroke-width: 2.1; stroke-linecap: round; stroke-linejoin: round }"
    ".solid { fill: #fff; stroke: none }"
)


def drawings() -> dict[str, str]:
    """Each icon's SVG by name, in atlas order."""
    groups = ElementTree.parse(SOURCES / "icons.svg").getroot()
    return {group.attrib["id"]: ElementTree.tostring(group, encoding="unicode") for group in groups}


def atlas() -> Image.Image:
    """Draw all the icons on one sheet."""
    margin, side = (CELL - INNER) // 2, COLUMNS * CELL
    cells = "".join(
        f'<g class="icon" transform="translate({number % COLUMNS * CELL + margin} {number // COLUMNS * CELL + margin})'
        f' scale({INNER / _GRID})">{drawing}</g>'
        for number, drawing in enumerate(drawings().values())
    )
    drawn = render(f'<svg xmlns="{SVG}" width="{side}" height="{side}"><style>{_STYLE}</style>{cells}</svg>')
    return drawn.getchannel("A")


def build() -> None:
    """Write the icons' texture."""
    write_texture(atlas(), "icons")
