"""Panels, buttons, switches and sliders."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Literal, TypeVar

from game.client.input.command import Command
from game.client.layout.metrics import TOUCH, Point, Rect
from game.client.widgets import palette as p
from game.client.widgets.palette import Colour, Face
from game.client.widgets.ui import SELECTED, Role, Target, Ui

Kind = Literal["plain", "primary", "chosen", "danger", "glass"]
Action = Callable[[], object]
T = TypeVar("T")

RADIUS = 10.0
_LOOKS: dict[str, tuple[Colour, Colour, Colour, Colour]] = {  # top, bottom, edge, lettering
    "plain": (p.KEY, p.KEY_DEEP, p.HAIRLINE, p.IVORY),
    "primary": (p.GOLD_LIGHT, p.GOLD_DEEP, p.faded(p.GOLD_LIGHT, 0.8), p.INK),
    "chosen": (p.CHOSEN, p.CHOSEN_DEEP, p.GOLD, p.GOLD_LIGHT),
    "danger": (p.DANGER, p.DANGER_DEEP, p.faded(p.BAD, 0.4), p.IVORY),
    "glass": (p.GLASS, p.GLASS, p.BRASS, p.IVORY),
    "off": (p.KEY_OFF, p.KEY_OFF, p.faded(p.HAIRLINE, 0.5), p.FAINT),
    "glass off": (p.GLASS, p.GLASS, p.faded(p.HAIRLINE, 0.5), p.faded(p.FAINT, 0.75)),
}


def panel(ui: Ui, rect: Rect) -> None:
    """Draw a raised panel with a brass edge."""
    ui.glow(rect.moved(0, 5).inset(-2), 18, 24, hollow=True)
    ui.box(rect, p.PANEL, 16, to=p.PANEL_DEEP)
    ui.outline(rect, p.BRASS, 16)
    ui.panels.append(rect)


def scrim(ui: Ui) -> None:
    """Darken all that lies beneath."""
    ui.box(ui.screen, p.SCRIM)


def sheet(ui: Ui, title: str, width: float, height: float, close: Action | None = None) -> Rect:
    """Draw a centred, titled panel over a scrim, shrunk to fit the screen, and return the room under the title."""
    rect = Rect.around(ui.safe.cx, ui.safe.cy, min(width, ui.safe.w - 16), min(height, ui.safe.h - 12))
    scrim(ui)
    panel(ui, rect)
    ui.text(title, rect.x + 18, rect.y + 28, 21, p.GOLD, Face.SERIF, fit=rect.w - 84)
    if close:
        button(
            ui,
            Rect(rect.right - TOUCH - 8, rect.y + 6, TOUCH, TOUCH),
            "close",
            "Close",
            close,
            icon="close",
            icon_only=True,
        )
    return Rect(rect.x + 16, rect.y + 56, rect.w - 32, rect.h - 70)


def rule(ui: Ui, x: float, y: float, width: float, colour: Colour = p.HAIRLINE) -> None:
    """Draw a thin horizontal line."""
    ui.box(Rect(x, y, width, 1), colour)


def target(ui: Ui, touch: Target, radius: float = RADIUS) -> None:
    """Make something that has been drawn touchable, and ring it when it has the keyboard's focus."""
    ui.targets.append(touch)
    ui.drawn_at[touch.id] = len(ui.labels)
    if ui.focused == touch.id and ui.high_contrast:
        ui.outline(touch.rect.inset(-6.5), p.INK, radius + 6.5, 8)
        ui.outline(touch.rect.inset(-5), p.FOCUS, radius + 5, 4.5)
    elif ui.focused == touch.id:
        ui.outline(touch.rect.inset(-3), p.WHITE, radius + 3, 2)


def button_face(ui: Ui, rect: Rect, id: str, kind: Kind = "plain", *, enabled: bool = True) -> tuple[Rect, Colour]:
    """Draw the body of a button, and return where its lettering goes and in what colour."""
    top, bottom, edge, ink = _LOOKS[kind if enabled else "glass off" if kind == "glass" else "off"]
    if ui.pressed == id and enabled:
        rect, top, edge = rect.inset(1.5), bottom, p.GOLD
    ui.box(rect, top, RADIUS, to=bottom)
    ui.outline(rect, edge, RADIUS, (3.5 if ui.high_contrast else 2) if kind == "chosen" else 1)
    return rect, ink


def button(
    ui: Ui,
    rect: Rect,
    id: str,
    label: str,
    action: Action | None,
    kind: Kind = "plain",
    *,
    icon: str | None = None,
    note: str | None = None,
    icon_only: bool = False,
    role: Role = Role.BUTTON,
    value: str = "",
    size: float = 16,
    enabled: bool = True,
    default: bool = False,
) -> None:
    """Draw a button: a label, an icon or both, with a small `note` beneath. It is off if `action` is None."""
    enabled = enabled and action is not None
    touch = Target(id, label, rect, action, role, value, default=default, enabled=enabled)
    face, ink = button_face(ui, rect, id, kind, enabled=enabled)
    label = "" if icon_only else label
    y = face.cy - (7 if note else 0)
    icon_w = (22 + (7 if label else 0)) if icon else 0
    room = rect.w - 10 - icon_w
    if icon and label and ui.large_type:  # the two are centred together, so the label cannot be left to grow
        sizes = range(round(ui.larger(size)), round(size), -1)
        size = next((each for each in sizes if ui.measure(label, each, Face.BOLD) <= room - 4), size)
    width = min(room, ui.measure(label, size, Face.BOLD))
    left = face.cx - (icon_w + width) / 2
    if icon:
        ui.icon(icon, left + 11, face.cy if label else y, 22, ink)
    if label and icon:
        ui.text(label, left + icon_w, y, size, ink, Face.BOLD, fit=width)
    elif label:
        ui.text(label, face.cx, y, size, ink, Face.BOLD, "centre", fit=room)
    if note:
        middle, colour = face.cx + (icon_w / 2 if label else 0), p.MUTED if ink == p.IVORY else ink
        ui.text(note, middle, face.cy + 12, 11, colour, align="centre", fit=rect.w - 2)
    target(ui, touch)


def button_row(ui: Ui, row: Rect, main: Command, others: Sequence[Command]) -> None:
    """Draw commands side by side, with the main one at the right."""
    *cells, last = row.columns(len(others) + 1, 8)
    for cell, each in zip(cells, others, strict=True):
        button(ui, cell, each.id, each.label, each.action, icon=each.icon if cell.w > 128 else None, size=15)
    button(ui, last, main.id, main.label, main.action, "primary", default=True)


def option(
    ui: Ui, rect: Rect, id: str, label: str, choose: Action | None, *, chosen: bool, locked: bool = False
) -> None:
    """Draw one of several buttons, of which the chosen one is lit. A locked one's action says why it is locked."""
    kind: Kind = "chosen" if chosen else "plain"
    icon, value = "lock" if locked else None, SELECTED if chosen else ""
    button(ui, rect, id, label, choose, kind, icon=icon, role=Role.OPTION, value=value, size=14, enabled=not locked)


def choice(ui: Ui, rect: Rect, id: str, labels: Mapping[T, str], chosen: T, choose: Callable[[T], object]) -> None:
    """Draw a row of options, one for each value. The id of each is `id.value`."""
    for cell, (value, label) in zip(rect.columns(len(labels), 4), labels.items(), strict=True):
        option(ui, cell, f"{id}.{value}", label, partial(choose, value), chosen=value == chosen)


def caption(ui: Ui, row: Rect, title: str, note: str | None, width: float) -> None:
    """Draw the name of a row's control, larger in a tall row."""
    size, small, apart = (17, 14, 10) if row.h > 50 else (15, 12, 8)
    ui.text(title, row.x + 6, row.cy - (apart if note else 0), size, fit=width)
    if note:
        ui.text(note, row.x + 6, row.cy + apart + 2, small, p.MUTED, Face.REGULAR, fit=width)


def switch(
    ui: Ui, rect: Rect, id: str, label: str, on: bool, change: Callable[[bool], object], note: str | None = None
) -> None:
    """Draw a labelled switch, the whole row of which can be tapped."""
    if ui.pressed == id:
        ui.box(rect, p.KEY_DEEP, RADIUS)
    caption(ui, rect, label, note, rect.w - 66)
    track = Rect(rect.right - 54, rect.cy - 13, 48, 26)
    ui.box(track, p.GOLD if on else p.KEY_OFF, 13, to=p.GOLD_DEEP if on else p.KEY_DEEP)
    ui.outline(track, p.BRASS, 13)
    knob = track.right - 13 if on else track.x + 13
    ui.disc(knob, track.cy, 20, p.INK if on else p.MUTED)
    if on:
        ui.icon("check", knob, track.cy, 14, p.GOLD)
    target(ui, Target(id, label, rect, lambda: change(not on), Role.SWITCH, "on" if on else "off"))


def progress(ui: Ui, rect: Rect, fraction: float) -> None:
    """Draw a progress bar."""
    ui.box(rect, p.KEY, rect.h / 2)
    if fraction > 0:
        ui.box(rect._replace(w=max(rect.h, rect.w * min(1.0, fraction))), p.GOLD, rect.h / 2, to=p.GOLD_DEEP)


def slider(ui: Ui, rect: Rect, id: str, label: str, value: float, change: Callable[[float], object]) -> None:
    """Draw a slider that goes from 0 to 1, in twentieths."""
    track = Rect(rect.x + 12, rect.cy - 3, rect.w - 24, 6)
    progress(ui, track, value)
    ui.disc(track.x + track.w * value, track.cy, 26 if ui.pressed == id else 22, p.IVORY)

    def move(to: float) -> None:
        if (stepped := round(min(1.0, max(0.0, to)) * 20) / 20) != value:
            change(stepped)

    def drag(point: Point) -> None:
        move((point.x - track.x) / track.w)

    target(
        ui,
        Target(
            id,
            label,
            rect,
            role=Role.SLIDER,
            value=f"{value:.0%}",
            drag=drag,
            nudge=lambda step: move(value + step / 10),
        ),
    )


def chip(
    ui: Ui, x: float, y: float, text: str, colour: Colour = p.IVORY, *, icon: str | None = None, size: float = 12
) -> Rect:
    """Draw a small dark pill of text, centred on a point."""
    size = max(size, ui.larger(min(size, 12)))  # a big screen's are large already
    icon_w = size + 7 if icon else 0
    rect = Rect.around(x, y, ui.measure(text, size) + icon_w + size * 1.3, size * 1.75)
    if ui.large_type:
        rect = rect._replace(x=max(ui.safe.x + 2, min(rect.x, ui.safe.right - 2 - rect.w)))
    ui.box(rect, p.GLASS, rect.h / 2)
    if icon:
        ui.icon(icon, rect.x + size * 1.15, y, size + 3, colour)
    ui.text(text, rect.x + size * 0.65 + icon_w, y, size, colour)
    return rect
