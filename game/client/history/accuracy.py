"""The Accuracy page of the statistics: the rating and the accuracy over time, and what the mistakes are about."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from datetime import datetime
from functools import partial
from statistics import fmean
from typing import NamedTuple

from game.client.history.figures import titled_well
from game.client.layout.metrics import TOUCH, Rect
from game.client.widgets import controls, form
from game.client.widgets import palette as p
from game.client.widgets.palette import Face
from game.client.widgets.trend_chart import Reading, TrendChart
from game.client.widgets.ui import SELECTED, Role, Target, Ui
from game.coach.accuracy import LEVEL_RATINGS, Rating
from game.coach.practice import ThemeCost
from game.coach.themes import Theme
from game.text.dates import day_name
from game.text.numbers import counted

CHARTED_GAMES = 60
AVERAGED_GAMES = 10


class Measure(NamedTuple):
    """A figure that each reviewed game gives."""

    label: str
    of: Callable[[Rating], int | None]
    unit: str = "%"


MEASURES = {
    "rating": Measure("Rating", lambda each: each.rating, ""),
    "overall": Measure("Accuracy", lambda each: each.accuracy.overall),
    "bids": Measure("Bids", lambda each: each.accuracy.bids),
    "play": Measure("Play", lambda each: each.accuracy.play),
}


def readings(ratings: Sequence[Rating], key: str) -> list[Reading]:
    """A measure after each game. An accuracy's line is the average of the last few games, since one game's jumps."""
    measure, values, found = MEASURES[key], [], []
    for each in ratings[-CHARTED_GAMES - AVERAGED_GAMES :]:
        if (value := measure.of(each)) is None:
            continue
        values.append(value)
        day = day_name(datetime.fromisoformat(each.game.date)) if each.game.date else "Undated"
        if key == "rating":
            found.append(Reading(day, value, f"{day}: {value}"))
        else:
            found.append(Reading(day, fmean(values[-AVERAGED_GAMES:]), f"{day}: {value}% in this game", value))
    return found[-CHARTED_GAMES:]


class AccuracyPage:
    """Remembers which measure is charted, and draws the page."""

    def __init__(self, practise: Callable[[Theme | None], object], refresh: Callable[[], object]) -> None:
        self._practise, self._key, self._chart = practise, "rating", TrendChart("trend", refresh)

    def draw(self, ui: Ui, room: Rect, ratings: Sequence[Rating], costs: Sequence[ThemeCost], waiting: int) -> None:
        """Draw the page. `waiting` counts the games whose reviews are being made."""
        side = room._replace(x=room.right - room.w * 0.33, w=room.w * 0.33)
        left = room._replace(w=room.w - side.w - 8)
        if waiting:
            words = f"The coach is going through {counted(waiting, 'earlier game')}…"
            ui.text(words, left.cx, left.bottom - 7, 13, p.MUTED, Face.REGULAR, "centre")
            left = left._replace(h=left.h - 20)
        tiles = left._replace(h=72 if form.roomy(room) else 58)
        for tile, key in zip(tiles.columns(len(MEASURES)), MEASURES, strict=True):
            self._draw_tile(ui, tile, key, ratings)
        self._draw_chart(ui, Rect(left.x, tiles.bottom + 8, left.w, left.h - tiles.h - 8), ratings)
        self._draw_costs(ui, side, costs, 1.12 if form.roomy(room) else 1)

    def _choose(self, key: str) -> None:
        self._key = key
        self._chart.at = None

    def _draw_tile(self, ui: Ui, rect: Rect, key: str, ratings: Sequence[Rating]) -> None:
        id, measure, chosen, line = f"measure.{key}", MEASURES[key], key == self._key, readings(ratings, key)
        face, _ = controls.button_face(ui, rect, id, "chosen" if chosen else "plain")
        label = "Rating so far" if key == "rating" and ratings and ratings[-1].provisional else measure.label
        figure = f"{line[-1].value:.0f}{measure.unit}" if line else "–"
        ui.text(label, face.cx, face.cy - rect.h * 0.25, 13, align="centre")
        ui.text(figure, face.cx, face.cy + rect.h * 0.16, round(rect.h * 0.44), p.GOLD, Face.BOLD, "centre")
        value = f"{figure}, {SELECTED}" if chosen else figure
        controls.target(ui, Target(id, label, rect, partial(self._choose, key), Role.OPTION, value))

    def _draw_chart(self, ui: Ui, rect: Rect, ratings: Sequence[Rating]) -> None:
        measure, line = MEASURES[self._key], readings(ratings, self._key)
        if not line:
            ui.box(rect, p.WELL, 10)
            words = "Finish a game with no hints or undo, and your rating and accuracy begin here."
            ui.paragraph(words, rect.inset(rect.w * 0.2, 0), 15, p.MUTED, align="centre", middle=True)
        elif self._key == "rating":
            levels = {f"{level.title()} bot": rating for level, rating in LEVEL_RATINGS.items()}
            self._chart.draw(ui, rect, "Rating after each game", line, "{:.0f}".format, levels)
        else:
            title = f"{measure.label}: each game, and the average of the last {AVERAGED_GAMES}"
            self._chart.draw(ui, rect, title, line, "{:.0f}%".format, {})

    def _draw_costs(self, ui: Ui, rect: Rect, costs: Sequence[ThemeCost], zoom: float) -> None:
        room = titled_well(ui, rect, "What costs you most")
        button = Rect(room.x - 4, room.bottom - TOUCH, room.w + 8, TOUCH)
        if not costs:
            words = "No clear mistake so far. Those that the coach finds are sorted here by theme."
            ui.paragraph(words, room, 14, p.MUTED)
            controls.button(ui, button, "practise", "Practice", partial(self._practise, None), icon="star")
            return
        worst = costs[0]
        ui.text(worst.theme.label, room.x, room.y + 10 * zoom, 22 * zoom, p.IVORY, Face.SERIF)
        y = room.y + 26 * zoom
        y += ui.paragraph(worst.theme.tip, room._replace(y=y), 13 * zoom, p.MUTED) + 12
        ui.text("points a hand", room.right, y, 11, p.FAINT, Face.REGULAR, "right")
        pitch = 27 * zoom
        for n, cost in enumerate(costs[: int((button.y - y - 12) // pitch)]):
            row, colour = y + 15 + n * pitch, p.MUTED if n else p.GOLD
            used = ui.text(cost.theme.label, room.x, row, 13 * zoom, colour)
            ui.text(counted(cost.mistakes, "time"), room.x + used + 7, row, 11, p.FAINT, Face.REGULAR)
            ui.text(f"{cost.points_a_hand:.1f}", room.right, row, 13 * zoom, colour, Face.BOLD, "right")
            bar = Rect(room.x, row + 9 * zoom, room.w, 4)
            ui.box(bar, p.KEY_DEEP, 2)
            ui.box(
                bar._replace(w=max(4, bar.w * cost.points_a_hand / worst.points_a_hand)), p.FAINT if n else p.GOLD, 2
            )
        start = partial(self._practise, worst.theme)
        controls.button(ui, button, "practise", "Practise this", start, "primary", icon="star", value=worst.theme.label)
