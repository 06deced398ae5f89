"""Build the texture `portraits`: round portraits in a 4x4 grid, from the drawings in textures/src/portraits/.

A drawing is SVG with a few elements of our own, in the `p:` namespace, which the modules beside this one expand.
"""

from collections.abc import Callable
from xml.etree import ElementTree

from PIL import Image

from tools.assets.portraits import brushes
from tools.assets.portraits.face import Face
from tools.assets.raster import SOURCES, SVG, bleed, render
from tools.assets.texture_file import write_texture

PEOPLE = ("Ada", "Marcus", "Mei", "Otis", "Priya", "Diego", "Ruth", "Kofi", "Ingrid", "Sam", "Noor", "Walter")
COLUMNS, CELL, DIAMETER = 4, 256, 248
_DRAWINGS = SOURCES / "portraits"
_PARTS = "{urn:spades:portrait}"


def _value(text: str) -> float | str:
    try:
        return float(text)
    except ValueError:
        return text


def _expanded(name: str) -> str:
    drawing = ElementTree.parse(_DRAWINGS / f"{name.lower()}.svg").getroot()
    face = Face(drawing.attrib[f"{_PARTS}skin"], float(drawing.attrib[f"{_PARTS}turn"]))
    parts: dict[str, Callable[..., str]] = {
        part.__name__: part
        for part in (
            *(face.neck, face.ears, face.head, face.wrinkles, face.eyes, face.brows, face.nose, face.mouth),
            *(brushes.line, brushes.lock, brushes.curls, brushes.beads, brushes.braid, brushes.specks),
        )
    }
    for element in list(drawing.iter()):
        if element.tag.startswith(_PARTS):
            part = parts[element.tag.removeprefix(_PARTS)]
            drawn = part(**{key: _value(text) for key, text in element.attrib.items()})
            element.clear()
            element.tag = f"{{{SVG}}}g"
            element.extend(ElementTree.fromstring(f'<g xmlns="{SVG}">{drawn}</g>'))
    drawing[:0] = ElementTree.parse(_DRAWINGS / "studio.svg").getroot()
    drawing.attrib.update(width=str(CELL), height=str(CELL))
    return ElementTree.tostring(drawing, encoding="unicode")


def portrait(name: str) -> Image.Image:
    """One cell: the drawing, cut round."""
    disc = f'<circle cx="{CELL / 2}" cy="{CELL / 2}" r="{DIAMETER / 2}"/>'
    mask = render(f'<svg xmlns="{SVG}" width="{CELL}" height="{CELL}">{disc}</svg>').getchannel("A")
    cell = render(_expanded(name))
    cell.putalpha(mask)
    return bleed(cell)


def build() -> None:
    """Write the portraits' texture."""
    atlas = Image.new("RGBA", (COLUMNS * CELL, COLUMNS * CELL))
    for number, name in enumerate(PEOPLE):
        atlas.paste(portrait(name), (number % COLUMNS * CELL, number // COLUMNS * CELL))
    write_texture(atlas, "portraits")
