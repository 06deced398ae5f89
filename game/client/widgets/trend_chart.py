"""A chart of one figure over time, which a finger or the arrow keys can read point by point."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from game.client.layout.metrics import Point, Rect
from game.client.widgets import controls
from game.client.widgets import palette as p
from game.client.widgets.charts import round_ticks
from game.client.widgets.palette import Face
from game.client.widgets.ui import Role, Target, Ui

_DASH = 9.0
_MOST_DOTS = 20


class Reading(NamedTuple):
    """One point of a trend."""

    label: str  # for the axis
    value: float
    words: str  # shown when the point is picked
    sample: float | None = None  # the single measurement, where `value` is an average


class TrendChart:
    """Remembers the point that is picked, and draws a shaded line with dashed landmarks."""

    def __init__(self, id: str, refresh: Callable[[], object]) -> None:
        self._id, self._refresh = id, refresh
        self.at: int | None = None  # the latest, until one is picked

    def draw(
        self,
        ui: Ui,
        rect: Rect,
        title: str,
        readings: Sequence[Reading],
        say: Callable[[float], str],
        landmarks: Mapping[str, float],
    ) -> None:
        """Draw the readings, oldest first. The scale takes in the landmark nearest to the latest."""
        values = [value for each in readings for value in (each.value, each.sample) if value is not None]
        values += sorted(landmarks.values(), key=lambda mark: abs(mark - readings[-1].value))[:1]
        low, high = max(0, min(*values, max(values) * 0.85)), max(values)
        ticks = round_ticks(low, max(high, low + 10), max(3, int(rect.h // 42)))
        landmarks = {name: mark for name, mark in landmarks.items() if ticks[0] <= mark <= ticks[-1]}
        right = max((ui.measure(name, 11, Face.REGULAR) for name in landmarks), default=0) + 22
        left = max(ui.measure(say(tick), 11) for tick in ticks) + 20
        plot = Rect(rect.x + left, rect.y + 38, rect.w - left - right, rect.h - 64)
        last = len(readings) - 1

        def place(index: int, value: float) -> Point:
            height = plot.h * (value - ticks[0]) / (ticks[-1] - ticks[0])
            return Point(plot.x + plot.w * (index / last if last else 0.5), plot.bottom - height)

        ui.box(rect, p.WELL, 10)
        ui.text(title, rect.x + 12, rect.y + 16, 12, p.MUTED, Face.REGULAR)
        for tick in ticks:
            controls.rule(ui, plot.x, place(0, tick).y, plot.w, p.faded(p.IVORY, 0.07 if tick > ticks[0] else 0.25))
            ui.text(say(tick), plot.x - 9, place(0, tick).y, 11, p.MUTED, align="right")
        every = math.ceil(max(1, last) * (max(ui.measure(each.label, 11) for each in readings) + 26) / plot.w)
        for index in range(last, -1, -every):
            if index == last or readings[index].label != readings[index + every].label:
                ui.text(readings[index].label, place(index, 0).x, plot.bottom + 13, 11, p.MUTED, align="centre")
        line = [place(n, each.value) for n, each in enumerate(readings)]
        ui.area(line, plot.bottom, p.faded(p.GOLD, 0.36))
        _draw_landmarks(ui, plot, {name: place(0, mark).y for name, mark in landmarks.items()})
        for n, each in enumerate(readings):
            if each.sample is not None:
                ui.disc(*place(n, each.sample), 5, p.faded(p.IVORY, 0.55))
        ui.line(line, p.GOLD, 2.5)
        for point in line:
            ui.disc(*point, 6 if len(line) <= _MOST_DOTS and readings[0].sample is None else 2.5, p.GOLD)
        at = last if self.at is None else min(self.at, last)
        picked = readings[at]
        _draw_marker(ui, plot, place(at, picked.value if picked.sample is None else picked.sample))
        ui.text(picked.words, rect.right - 12, rect.y + 16, 13, p.GOLD_LIGHT, Face.BOLD, "right")

        def pick(index: float) -> None:
            self.at = max(0, min(last, round(index)))
            self._refresh()

        def drag(point: Point) -> None:
            pick((point.x - plot.x) / plot.w * last)

        touch = Target(self._id, title, rect, None, Role.SLIDER, picked.words, drag, lambda step: pick(at + step))
        controls.target(ui, touch)


def _draw_landmarks(ui: Ui, plot: Rect, heights: Mapping[str, float]) -> None:
    labelled = -math.inf
    for name, y in sorted(heights.items(), key=lambda each: each[1]):
        for dash in range(int(plot.w // _DASH) + 1):
            controls.rule(ui, plot.x + dash * _DASH, y, _DASH / 2, p.faded(p.MUTED, 0.5))
        labelled = max(y, labelled + 12)
        ui.text(name, plot.right + 12, labelled, 11, p.MUTED, Face.REGULAR)


def _draw_marker(ui: Ui, plot: Rect, point: Point) -> None:
    ui.box(Rect(point.x - 0.5, point.y, 1, plot.bottom - point.y), p.faded(p.GOLD, 0.5))
    ui.glow(Rect.around(*point, 16, 16), 8, 12, p.faded(p.GOLD, 0.55))
    ui.disc(*point, 12, p.GOLD_LIGHT)
    ui.disc(*point, 5, p.INK)
