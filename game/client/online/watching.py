"""The corner of the table for someone with no seat: a way to ask for one, or the QR code on a big screen."""

from __future__ import annotations

from functools import partial

from game.client.input.command import Command
from game.client.layout.metrics import TOUCH, Rect
from game.client.layout.table import MARGIN
from game.client.online.command_menu import CommandMenu
from game.client.online.connector import ServerConnector
from game.client.online.invitation import Invitation
from game.client.online.seat_menu import short
from game.client.shell.context import Context
from game.client.table.feature import TableFeature
from game.client.table.session import TableSession
from game.client.widgets import controls
from game.client.widgets import palette as p
from game.client.widgets.ui import Ui
from game.engine import Seat
from game.tables.remote.table import RemoteTable

_WIDTH = 172


class Watching(TableFeature):
    """Tells a spectator that they are one and lets them ask for a bot's seat, or invites people from a big screen."""

    def __init__(self, ctx: Context, session: TableSession, connector: ServerConnector, table: RemoteTable) -> None:
        super().__init__(ctx, session)
        self._connector, self._table, self._invitation = connector, table, Invitation(connector, table)

    def menu_items(self) -> list[Command]:
        if self._table.room.seat or not self._invitation.link:
            return []
        label = "Hide the QR code" if self._connector.big_screen else "Show the QR code"
        return [Command("big-screen", label, "screen", self._toggle)]

    def _toggle(self) -> None:
        self._connector.big_screen = not self._connector.big_screen

    def draw(self, ui: Ui) -> None:
        room, zoom = self._table.room, self.ctx.layout.zoom
        if room.seat or self.session.mode.shows_scores:
            return
        right, bottom = ui.safe.right - MARGIN, ui.safe.bottom - MARGIN
        if self._connector.big_screen and self._invitation.link:
            size = 68 * zoom
            self._invitation.draw_qr(ui, square := Rect(right - size, bottom - size, size, size))
            controls.chip(ui, square.cx, square.y - 14, "Scan to join", p.GOLD, size=10 * zoom)
            return
        button = Rect(right - _WIDTH, bottom - TOUCH, _WIDTH, TOUCH)
        if room.claimed_seat:
            controls.chip(ui, button.cx, button.y - 17, "You play from the next deal", p.GOLD, size=13)
            withdraw = partial(self._table.ask, "take-seat", seat=None)
            controls.button(ui, button, "keep-watching", "Keep watching", withdraw, "glass", icon="eye", size=15)
        elif room.claimable_seats:
            controls.chip(ui, button.cx, button.y - 17, "Watching", p.GOLD, icon="eye", size=13)
            controls.button(
                ui, button, "ask-for-a-seat", "Ask for a seat", self._choose, "primary", icon="hand", size=15
            )
        else:
            controls.chip(ui, right - 54, bottom - 14, "Watching", p.GOLD, icon="eye", size=14)

    def _choose(self) -> None:
        table, room = self._table, self._table.room

        def label(seat: Seat) -> str:
            partner = room.rules.partner(seat)
            return f"{room.seats[seat].name}’s seat" + (f", with {short(room.seats[partner].name)}" if partner else "")

        commands = [
            Command(f"take.{seat}", label(seat), "bot", partial(table.ask, "take-seat", seat=seat))
            for seat in room.claimable_seats
        ]
        if commands:
            note = "The seat is yours from the next deal."
            self.ctx.stack.push(
                CommandMenu(
                    self.ctx,
                    "Take over from a bot",
                    commands,
                    lambda: table.room.claimable_seats == room.claimable_seats,
                    note,
                )
            )
