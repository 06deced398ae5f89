"""Finds where a build's buttons and cards are, by running the checkout's app offscreen at the same size."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from direct.showbase.ShowBase import ShowBase

from game.client.layout.metrics import Point
from game.client.platform.window import open_window
from tools.dist.monitor import SIZE
from tools.harness.rig import Rig


@cache
def _window() -> ShowBase:
    return open_window(SIZE, offscreen=True)


@contextmanager
def offscreen_rig() -> Iterator[Rig]:
    """A rig with a new profile, at the size of the build's window."""
    with TemporaryDirectory() as folder, closing(Rig(_window(), Path(folder), speed="instant")) as rig:
        yield rig


def in_pixels(rig: Rig, point: Point) -> tuple[float, float]:
    """Convert a point from dp to pixels."""
    return point.x * rig.ctx.metrics.scale, point.y * rig.ctx.metrics.scale


def position_of(rig: Rig, id: str) -> tuple[float, float]:
    """Wait for the target with this id, and return its centre in pixels."""
    rig.until(lambda: id in rig.ctx.stack.targets)
    return in_pixels(rig, rig.ctx.stack.targets[id].rect.centre)
