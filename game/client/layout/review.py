"""Where a review's summary puts the verdict, the graph and the moments that mattered."""

from __future__ import annotations

from typing import NamedTuple

from game.client.layout.metrics import SMALLEST, Metrics, Rect
from game.client.layout.table import MARGIN

MOMENTS = 3


class SummaryLayout(NamedTuple):
    """Where everything on the summary goes."""

    zoom: float  # of its type; 1 on the smallest phone
    panel: Rect
    header: Rect
    verdict: Rect
    graph: Rect
    moments: list[Rect]


def lay_out_summary(metrics: Metrics) -> SummaryLayout:
    """Work out the layout for a window: the verdict beside the graph, or in a tall window above it."""
    safe, tall = metrics.safe, metrics.portrait
    zoom = 1.3 if tall else min(safe.w / SMALLEST[0], safe.h / SMALLEST[1], 1.18)
    width, height = min(safe.w - 2 * MARGIN * zoom**4, 1100), min(safe.h - 12 * zoom**5, 900 if tall else 600)
    panel = Rect.around(safe.cx, safe.cy, width, height)
    pad = 12 * zoom**2
    header = Rect(panel.x + pad + 4, panel.y + 6 * zoom**2, panel.w - 2 * pad - 4, 44)
    top = header.bottom + 6 * zoom**3
    body = Rect(panel.x + pad, top, panel.w - 2 * pad, panel.bottom - pad - top)
    gap = 10 * zoom
    if tall:
        verdict = body._replace(h=118 * zoom)
        foot = body._replace(y=body.bottom - body.h * 0.41, h=body.h * 0.41)
        graph = body._replace(y=verdict.bottom + gap, h=foot.y - verdict.bottom - 2 * gap)
        return SummaryLayout(zoom, panel, header, verdict, graph, foot.rows(MOMENTS, gap * 0.8))
    high = min(body.h * 0.31, 116 * zoom)
    cards = body._replace(y=body.bottom - high, h=high).columns(MOMENTS, gap)
    verdict = Rect(body.x, body.y, cards[0].w, body.h - high - gap)
    return SummaryLayout(zoom, panel, header, verdict, verdict._replace(x=cards[1].x, w=body.right - cards[1].x), cards)
