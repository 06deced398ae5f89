"""The pages of figures: the overview, the chart over time, and the cards dealt against chance."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from datetime import datetime
from math import exp
from typing import NamedTuple

from game.client.layout.metrics import Rect
from game.client.widgets import controls
from game.client.widgets import palette as p
from game.client.widgets.charts import Series, column_chart, line_chart
from game.client.widgets.palette import Face
from game.client.widgets.placeholders import draw_empty
from game.client.widgets.ui import Ui
from game.coach.statistics import Luck, Rate, Statistics, Stretch
from game.text.dates import day_name
from game.text.numbers import counted

_WIDEST_MISS = 3
_SPREADS_SHOWN = 3.6


class Trend(NamedTuple):
    """One figure that can be charted over time: its label, how to read it, and how to write it."""

    label: str
    value: Callable[[Statistics], float | None]
    say: Callable[[float], str]


_PERCENT = "{:.0%}".format
TRENDS = {
    "wins": Trend("Wins", lambda figures: figures.wins.share, _PERCENT),
    "contracts": Trend("Contracts", lambda figures: figures.contracts.share, _PERCENT),
    "nils": Trend("Nils", lambda figures: figures.nils.share, _PERCENT),
    "bags": Trend("Bags", lambda figures: figures.bags_a_hand, "{:.1f}".format),
    "exact-bids": Trend("Exact bids", lambda figures: figures.exact_bids.share, _PERCENT),
}


def titled_well(ui: Ui, rect: Rect, title: str, note: str = "") -> Rect:
    """Draw a lighter area with a title, and return the room under the title."""
    ui.box(rect, p.WELL, 10)
    ui.text(title, rect.x + 12, rect.y + 18, 16, p.GOLD, Face.SERIF)
    ui.text(note, rect.right - 12, rect.y + 18, 12, p.MUTED, Face.REGULAR, "right")
    return Rect(rect.x + 12, rect.y + 34, rect.w - 24, rect.h - 42)


def _share(rate: Rate) -> tuple[str, str]:
    return ("–", "none yet") if rate.share is None else (f"{rate.share:.0%}", f"{rate.hits:,} of {rate.tries:,}")


def draw_overview(ui: Ui, room: Rect, figures: Statistics) -> None:
    """Draw the headline figures, the wins by level and how near the bids came."""
    bags = "–" if figures.bags_a_hand is None else f"{figures.bags_a_hand:.1f}"
    tiles = {
        "Games won": _share(figures.wins),
        "Contracts made": _share(figures.contracts),
        "Your nils made": _share(figures.nils),
        "Bags a hand": (bags, f"over {figures.hands:,} hand{'s' * (figures.hands != 1)}"),
        "Exact bids": _share(figures.exact_bids),
    }
    top = room._replace(h=room.h * 0.31)
    for tile, (title, (value, detail)) in zip(top.columns(len(tiles), 8), tiles.items(), strict=True):
        ui.box(tile, p.WELL, 10)
        with ui.spoken_as(f"{title}: {detail}" if value == "–" else f"{title}: {value}, {detail}"):
            ui.text(title, tile.cx, tile.cy - tile.h * 0.31, 13, align="centre")
            ui.text(value, tile.cx, tile.cy + 1, round(tile.h * 0.35), p.GOLD, Face.BOLD, "centre")
            ui.text(detail, tile.cx, tile.cy + tile.h * 0.33, 12, p.MUTED, Face.REGULAR, "centre")
    left, right = Rect(room.x, top.bottom + 8, room.w, room.h - top.h - 8).columns(2, 8)
    helped = f"{figures.assisted:,} played with undo or hints" if figures.assisted else ""
    _draw_levels(ui, titled_well(ui, left, "Wins by level", helped), figures)
    _draw_over_bid(ui, titled_well(ui, right, "Over and under", "tricks taken minus your bid"), figures)


def _draw_levels(ui: Ui, room: Rect, figures: Statistics) -> None:
    levels = dict.fromkeys(("beginner", "standard", "expert"), Rate(0, 0)) | figures.wins_by_level
    for row, (level, rate) in zip(room.rows(len(levels), 0), levels.items(), strict=True):
        share, detail = _share(rate)
        ui.text(level.title(), row.x, row.cy, 14)
        controls.progress(ui, Rect(row.x + 72, row.cy - 5, row.w - 208, 10), rate.share or 0)
        ui.text(share, row.right - 92, row.cy, 15, p.GOLD, Face.BOLD, "right")
        ui.text(detail, row.right, row.cy, 12, p.MUTED, Face.REGULAR, "right")


def _draw_over_bid(ui: Ui, room: Rect, figures: Statistics) -> None:
    labels = ("≤ −3", "−2", "−1", "exact", "+1", "+2", "≥ +3")
    counts = dict.fromkeys(labels, 0)
    for over, times in figures.over_bid.items():
        counts[labels[max(-_WIDEST_MISS, min(_WIDEST_MISS, over)) + _WIDEST_MISS]] += times
    column_chart(ui, room, counts, "exact")


def draw_trend(ui: Ui, room: Rect, stretches: Sequence[Stretch], name: str) -> None:
    """Draw one of `TRENDS` as a line over time."""
    trend = TRENDS[name]
    values = [trend.value(stretch.figures) for stretch in stretches]
    if sum(value is not None for value in values) < 2:
        words = "Each point is five games or more, so the line begins at ten."
        if len(stretches) > 1:
            words = "The line needs two stretches of games with something to count."
        draw_empty(ui, room, "chart", "Not enough games yet", words)
        return
    days = [day_name(datetime.fromisoformat(stretch.date)) if stretch.date else "" for stretch in stretches]
    line_chart(ui, room, [Series("", values, p.GOLD)], days, trend.say)


def draw_luck(ui: Ui, room: Rect, figures: Statistics) -> None:
    """Draw the aces and spades dealt to the player, against chance."""
    deals = counted(figures.deals, "deal") if figures.deals < 1000 else f"{figures.deals:,} deals"
    kinds = {"Aces": figures.aces, "Spades": figures.spades}
    for rect, (kind, luck) in zip(room._replace(h=room.h - 30).columns(2, 8), kinds.items(), strict=True):
        _draw_gauge(ui, titled_well(ui, rect, f"{kind} dealt to you", f"in {deals}"), luck)
    words = "With fair deals, about nineteen players in twenty land within the usual range."
    ui.text(words, room.cx, room.bottom - 11, 14, p.MUTED, Face.REGULAR, "centre")


def _draw_gauge(ui: Ui, room: Rect, luck: Luck) -> None:
    """The bell curve of chance, with its usual range shaded and the player's count marked."""
    ui.text(f"{luck.dealt:,}", room.cx, room.y + 18, 34, p.GOLD, Face.BOLD, "centre")
    ui.text(luck.verdict.capitalize(), room.cx, room.y + 47, 15, align="centre")
    plot = Rect(room.x + 8, room.y + 84, room.w - 16, room.h - 118)
    spread, (low, high) = luck.spread or 1, luck.usual_range

    def x_of(count: float) -> float:
        return plot.cx + plot.w / 2 * max(-1, min(1, (count - luck.expected) / spread / _SPREADS_SHOWN))

    for cell in plot.columns(41, 2):
        away = (cell.cx - plot.cx) / (plot.w / 2) * _SPREADS_SHOWN
        height = max(2, plot.h * exp(-away * away / 2))
        top = p.FAINT if x_of(low) <= cell.cx <= x_of(high) else p.KEY
        ui.box(Rect(cell.x, plot.bottom - height, cell.w, height), top, 1, to=p.KEY)
    x = x_of(luck.dealt)
    ui.box(Rect(x - 1.5, plot.y - 6, 3, plot.h + 8), p.GOLD, 1)
    ui.box(tag := Rect.around(x, plot.y - 12, 36, 18), p.GOLD, 9)
    with ui.spoken_as(""):
        ui.text("You", tag.cx, tag.cy, 12, p.INK, Face.BOLD, "centre")
    average = f"{luck.expected:,.2f}".rstrip("0").rstrip(".") if luck.expected < 100 else f"{luck.expected:,.0f}"
    words = f"The average is {average}; the usual range is {low:,} to {high:,}"
    ui.text(words, room.cx, room.bottom - 14, 13, p.MUTED, Face.REGULAR, "centre")
