"""The page on which a review opens: the verdict, the graph of the game, and the moments that mattered."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial

from game.client.layout.metrics import TOUCH, Point, Rect
from game.client.layout.review import SummaryLayout, lay_out_summary
from game.client.review import words
from game.client.review.graph import GRAPH, Graph, describe
from game.client.review.moment_card import draw_moment
from game.client.review.replay import ReplayScreen
from game.client.review.session import ReviewSession
from game.client.review.verdict import draw_verdict
from game.client.shell.context import Context
from game.client.shell.screen import Screen
from game.client.widgets import controls
from game.client.widgets import palette as p
from game.client.widgets.palette import Face
from game.client.widgets.ui import Ui
from game.engine import Record, Seat, replay
from game.tables.table import Player


class ReviewScreen(Screen):
    """The summary of a game's review, or of one hand's, which leads to each position on the table.

    Raises `SpadesError` if there is no such finished hand.
    """

    covers = uses_stage = True  # to keep the table bare

    def __init__(self, ctx: Context, record: Record, hand: int | None, players: Mapping[Seat, Player]) -> None:
        super().__init__(ctx)
        self.session = ReviewSession(ctx.reviews, record, hand, players)
        last = replay(record) if hand is None else self.session.timeline.steps[-1].after
        self._result = words.result(last, self.session.seat, one_hand=hand is not None)
        self.at: int | None = None  # the step under the graph's cursor
        self._revision = 0

    def update(self) -> None:
        self.session.update()
        if self._revision != self.session.revision:
            self._revision = self.session.revision
            self.refresh()

    def closed(self) -> None:
        self.session.job.cancel()

    def key(self, name: str) -> bool:
        """Give the graph the focus on left or right, unless the player has moved the focus elsewhere."""
        if name in ("arrow_left", "arrow_right") and not self.ctx.stack.focus_moved:
            self.ctx.stack.set_focus(GRAPH)
        return False

    def _point_at(self, at: int) -> None:
        self.at = at

    def _walk(self, direction: int) -> None:
        """Move the cursor to the next trick or finding."""
        at, session = self.at or 0, self.session
        stops = [session.timeline.next_trick(at, direction), *(n for n in session.marked if (n - at) * direction > 0)]
        self.at = min(stops, key=lambda stop: abs(stop - at))

    def _open(self, at: int, *, tour: bool) -> None:
        self.ctx.stack.push(ReplayScreen(self.ctx, self.session, at, self._point_at, tour=tour))

    def _open_at_cursor(self) -> None:
        self._open(self.at or 0, tour=False)

    def draw(self, ui: Ui) -> None:
        layout, session = lay_out_summary(self.ctx.metrics), self.session
        controls.panel(ui, layout.panel)
        self._draw_header(ui, layout.header, layout.zoom)
        draw_verdict(ui, layout.verdict, layout.zoom, session.review, session.fraction)
        faces = self._draw_graph(ui, layout.graph, layout.zoom)
        self._draw_moments(ui, layout)
        for seat, at, size in faces:
            ui.portrait(session.players[seat].portrait, *at, size)

    def _draw_header(self, ui: Ui, row: Rect, zoom: float) -> None:
        session = self.session
        title = "Game review" if session.hand is None else f"Review of hand {session.hand}"
        width = ui.text(title, row.x, row.cy, 21 * zoom, p.GOLD, Face.SERIF) + 14 * zoom
        close = row._replace(x=row.right - TOUCH, w=TOUCH)
        start = close._replace(x=close.x - 8 - 156, w=156)
        ui.text(self._result, row.x + width, row.cy + 2, 13 * zoom, p.MUTED, Face.REGULAR, fit=start.x - row.x - width)
        begin = partial(self._open, min(session.moments, default=0), tour=True)
        controls.button(ui, start, "start", "Start review", begin, "primary", icon="play", default=True)
        controls.button(ui, close, "back", "Back", self.close, icon="close", icon_only=True)

    def _draw_graph(self, ui: Ui, rect: Rect, zoom: float) -> list[tuple[Seat, Point, float]]:
        """Draw the graph, and return the places of the faces on its two halves."""
        session, rules, face = self.session, self.session.record.rules, 26 * zoom
        ui.box(rect, p.WELL, controls.RADIUS)
        y = rect.y + 15 * zoom
        ui.text("Your chance of winning the game", rect.x + 12, y, 13 * zoom)
        caption = "Tap the graph to see a trick" if self.at is None else describe(session, self.at)
        colour = p.MUTED if self.at is None else p.GOLD
        ui.text(caption, rect.right - 12, y, 12 * zoom, colour, align="right")
        left, top = rect.x + 22 + face * 1.7, rect.y + 38 * zoom
        plot = Rect(left, top, rect.right - 14 * zoom - left, rect.bottom - 24 * zoom - top)
        graph = Graph(session, plot, session.hand)
        graph.draw(ui, self.at, 19 * zoom)
        middle = (rect.x + left) / 2
        for label, y in (("100%", plot.y + 3), (f"{graph.even:.0%}", graph.even_y), ("0%", plot.bottom - 3)):
            ui.text(label, middle, y, 11 * zoom, p.MUTED, align="centre")
        ours, faces = rules.seats_of(rules.team(session.seat)), []
        theirs = [seat for seat in session.seat.clockwise() if seat not in ours and not rules.solo]
        for seats, y in ((ours, (plot.y + graph.even_y) / 2), (theirs, plot.cy + plot.h / 4)):
            pitch = face * 0.9 / max(1, len(seats) - 1)
            xs = [middle + (n - (len(seats) - 1) / 2) * pitch for n in range(len(seats))]
            faces += [(seat, Point(x, y), face) for seat, x in zip(seats, xs, strict=True)]
        controls.target(ui, graph.target(rect, self.at or 0, self._point_at, self._walk, self._open_at_cursor))
        return faces

    def _draw_moments(self, ui: Ui, layout: SummaryLayout) -> None:
        session, cells = self.session, layout.moments
        for cell, at in zip(cells, session.moments, strict=False):
            draw_moment(ui, cell, layout.zoom, self.ctx.stage.deck, session, at, partial(self._open, at, tour=True))
        if (spare := cells[len(session.moments) :]) and session.fraction is not None:
            rect = spare[0]._replace(w=spare[-1].right - spare[0].x, h=spare[-1].bottom - spare[0].y)
            ui.outline(rect, p.faded(p.HAIRLINE, 0.6), controls.RADIUS)
            nothing = "Nothing else stood out." if session.moments else "No bid or trick stood out. Steady play."
            note = nothing if session.review.complete else "Looking for the moments that mattered…"
            ui.paragraph(note, rect.inset(12), 14 * layout.zoom, p.MUTED, align="centre", middle=True)
