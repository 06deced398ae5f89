"""The hand from the deal to the last trick as one track, with the costly decisions pinned to it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.client.layout.metrics import Point, Rect
from game.client.widgets import controls
from game.client.widgets import palette as p
from game.client.widgets.palette import Face
from game.client.widgets.ui import Role, Target, Ui

TIMELINE = "timeline"
_PIN_WIDTH = 30.0


class StepRange(NamedTuple):
    """The bids, or a trick: the first and last of its steps."""

    label: str
    first: int
    last: int


class Pin(NamedTuple):
    """A labelled mark on the timeline, at a costly decision."""

    step: int
    label: str


def timeline(
    ui: Ui, rect: Rect, stretches: Sequence[StepRange], pins: Sequence[Pin], at: int, go: Callable[[int], None]
) -> None:
    """Draw the timeline, and declare it as a slider.

    A finger on a pin goes to its step, and anywhere else to the step beneath it.
    """
    steps = stretches[-1].last + 1
    track = Rect(rect.x + 10, rect.y + 21, rect.w - 20, 5)
    pitch = track.w / steps

    def x_of(step: float) -> float:
        return track.x + (step + 0.5) * pitch

    ui.box(rect, p.PANEL_DEEP, controls.RADIUS)
    ui.outline(rect, p.HAIRLINE, controls.RADIUS)
    for label, first, last in stretches:
        piece = Rect(x_of(first - 0.5) + 1, track.y, (last - first + 1) * pitch - 2, track.h)
        ui.box(piece, p.KEY, 2)
        if at >= first:
            ui.box(piece._replace(w=min(piece.w, (at - first + 1) * pitch)), p.GOLD_DEEP, 2)
        ui.text(label, piece.cx, rect.bottom - 8, 11, p.GOLD if first <= at <= last else p.FAINT, align="centre")
    ui.disc(x_of(at), track.cy, 15 if ui.pressed == TIMELINE else 13, p.IVORY)
    pins = sorted(pins)
    places = _spread([x_of(pin.step) for pin in pins], track.x + 8, track.right - 8)
    heads = [Rect.around(x, rect.y + 9, _PIN_WIDTH, 15) for x in places]
    for pin, head in zip(pins, heads, strict=True):
        here = pin.step == at
        ui.line([head.centre, (x_of(pin.step), track.cy)], p.BAD, 1.5)
        ui.disc(x_of(pin.step), track.cy, 7, p.BAD)
        ui.box(head, p.BAD if here else p.DANGER, 7)
        ui.text(pin.label, head.cx, head.cy, 11, p.INK if here else p.IVORY, Face.BOLD, "centre")

    def drag(point: Point) -> None:
        near = [(abs(head.cx - point.x), pin.step) for pin, head in zip(pins, heads, strict=True)]
        if near and min(near)[0] < _PIN_WIDTH / 2 and point.y < track.bottom:
            go(min(near)[1])
        else:
            go(round((point.x - track.x) / pitch - 0.5))

    value = next(stretch.label for stretch in stretches if at <= stretch.last)
    controls.target(
        ui,
        Target(
            TIMELINE,
            "Timeline",
            rect,
            role=Role.SLIDER,
            value=value,
            drag=drag,
            nudge=lambda step: go(at + step),
            default=True,
        ),
    )


def _spread(places: list[float], left: float, right: float) -> list[float]:
    """Move pins apart, as little as keeps each readable."""
    gap = _PIN_WIDTH + 2
    for n in range(len(places)):
        places[n] = max(places[n], places[n - 1] + gap if n else left)
    for n in reversed(range(len(places))):
        places[n] = min(places[n], places[n + 1] - gap if n + 1 < len(places) else right)
    return places
