"""Build the portraits' textures from the drawings in textures/src/portraits/.

`portraits` has everyone at rest, in a 4x4 grid. `expressions_NAME` has one person's other expressions, in a row.

A drawing is SVG with a few elements of our own, in the `p:` namespace, which the modules beside this one expand.
"""

import re
from collections.abc import Callable
from xml.etree import ElementTree

from PIL import Image

from game.text.expressions import REACTIONS, Expression
from game.wire.people import PEOPLE as PEOPLE
from tools.assets.portraits import brushes
from tools.assets.portraits.face import Face
from tools.assets.portraits.poses import POSES, Pose
from tools.assets.raster import SOURCES, SVG, bleed, render
from tools.assets.texture_file import write_texture

COLUMNS, CELL, DIAMETER = 4, 256, 248
_DRAWINGS = SOURCES / "portraits"
_PARTS = "{urn:spades:portrait}"


def _value(text: str) -> float | str:
    try:
        return float(text)
    except ValueError:
        return text


def _move_groups(drawing: ElementTree.Element, pose: Pose) -> None:
    """Turn the groups of class `head`, and raise those of class `brow`, which are drawn without `<p:brows/>`."""
    for group in drawing.findall(".//*[@class='head']"):
        lean = -1 if re.search(r"rotate\(-", group.attrib["transform"]) else 1
        group.attrib["transform"] += f" translate(0 {-pose.lift}) rotate({pose.tilt * lean} 0 170)"
    for group in drawing.findall(".//*[@class='brow']"):
        slope = (pose.inner_brow - pose.outer_brow) * 1.8
        group.attrib["transform"] = f"translate(0 {-pose.inner_brow}) rotate({slope} 8 99)"


def _expanded(name: str, pose: Pose) -> str:
    drawing = ElementTree.parse(_DRAWINGS / f"{name.lower()}.svg").getroot()
    traits = {key.removeprefix(_PARTS): text for key, text in drawing.attrib.items()}
    face = Face(traits["skin"], float(traits["turn"]), pose, "winks" in traits)
    _move_groups(drawing, pose)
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
    cell = render(_expanded(name, POSES[Expression.CALM]))
    cell.putalpha(mask)
    return bleed(cell)


def expressions(name: str) -> Image.Image:
    """One person's `REACTIONS`, side by side so that what they share compresses. The game cuts them round."""
    row = Image.new("RGB", (len(REACTIONS) * CELL, CELL))
    for number, expression in enumerate(REACTIONS):
        row.paste(render(_expanded(name, POSES[expression])), (number * CELL, 0))
    return row


def build() -> None:
    """Write the portraits' textures."""
    atlas = Image.new("RGBA", (COLUMNS * CELL, COLUMNS * CELL))
    for number, name in enumerate(PEOPLE):
        atlas.paste(portrait(name), (number % COLUMNS * CELL, number // COLUMNS * CELL))
        write_texture(expressions(name), f"expressions_{name.lower()}")
    write_texture(atlas, "portraits")
