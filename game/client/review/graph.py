"""The graph of the chance of winning, with the findings marked on it. It is a slider over the steps."""

from __future__ import annotations

from collections.abc import Callable
from math import ceil, dist

from game.client.layout.metrics import Point, Rect
from game.client.review import words
from game.client.review.seats import draw_badge
from game.client.review.session import ReviewSession
from game.client.review.timeline import HAND_LENGTH, chance_at
from game.client.widgets import controls
from game.client.widgets import palette as p
from game.client.widgets.charts import chance_line
from game.client.widgets.ui import Role, Target, Ui
from game.text.numbers import percent

GRAPH = "graph"
_NEAR = 13.0  # dp from a mark, within which a finger means that mark


class Graph:
    """Draws one hand of a review, or all of its hands, into `plot`, with the axis named beneath it."""

    def __init__(self, session: ReviewSession, plot: Rect, hand: int | None) -> None:
        self._session, self._timeline, self.plot, self._hand = session, session.timeline, plot, hand
        self._start = 0 if hand is None else self._timeline.start_of(hand)
        self._length = self._timeline.length if hand is None else HAND_LENGTH
        self.even = 1 / len(session.record.rules.teams)  # the chance of a side that is level with the others
        self.even_y = plot.bottom - plot.h * self.even

    def _x(self, place: float) -> float:
        return self.plot.x + self.plot.w * (place - self._start) / self._length

    def _point(self, place: float, chance: float) -> Point:
        return Point(self._x(place), self.plot.bottom - self.plot.h * chance)

    def point_of(self, at: int) -> Point:
        """Where a step lies on the line, or at an even chance while its hand is still being judged."""
        chance = chance_at(self._session.curves, place := self._timeline.places[at])
        return self._point(place, self.even if chance is None else chance)

    @property
    def _marks(self) -> list[int]:
        """The steps that are marked, with the moments last so that they lie on top."""
        session = self._session
        steps = [*(at for at in session.marked if at not in session.moments), *session.moments]
        return [at for at in steps if self._hand in (None, self._timeline.steps[at].hand)]

    def step_at(self, point: Point) -> int:
        """The step that a finger means: a mark that it is on, or else the step at that distance along."""
        near = [(dist(point, self.point_of(at)) / (1 + (at in self._session.moments)), at) for at in self._marks]
        if near and dist(point, self.point_of(min(near)[1])) <= _NEAR:
            return min(near)[1]
        along = (point.x - self.plot.x) / self.plot.w * self._length
        return self._timeline.nearest(self._start + min(max(along, 0.15), self._length))

    def draw(self, ui: Ui, at: int | None, size: float) -> None:
        """Draw the graph with a cursor at a step. `size` is that of a moment's mark."""
        plot, session, end = self.plot, self._session, self._start + self._length
        self._draw_axis(ui, at, max(11.0, size * 0.55))
        for curve in session.curves:
            if len(points := [self._point(*each) for each in curve if self._start <= each[0] <= end]) > 1:
                chance_line(ui, points, self.even_y, 1.6 + size / 40)
        if at is not None:
            ui.box(Rect(self.point_of(at).x - 0.75, plot.y - 2, 1.5, plot.h + 4), p.WHITE)
        for step in self._marks:
            large = step in session.moments or step == at
            draw_badge(ui, self.point_of(step), *words.look(session.marked.get(step)), size if large else size * 0.6)
        if at is not None and at not in self._marks:
            ui.disc(*self.point_of(at), size * 0.6, p.INK)
            ui.disc(*self.point_of(at), size * 0.45, p.WHITE)

    def _draw_axis(self, ui: Ui, at: int | None, size: float) -> None:
        plot, hands = self.plot, self._timeline.hands
        if self._hand is None:
            labels = [f"Hand {hand}" if plot.w / len(hands) > size * 4.4 else str(hand) for hand in hands]
        else:
            opening = "Bids" if self._session.record.rules.has_bids(self._hand) else "Deal"
            labels = [opening, *map(str, range(1, HAND_LENGTH))]
        cells, every = plot.columns(len(labels), 0), ceil(len(labels) * size * 1.9 / plot.w)
        cursor = -1.0 if at is None else self.point_of(at).x - 0.01
        for n, (cell, label) in enumerate(zip(cells, labels, strict=True)):
            if n % 2:
                ui.box(cell, p.WELL)
            if n % every == 0:
                colour = p.GOLD if cell.x < cursor <= cell.right else p.MUTED
                ui.text(label, cell.cx, plot.bottom + size * 0.85, size, colour, align="centre")
        controls.rule(ui, plot.x, self.even_y, plot.w, p.faded(p.IVORY, 0.28))

    def target(
        self,
        rect: Rect,
        at: int,
        go: Callable[[int], object],
        nudge: Callable[[int], None],
        act: Callable[[], object] | None,
    ) -> Target:
        """The graph as a slider: a finger makes it `go` to a step, and lifting it or Enter makes it `act`."""

        def drag(point: Point) -> None:
            go(self.step_at(point))

        return Target(GRAPH, "Chance of winning", rect, act, Role.SLIDER, describe(self._session, at), drag, nudge)


def describe(session: ReviewSession, at: int) -> str:
    """A point of the graph in words: "Hand 3, trick 7: 62%"."""
    chance, finding = session.chance(at), session.marked.get(at)
    figure = "" if chance is None else f": {percent(chance)}"
    return words.place(session.timeline.steps[at]) + figure + (f" · {finding.label}" if finding else "")
