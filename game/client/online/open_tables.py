"""A server's list of tables that wait for players."""

from __future__ import annotations

from functools import partial
from math import ceil

from game.client.layout.metrics import Rect
from game.client.online.connector import ServerConnector
from game.client.online.new_table import NewTableScreen
from game.client.online.wait_screen import outcome_of
from game.client.shell.screen import Screen
from game.client.widgets import controls, form
from game.client.widgets import palette as p
from game.client.widgets.palette import Face
from game.client.widgets.portraits import framed
from game.client.widgets.ui import Target, Ui
from game.engine import SEATS
from game.jobs import Job
from game.tables.remote.api import NetworkError
from game.tables.remote.room import Listing
from game.text.numbers import counted

REFRESH_SECONDS = 3
_ROWS = 4


class OpenTablesScreen(Screen):
    """A list of a server's waiting tables, refreshed every few seconds, any of which can be joined."""

    def __init__(self, connector: ServerConnector, listings: list[Listing]) -> None:
        super().__init__(connector.ctx)
        self._connector, self._listings = connector, listings
        self._page = 0
        self._silent = False
        self._job: Job[list[Listing] | NetworkError] | None = None
        self._due = self.ctx.clock.now + REFRESH_SECONDS

    def update(self) -> None:
        if self._job is None and self.ctx.clock.now >= self._due and self.on_top:
            self._job = outcome_of(self._connector.api.listings)
        elif self._job and self._job.done:
            outcome, self._job, self._due = self._job.result(), None, self.ctx.clock.now + REFRESH_SECONDS
            news = (self._listings, True) if isinstance(outcome, NetworkError) else (outcome, False)
            if news != (self._listings, self._silent):
                self._listings, self._silent = news
                self.refresh()

    def draw(self, ui: Ui) -> None:
        room = form.page(ui, "Open tables", self.close)
        body, footer = form.with_footer(room)
        where, colour = (
            ("The server is not answering", p.WARNING) if self._silent else (self._connector.addresses[0], p.MUTED)
        )
        ui.text(where, room.right - 52, room.y - 27, 14, colour, align="right", fit=room.w - 220, typed=True)
        pages = max(1, ceil(len(self._listings) / _ROWS))
        self._page = min(self._page, pages - 1)
        for row, listing in zip(body.rows(_ROWS, 5), self._listings[self._page * _ROWS :], strict=False):
            self._row(ui, row, listing)
        if not self._listings:
            ui.box(body, p.WELL, 12)
            ui.icon("people", body.cx, body.cy - 42, 54, p.GOLD)
            ui.text("Nobody is waiting for players", body.cx, body.cy + 10, 20, p.IVORY, Face.SERIF, "centre")
            words = "Open a table of your own. Others appear here as they open."
            ui.text(words, body.cx, body.cy + 38, 14, p.MUTED, Face.REGULAR, "centre")
        left, _, right = footer.columns(3)
        if pages > 1:
            form.pager(ui, left, self._page, pages, self._turn_to)
        controls.button(ui, right, "set-a-table", "New table", self._new, "primary", icon="plus", size=18, default=True)

    def _row(self, ui: Ui, row: Rect, listing: Listing) -> None:
        id = f"table.{listing.table_id}"
        face, ink = controls.button_face(ui, row, id)
        room = face.w - 350
        ui.text(listing.name, face.x + 14, face.cy - 9, 16, ink, Face.BOLD, fit=room, typed=True)
        about = listing.rules if listing.host in listing.name else f"{listing.rules} · hosted by {listing.host}"
        ui.text(about, face.x + 14, face.cy + 11, 13, p.MUTED, Face.REGULAR, fit=room, typed=True)
        for n, seat in enumerate(SEATS):
            x = face.right - 300 + 42 * n
            if who := listing.seats.get(seat):
                framed(ui, who.portrait, x, face.cy, 38)
            else:
                ui.disc(x, face.cy, 36, p.KEY_OFF)
                ui.outline(Rect.around(x, face.cy, 36, 36), p.BRASS, 18)
                ui.icon("plus" if listing.can_sit else "lock", x, face.cy, 16, p.FAINT)
        free = f"{counted(len(SEATS) - len(listing.seats), 'seat')} free" if listing.can_sit else "By code only"
        ui.text(free, face.right - 40, face.cy, 15, p.GOLD, align="right")
        ui.icon("forward", face.right - 22, face.cy, 18, p.GOLD)
        controls.target(ui, Target(id, listing.name, row, partial(self._connector.pick, listing), value=free))

    def _turn_to(self, page: int) -> None:
        self._page = page

    def _new(self) -> None:
        self.ctx.stack.push(NewTableScreen(self._connector))
