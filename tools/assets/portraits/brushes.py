"""Marks that are tedious to write as plain SVG: tapered lines, locks of hair, curls, braids and beads.

A guide is a list of points, "x,y x,y ...", with a smooth curve through them.
"""

import random

import numpy as np
from numpy.typing import NDArray
from PIL import ImageColor

Curve = NDArray[np.float64]
_SAMPLES = 49


def mix(first: str, second: str, share: float) -> str:
    """The colour that is `share` of the way from the first to the second."""
    pairs = zip(ImageColor.getrgb(first), ImageColor.getrgb(second), strict=True)
    return "#" + "".join(f"{round(a + (b - a) * share):02x}" for a, b in pairs)


def curve(guide: str, samples: int = _SAMPLES) -> Curve:
    """A Catmull-Rom spline through the guide's points."""
    points = np.array([[float(number) for number in point.split(",")] for point in guide.split()])
    padded = np.vstack([2 * points[0] - points[1], points, 2 * points[-1] - points[-2]])
    place = np.linspace(0, len(points) - 1, samples)
    span = np.minimum(place.astype(int), len(points) - 2)
    t = (place - span)[:, None]
    a, b, c, d = (padded[span + step] for step in range(4))
    spline: Curve = b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2
    return spline


def _evenly(guide: str, count: int) -> Curve:
    points = curve(guide, 200)
    distance = np.append(0, np.cumsum(np.linalg.norm(np.diff(points, axis=0), axis=1)))
    return np.column_stack([np.interp(np.linspace(0, distance[-1], count), distance, axis) for axis in points.T])


def outline(points: Curve) -> str:
    """The SVG path that joins the points in a closed shape."""
    return "M" + " ".join(f"{x:.2f},{y:.2f}" for x, y in points) + "Z"


def _tapered(points: Curve, width: float, fill: str, opacity: float, peak: float = 0.5) -> str:
    tangent = np.gradient(points, axis=0)
    side = tangent[:, ::-1] * [1, -1] / (np.linalg.norm(tangent, axis=1, keepdims=True) + 1e-9)
    swell = np.abs(np.sin(np.pi * np.linspace(0, 1, len(points)) ** (np.log(0.5) / np.log(peak)))) ** 0.75
    offset = side * swell[:, None] * width / 2
    shape = outline(np.vstack([points + offset, (points - offset)[::-1]]))
    return f'<path d="{shape}" fill="{fill}" opacity="{opacity:.2f}"/>'


def line(guide: str, width: float, fill: str, opacity: float = 1, peak: float = 0.5) -> str:
    """A brush stroke, pointed at both ends and widest at `peak`."""
    return _tapered(curve(guide), width, fill, opacity, peak)


def lock(a: str, b: str, fill: str, dark: str, light: str, shine: float = 0.4, strands: float = 9) -> str:
    """Hair that flows between two guides, and catches the lamp `shine` of the way along."""
    chance = random.Random(a + b)
    first, second = curve(a), curve(b)
    gap = float(np.linalg.norm(first - second, axis=1).max()) / strands

    def strand(across: float, middle: float, reach: float, width: float, colour: str, opacity: float) -> str:
        start, end = (round(min(max(t, 0), 1) * (_SAMPLES - 1)) for t in (middle - reach, middle + reach))
        return _tapered((first + (second - first) * across)[start : end + 1], width, colour, opacity)

    marks = [f'<path d="{outline(np.vstack([first, second[::-1]]))}" fill="{fill}"/>']
    glow = strand(0.5, shine, 0.24, gap * strands * 0.55, light, 0.42)
    marks.append(f'<g filter="url(#soft)">{glow}</g>')
    for number in range(int(strands)):
        across = (number + chance.uniform(0.3, 0.7)) / strands
        marks.append(strand(across, chance.uniform(0.35, 0.7), 0.5, gap * chance.uniform(0.15, 0.45), dark, 0.6))
        across = (number + chance.uniform(0.7, 1.1)) / (strands + 0.6)
        middle, reach = shine + chance.uniform(-0.06, 0.06), chance.uniform(0.1, 0.24)
        marks.append(strand(across, middle, reach, gap * chance.uniform(0.25, 0.5), light, chance.uniform(0.4, 0.85)))
    return "".join(marks)


def curls(guide: str, count: float, size: float, fill: str, dark: str, light: str, scatter: float = 0.3) -> str:
    """Round curls along a guide, brighter towards the lamp at the upper left."""
    chance = random.Random(guide)
    centres = _evenly(guide, int(count)).tolist()
    chance.shuffle(centres)
    marks = []
    for x, y in centres:
        x, y = x + chance.uniform(-1, 1) * scatter * size, y + chance.uniform(-1, 1) * scatter * size
        lit = min(max(0.85 - x / 190 - y / 230, 0.12), 1)
        marks.append(
            f'<g transform="translate({x:.1f} {y:.1f}) scale({size * chance.uniform(0.85, 1.15) / 10:.2f})">'
            f'<circle cx=".6" cy="1.2" r="10" fill="{dark}" opacity=".7"/>'
            f'<circle r="9.6" fill="{mix(fill, light, lit * 0.16)}"/>'
            f'<g transform="rotate({chance.uniform(-55, 55):.0f})">'
            + line("-7,3 -6,-3.5 0,-7 6,-4", 2.6, light, lit)
            + line("-3,4 -2,-1 2.5,-2 5,2 2,6.5", 1.7, dark, 0.55)
            + "</g></g>"
        )
    return "".join(marks)


def braid(guide: str, count: float, size: float, fill: str, dark: str, light: str) -> str:
    """A plait, tapering a little along its guide."""
    centres = _evenly(guide, int(count))
    headings = np.degrees(np.arctan2(*np.gradient(centres, axis=0).T[::-1]))
    leaf = lock("-10,-7 -2,-10 7,-7 12,2", "-10,-7 -7,-1 2,3 12,2", fill, dark, light, 0.45, 4)
    marks = [
        f'<g transform="translate({x:.1f} {y:.1f}) rotate({heading:.0f}) scale({size / 10 * (1 - n / count / 4):.2f})'
        f' scale(1 {(-1) ** n})"><path d="M-11-7C-4-13 10-11 13 3 2 6-9 2-11-7Z" fill="{dark}"/>{leaf}</g>'
        for n, ((x, y), heading) in enumerate(zip(centres, headings, strict=True))
    ]
    return "".join(reversed(marks))


def beads(guide: str, count: float, size: float, fill: str) -> str:
    """A string of beads along a guide."""
    centres = _evenly(guide, int(count))
    return "".join(f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{size}" fill="{fill}"/>' for x, y in centres)


def specks(guide: str, count: float, size: float, spread: float, fill: str, opacity: float = 0.6) -> str:
    """Freckles, stubble or sequins, scattered about a guide."""
    chance = random.Random(guide)
    return "".join(
        f'<circle cx="{x + chance.uniform(-spread, spread):.1f}" cy="{y + chance.uniform(-spread, spread):.1f}"'
        f' r="{size * chance.uniform(0.6, 1.2):.2f}" fill="{fill}" opacity="{opacity * chance.uniform(0.5, 1):.2f}"/>'
        for x, y in _evenly(guide, int(count))
    )
