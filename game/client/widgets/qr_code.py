"""A QR code, drawn in whole pixels so that a camera can read it."""

from __future__ import annotations

from functools import lru_cache
from itertools import groupby

import segno

from game.client.layout.metrics import Point, Rect
from game.client.widgets import palette as p
from game.client.widgets.canvas import Canvas

QUIET_ZONE = 4  # modules, as the standard asks
_PAPER, _INK = (255, 252, 244, 255), (6, 20, 13, 255)


@lru_cache(maxsize=8)
def _dark_runs(text: str) -> tuple[int, list[tuple[int, int, int, int]]]:
    """The code's width, and a box for each run of dark modules in a row. Both count the quiet zone."""
    rows = list(segno.make_qr(text).matrix_iter(border=QUIET_ZONE))
    runs = []
    for y, row in enumerate(rows):
        x = 0
        for dark, run in groupby(row):
            end = x + len(list(run))
            if dark:
                runs.append((x, y, end, y + 1))
            x = end
    return len(rows), runs


def qr_code(canvas: Canvas, square: Rect, text: str) -> None:
    """Draw the code for some text on a white card that fills a square."""
    width, runs = _dark_runs(text)
    module = max(1, int(square.w * canvas.scale / width))
    half = module * width / canvas.scale / 2
    canvas.glow(square.moved(0, 3), 8, 12, p.SHADOW)
    canvas.box(square, _PAPER, square.w * 0.045)
    boxes = [(a * module, b * module, c * module, d * module) for a, b, c, d in runs]
    canvas.pixel_boxes(Point(square.cx - half, square.cy - half), boxes, _INK)
