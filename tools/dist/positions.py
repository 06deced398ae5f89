"""The checkout's own app, offscreen at a build's size: a build cannot be asked where its buttons and cards are."""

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
def understudy() -> Iterator[Rig]:
    with TemporaryDirectory() as folder, closing(Rig(_window(), Path(folder), speed="instant")) as rig:
        yield rig


def in_pixels(rig: Rig, point: Point) -> tuple[float, float]:
    return point.x * rig.ctx.metrics.scale, point.y * rig.ctx.metrics.scale


def place(rig: Rig, target: str) -> tuple[float, float]:
    rig.until(lambda: target in rig.ctx.stack.targets)
    return in_pixels(rig, rig.ctx.stack.targets[target].rect.centre)
