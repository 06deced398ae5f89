"""Line, column and ring charts."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from game.client.layout.metrics import Point, Rect
from game.client.widgets import controls
from game.client.widgets import palette as p
from game.client.widgets.palette import Colour, Face
from game.client.widgets.ui import Detail, Ui

_MOST_DOTS = 30
_RING_STEPS = 72
_BEHIND = (232, 92, 76, 255)


class Series(NamedTuple):
    """One named line of a chart."""

    name: str
    values: Sequence[float | None]  # None leaves a point out
    colour: Colour


def round_ticks(low: float, high: float, most: int) -> list[float]:
    """Round numbers, evenly spaced, that reach from below `low` to above `high`."""
    rough = (high - low or 1) / most
    power = 10 ** math.floor(math.log10(rough))
    step = next(power * times for times in (1, 2, 5, 10) if power * times >= rough)
    first = math.floor(low / step)
    return [step * n for n in range(first, max(first + 1, math.ceil(high / step)) + 1)]


def line_chart(ui: Ui, rect: Rect, lines: Sequence[Series], along: Sequence[str], say: Callable[[float], str]) -> None:
    """Draw lines over a grid.

    Each line ends in its name and last value. `along` labels the points, as many as there is room for.
    """
    with ui.spoken_as("\n".join(_aloud(line, along, say) for line in lines), detail=Detail.NEVER):
        _draw_lines(ui, rect, lines, along, say)


def _aloud(line: Series, along: Sequence[str], say: Callable[[float], str]) -> str:
    points = (
        f"{label}: {say(value)}"
        for label, value in zip(along, line.values, strict=False)
        if label and value is not None
    )
    return ". ".join((f"Chart of {line.name}" if line.name else "Chart", *points))


def _draw_lines(ui: Ui, rect: Rect, lines: Sequence[Series], along: Sequence[str], say: Callable[[float], str]) -> None:
    known = [value for line in lines for value in line.values if value is not None]
    ticks = round_ticks(min([0, *known]), max([0, *known]), max(2, min(6, int(rect.h // 40))))
    ends = [f"{line.name} {say([v for v in line.values if v is not None][-1])}".strip() for line in lines]
    left = max(ui.measure(say(tick), 11) for tick in ticks) + 20
    right = max(ui.measure(end, 13, Face.BOLD) for end in ends) + 22
    plot = Rect(rect.x + left, rect.y + 16, rect.w - left - right, rect.h - 44)

    def at(index: int, value: float) -> Point:
        across = index / (len(along) - 1) if len(along) > 1 else 0.5
        return Point(plot.x + plot.w * across, plot.bottom - plot.h * (value - ticks[0]) / (ticks[-1] - ticks[0]))

    ui.box(rect, p.WELL, 10)
    for tick in ticks:
        y = at(0, tick).y
        controls.rule(ui, plot.x, y, plot.w, p.faded(p.IVORY, 0.09 if tick else 0.3))
        ui.text(say(tick), plot.x - 9, y, 11, p.MUTED, align="right")
    every = math.ceil(len(along) * (max(ui.measure(label, 11) for label in along) + 14) / plot.w)
    for index in range(len(along) - 1, -1, -every):
        ui.text(along[index], at(index, 0).x, plot.bottom + 15, 11, p.MUTED, align="centre")
    paths = [[at(n, value) for n, value in enumerate(line.values) if value is not None] for line in lines]
    for n, (line, path) in reversed(list(enumerate(zip(lines, paths, strict=True)))):
        ui.line(path, line.colour, 2.5)
        for x, y in path if len(path) <= _MOST_DOTS else path[-1:]:
            _marker(ui, x, y, n, line.colour)
    floor = math.inf
    for path, end, line in sorted(zip(paths, ends, lines, strict=True), key=lambda each: -each[0][-1].y):
        floor = min(path[-1].y, floor - 15)
        ui.text(end, plot.right + 11, floor, 13, line.colour, Face.BOLD)


def _marker(ui: Ui, x: float, y: float, series: int, colour: Colour) -> None:
    """A disc, a hollow square, a ring or a square, so that lines which cross can be followed without their colours."""
    square, hollow = series % 2, series % 4 in (1, 2)
    rect = Rect.around(x, y, size := 10 if hollow else 7, size)
    ui.box(rect, colour, 0 if square else size)
    if hollow:
        ui.box(rect.inset(2), p.PANEL, 0 if square else size)


def column_chart(ui: Ui, rect: Rect, counts: Mapping[str, int], lit: str) -> None:
    """Draw labelled columns, each with its share of the whole."""
    total, tallest = sum(counts.values()) or 1, max(counts.values()) or 1
    floor = rect.bottom - 17
    for cell, (label, count) in zip(rect.columns(len(counts), 6), counts.items(), strict=True):
        height = max(1.0, (rect.h - 33) * count / tallest)
        top, bottom = (p.GOLD_LIGHT, p.GOLD_DEEP) if label == lit else (p.FAINT, p.KEY)
        ui.box(Rect(cell.x + 3, floor - height, cell.w - 6, height), top, min(3, height / 2), to=bottom)
        colour = p.GOLD if label == lit else p.MUTED
        with ui.spoken_as(f"{label}: {count / total:.0%}", detail=Detail.NEVER):
            ui.text(f"{count / total:.0%}", cell.cx, floor - height - 9, 12, colour, align="centre")
            ui.text(label, cell.cx, floor + 10, 12, colour, align="centre")


def chance_line(ui: Ui, points: Sequence[Point], even: float, width: float) -> None:
    """Draw a line through points, shaded gold where it is above the level `even` and red where below."""
    path = list(points[:1])
    for start, end in pairwise(points):
        if (start.y - even) * (end.y - even) < 0:
            path.append(Point(start.x + (end.x - start.x) * (even - start.y) / (end.y - start.y), even))
        path.append(end)
    for nearer, colour in ((min, p.GOLD), (max, _BEHIND)):
        ui.area([Point(x, nearer(y, even)) for x, y in path], even, p.faded(colour, 0.55), 0.3)
    ui.line(points, p.IVORY, width)


def ring_chart(ui: Ui, middle: Point, diameter: float, percent: int | None, filled: float | None = None) -> None:
    """Draw a ring that is `percent` full round that figure, or while there is none, a dull one that is `filled`."""
    width = diameter * 0.085
    rim, radius = Rect.around(*middle, diameter, diameter), (diameter - width) / 2
    share, colour = (filled or 0, p.FAINT) if percent is None else (percent / 100, p.GOLD)
    ui.outline(rim, p.KEY, diameter, width)
    # Each piece reaches a little past the next one's start, which closes the joints.
    angles = [math.tau * share * n / _RING_STEPS for n in range(_RING_STEPS + 1)]
    points = [Point(middle.x + radius * math.sin(angle), middle.y - radius * math.cos(angle)) for angle in angles]
    if share:
        for start, end in zip(points, points[2:], strict=False):
            ui.line([start, end], colour, width)
        for point in (points[0], points[-1]):
            ui.disc(*point, width, colour)
    figure = "…" if percent is None and filled is not None else "–" if percent is None else str(percent)
    with ui.spoken_as("" if percent is None else f"Accuracy {percent}"):
        ui.text(figure, middle.x, middle.y - diameter * 0.07, diameter * 0.36, p.IVORY, Face.BOLD, "centre")
        ui.text("accuracy", middle.x, middle.y + diameter * 0.19, max(11, diameter * 0.125), p.MUTED, align="centre")


def meter(ui: Ui, row: Rect, label: str, percent: int | None, size: float) -> None:
    """Draw a label and a figure out of 100, over a bar that is as full."""
    with ui.spoken_as("" if percent is None else f"{label} {percent}"):
        ui.text(label, row.x, row.cy - 3, size, p.MUTED)
        ui.text("–" if percent is None else str(percent), row.right, row.cy - 3, size + 2, p.IVORY, Face.BOLD, "right")
    controls.progress(ui, Rect(row.x, row.cy + size * 0.52, row.w, 4), (percent or 0) / 100)
