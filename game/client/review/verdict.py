"""Drawing a review's one verdict: the accuracy of the bids and of the play, and what luck did."""

from __future__ import annotations

from game.client.layout.metrics import Point, Rect
from game.client.review.seats import draw_badge
from game.client.review.words import LOOKS, NOT_JUDGED
from game.client.widgets import controls
from game.client.widgets import palette as p
from game.client.widgets.canvas import LINE_SPACING
from game.client.widgets.charts import meter, ring_chart
from game.client.widgets.ui import Ui
from game.coach.accuracy import accuracy, cost_sentence, luck_sentence
from game.coach.findings import GameReview, Grade
from game.text.numbers import counted


def draw_verdict(ui: Ui, rect: Rect, zoom: float, review: GameReview, fraction: float | None) -> None:
    """Draw the figures, with their sentences beneath or, in a wide place, beside them.

    `fraction` is how far the judging has got, or None if it has failed.
    """
    ui.box(rect, p.WELL, controls.RADIUS)
    room = rect.inset(12 * zoom, 10 * zoom)
    if room.w > 3 * room.h:
        figures, lines = room.columns(2, 36)
    else:
        figures = room._replace(h=min(room.h * 0.5, room.w * 0.48))
        lines = room._replace(y=figures.bottom + 6 * zoom, h=room.h - figures.h - 4 * zoom)
    found, size = accuracy(review.totals) if review.complete else None, figures.h
    if fraction is not None:
        fraction = max(fraction, len(review.hands) / (len(review.hands) + len(review.waiting)))
    middle = Point(figures.x + size / 2, figures.cy)
    ring_chart(ui, middle, size, found.overall if found else None, None if review.complete else fraction)
    bars = Rect(figures.x + size + 16 * zoom, figures.y, figures.w - size - 16 * zoom, size).inset(0, size * 0.08)
    for row, label, figure in zip(bars.rows(2, 0), ("Bids", "Play"), found[1:] if found else (None, None), strict=True):
        meter(ui, row, label, figure, 14 * zoom)
    if fraction is None:
        ui.paragraph(NOT_JUDGED, lines, 13 * zoom, p.MUTED, align="centre", middle=True)
    else:
        _draw_lines(ui, lines, zoom, review)


def _draw_lines(ui: Ui, room: Rect, zoom: float, review: GameReview) -> None:
    if not review.complete:
        hands = len(review.hands) + len(review.waiting)
        doing = "Judging your decisions…" + (f"\n{len(review.hands)} of {hands} hands done" if hands > 1 else "")
        ui.paragraph(doing, room, 13 * zoom, p.MUTED, align="centre", middle=True)
        return
    good = len(review.good_plays)
    lines = [
        (*LOOKS[Grade.MISTAKE if review.mistakes else Grade.SOUND], cost_sentence(review)),
        *([(*LOOKS[Grade.GOOD], f"You found {counted(good, 'good move')}.")] if good else ()),
        ("diamond", p.GOLD, luck_sentence(review)),
    ]
    width = room.w - 22 * zoom
    for size in (*(each * zoom for each in (13, 12, 11.5)), 11):
        heights = [len(ui.wrap(words, width, size)) * size * LINE_SPACING for *_, words in lines]
        if sum(heights) + 3 * len(lines) <= room.h:
            break
    gap = min((room.h - sum(heights)) / len(lines), 12 * zoom)
    y = room.cy - (sum(heights) + gap * (len(lines) - 1)) / 2
    for height, (icon, colour, words) in zip(heights, lines, strict=True):
        draw_badge(ui, Point(room.x + 7 * zoom, y + size * LINE_SPACING / 2), icon, colour, 14 * zoom)
        ui.paragraph(words, Rect(room.right - width, y, width, height), size)
        y += height + gap
