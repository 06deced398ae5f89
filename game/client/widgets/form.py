"""The parts of a menu's page: its frame, tabs, labelled rows, steppers and a pager."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from game.client.layout.metrics import TOUCH, Rect
from game.client.widgets import controls
from game.client.widgets import palette as p
from game.client.widgets.controls import Action
from game.client.widgets.palette import Face
from game.client.widgets.ui import SELECTED, Group, Role, Target, Ui

PREVIOUS_PAGE, NEXT_PAGE = "previous", "next"  # the ids of a pager's buttons


class Step(NamedTuple):
    """One of a stepper's buttons. A refused one is drawn off, and its action says why."""

    action: Action | None
    refused: bool = False


def page(ui: Ui, title: str, close: Action) -> Rect:
    """Draw the one size of sheet that menus share, so that each hides the one beneath, and return its room."""
    return controls.sheet(ui, title, max(784, min(880, ui.safe.w - 80)), max(348, min(450, ui.safe.h - 80)), close)


def roomy(room: Rect) -> bool:
    """Whether a page has the space for larger type."""
    return room.h > 340 and room.w > 820


def with_footer(room: Rect) -> tuple[Rect, Rect]:
    """A page's body, and a row of buttons under it."""
    height, gap = (50, 14) if roomy(room) else (TOUCH, 8)
    return room._replace(h=room.h - height - gap), Rect(room.x, room.bottom - height, room.w, height)


def tabs(ui: Ui, room: Rect, labels: Mapping[str, str], chosen: str, choose: Callable[[str], object]) -> None:
    """Draw tabs beside the title of the page whose room this is. The id of each is `tab.KEY`."""
    strip = Rect(room.x + 150, room.y - 50, room.w - 198, TOUCH)
    controls.rule(ui, strip.x, strip.bottom - 1, strip.w)
    for cell, (key, label) in zip(strip.columns(len(labels), 0), labels.items(), strict=True):
        id, here = f"tab.{key}", key == chosen
        if here or ui.pressed == id:
            ui.box(cell, p.faded(p.GOLD, 0), to=p.faded(p.GOLD, 0.16))
            ui.box(Rect(cell.x, cell.bottom - 3, cell.w, 3), p.GOLD)
        ui.text(label, cell.cx, cell.cy, 15, p.GOLD if here else p.MUTED, Face.BOLD, "centre", fit=cell.w)
        controls.target(
            ui, Target(id, label, cell, partial(choose, key), Role.TAB, SELECTED if here else "", default=here)
        )


def rows(ui: Ui, body: Rect, count: int) -> list[Rect]:
    """Rows that share the body, with rules between them. One or two are no taller than three would be."""
    cells = body.rows(max(3, count), 0)[:count]
    for cell in cells[1:]:
        controls.rule(ui, cell.x + 6, cell.y, cell.w - 12, p.faded(p.HAIRLINE, 0.5))
    return [Rect.around(cell.cx, cell.cy, cell.w, min(54, cell.h - 8)) for cell in cells]


def labelled(ui: Ui, row: Rect, title: str, note: str, width: float) -> Rect:
    """Name a row, and return the room for a control at its right."""
    controls.caption(ui, row, title, note, row.w - width - 16)
    ui.groups.append(Group(row, title, note))
    return Rect(row.right - width - 6, row.y, width, row.h)


def stepper(
    ui: Ui, rect: Rect, id: str, label: str, value: str, less: Step, more: Step, *, captioned: bool = False
) -> None:
    """Draw a value between two buttons, whose ids are `id.less` and `id.more`."""
    ui.box(rect, p.KEY_OFF, controls.RADIUS)
    ui.outline(rect, p.HAIRLINE, controls.RADIUS)
    for step, x, icon, way in ((less, rect.x, "minus", "less"), (more, rect.right - TOUCH, "plus", "more")):
        button = Rect(x, rect.y, TOUCH, rect.h)
        shown = "lock" if step.refused else icon
        controls.button(
            ui,
            button,
            f"{id}.{way}",
            f"{label}: {way}",
            step.action,
            icon=shown,
            value=value,
            icon_only=True,
            enabled=not step.refused,
        )
    with ui.spoken_as(""):  # each button has both
        if captioned:
            ui.text(label, rect.cx, rect.cy - 10, 11, p.MUTED, align="centre")
        ui.text(value, rect.cx, rect.cy + 7 * captioned, 16, p.GOLD, Face.BOLD, "centre", fit=rect.w - 2 * TOUCH - 4)


def pager(ui: Ui, rect: Rect, at: int, count: int, turn_to: Callable[[int], object], noun: str = "Page") -> None:
    """Draw the buttons that turn pages, which count from 0."""
    back = partial(turn_to, at - 1) if at else None
    on = partial(turn_to, at + 1) if at + 1 < count else None
    controls.button(ui, rect._replace(w=60), PREVIOUS_PAGE, "Previous", back, icon="back", icon_only=True)
    ui.text(f"{noun} {at + 1} of {count}", rect.cx, rect.cy, 14, p.MUTED, align="centre")
    controls.button(
        ui,
        Rect(rect.right - 60, rect.y, 60, rect.h),
        NEXT_PAGE,
        "Next",
        on,
        icon="forward",
        icon_only=True,
        default=on is not None,
    )
