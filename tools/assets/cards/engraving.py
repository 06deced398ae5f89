"""Read a source drawing and work out its repetitive ornament.

The sources are SVG with a few added attributes, each of which stands for many strokes:

- `data-band="12"` widens a path into a ribbon, and `data-edge="gold"` pipes its sides in that class.
- `data-motif="pearl 8"` sets a part along a path about every 8 units. Parts are drawn for a ribbon 10 wide.
- `data-locks="5 M..."` fills the space between a path and a second one with 5 strands, for hair and pleats.
- `data-weave="lattice"` lays a pattern over a shape.
- `data-spokes="12"` repeats anything that many times round the origin.
"""

import copy
from functools import cache
from pathlib import Path
from xml.etree.ElementTree import Element, parse, tostring

import numpy as np
from fontTools.pens.recordingPen import RecordingPen
from fontTools.svgLib.path import parse_path
from numpy.typing import NDArray

SOURCES = Path(__file__).parents[3] / "textures/src/cards"
_PIPING = 2.6

Points = NDArray[np.complex128]


def _trace(outline: str) -> Points:
    """Evenly spaced points along a path, as complex numbers."""
    pen = RecordingPen()
    parse_path(outline, pen)
    points: list[complex] = []
    along = np.linspace(0, 1, 40)
    for _, arguments in pen.value:
        controls = [complex(*point) for point in arguments]
        if not points:
            points = controls
        elif controls:
            curve = np.outer([points[-1], *controls], np.ones_like(along))
            while len(curve) > 1:
                curve = curve[:-1] * (1 - along) + curve[1:] * along
            points.extend(curve[0, 1:])
    distance = np.r_[0, np.abs(np.diff(points)).cumsum()]
    return np.asarray(np.interp(np.linspace(0, distance[-1], 120), distance, points), dtype=np.complex128)


def _line(points: Points) -> str:
    return "M" + " ".join(f"{point.real:.2f},{point.imag:.2f}" for point in points)


def _between(one: Points, other: Points, style: str) -> Element:
    return Element("path", {"class": style, "d": _line(np.r_[one, other[::-1]]) + "Z"})


def _ribbon(spine: Points, width: float, style: str) -> Element:
    heading = np.gradient(spine)
    across = 1j * heading / np.abs(heading) * width / 2
    return _between(spine + across, spine - across, style)


def _motifs(spine: Points, motif: str, scale: float) -> list[Element]:
    name, pitch = motif.split()
    count = max(1, round(np.abs(np.diff(spine)).sum() / float(pitch)))
    stops = (np.arange(count) + 0.5) / count
    along = np.linspace(0, 1, len(spine))
    places = np.interp(stops, along, spine)
    angles = np.angle(np.interp(stops, along, np.gradient(spine)), deg=True)
    return [
        Element("use", href=f"#{name}", transform=f"translate({at.real} {at.imag}) rotate({angle}) scale({scale})")
        for at, angle in zip(places, angles, strict=True)
    ]


def _locks(first: Points, locks: str, style: str) -> list[Element]:
    count, outline = locks.split(maxsplit=1)
    last = _trace(outline)
    shares = np.linspace(0, 1, int(count) + 1)[1:-1]
    strands = "".join(_line(first + (last - first) * share) for share in shares)
    return [_between(first, last, style), Element("path", {"class": "fine", "d": strands})]


def _layers(shape: Element, ornament: dict[str, str]) -> list[Element]:
    style = shape.get("class", "")
    if "spokes" in ornament:
        count = int(ornament["spokes"])
        turns = [Element("g", transform=f"rotate({360 * turn / count})") for turn in range(count)]
        for turn in turns:
            turn.append(shape)
        return turns
    if "weave" in ornament:
        woven = copy.copy(shape)
        woven.attrib = shape.attrib | {"style": f"fill:url(#{ornament['weave']})"}
        return [shape, woven]
    spine = _trace(shape.attrib["d"])
    if "locks" in ornament:
        return _locks(spine, ornament["locks"], style)
    width = float(ornament.get("band", 10))
    layers = []
    if "edge" in ornament:
        layers.append(_ribbon(spine, width + 2 * _PIPING, ornament["edge"]))
    if style:
        layers.append(_ribbon(spine, width, style))
    if "motif" in ornament:
        layers += _motifs(spine, ornament["motif"], width / 10)
    return layers


def _engrave(element: Element) -> Element:
    element.tag = element.tag.rpartition("}")[2]
    element[:] = [_engrave(child) for child in element]
    added = [name for name in element.attrib if name.startswith("data-")]
    if not added:
        return element
    group = Element("g")
    group.extend(_layers(element, {name.removeprefix("data-"): element.attrib.pop(name) for name in added}))
    return group


@cache
def drawing(name: str) -> str:
    """The contents of a source file, as plain SVG."""
    return "".join(tostring(_engrave(child), encoding="unicode") for child in parse(SOURCES / f"{name}.svg").getroot())
