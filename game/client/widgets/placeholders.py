"""What a page shows in place of its contents: that there are none, or that they are being read."""

from __future__ import annotations

from typing import TypeVar

from game.client.layout.metrics import Rect
from game.client.widgets import controls
from game.client.widgets import palette as p
from game.client.widgets.palette import Face
from game.client.widgets.ui import Ui
from game.jobs import PolledJob

T = TypeVar("T")
NOT_READ = "Your games could not be read."


def draw_reading(ui: Ui, rect: Rect, job: PolledJob[T]) -> None:
    """Draw the progress of reading the history, which is slow when its index has to be made again, or its failure."""
    if job.failed:
        ui.text(NOT_READ, rect.cx, rect.cy - 14, 15, p.MUTED, Face.REGULAR, "centre")
        return
    ui.text("Reading your games…", rect.cx, rect.cy - 30, 15, p.MUTED, Face.REGULAR, "centre")
    controls.progress(ui, Rect.around(rect.cx, rect.cy - 4, 280, 6), job.fraction)
    ui.text(f"{job.fraction:.0%}", rect.cx, rect.cy + 18, 13, p.MUTED, align="centre")


def draw_empty(ui: Ui, rect: Rect, icon: str, title: str, words: str, lift: float = 0) -> None:
    """Draw an icon and a few words where a page has nothing to show."""
    ui.box(rect, p.WELL, 10)
    rect = rect.moved(0, -lift)
    ui.disc(rect.cx, rect.cy - 44, 60, p.KEY_DEEP)
    ui.icon(icon, rect.cx, rect.cy - 44, 34, p.GOLD)
    ui.text(title, rect.cx, rect.cy + 6, 20, p.IVORY, Face.SERIF, "centre")
    ui.paragraph(words, Rect(rect.cx - 210, rect.cy + 24, 420, 40), 14, p.MUTED, align="centre")
