"""Inviting people to a table: its QR code, link and code, and what to try when they cannot connect."""

from __future__ import annotations

from contextlib import suppress
from ipaddress import ip_address
from urllib.parse import urlsplit

from game.client.layout.metrics import TOUCH, Rect
from game.client.online.connector import ServerConnector
from game.client.platform import clipboard
from game.client.shell.screen import Screen
from game.client.widgets import controls, form
from game.client.widgets import palette as p
from game.client.widgets.palette import Face
from game.client.widgets.qr_code import qr_code
from game.client.widgets.ui import Target, Ui
from game.tables.remote.address import display_address, invitation, server_url
from game.tables.remote.table import RemoteTable
from game.text.pronunciation import spelled
from game.wire.links import join_link


class Invitation:
    """What brings a friend to one table, at whichever of the server's addresses is on show."""

    def __init__(self, connector: ServerConnector, table: RemoteTable) -> None:
        self._connector, self._table = connector, table

    @property
    def code(self) -> str | None:
        return self._table.room.code

    @property
    def addresses(self) -> list[str]:
        public = self._table.room.public_url
        return [display_address(public)] if public else self._connector.addresses

    @property
    def address(self) -> str | None:
        addresses = self.addresses
        return addresses[self._connector.address_shown % len(addresses)] if addresses else None

    @property
    def link(self) -> str | None:
        """None without a code, a network, or a server that has a page for the link to open."""
        if not (self.code and self.address) or self._table.room.first_release:
            return None
        return join_link(server_url(self.address), self.code)

    def next_address(self) -> None:
        self._connector.address_shown += 1
        self._connector.ctx.stack.refresh()

    def copy(self) -> None:
        copied = "The link is copied" if self.link else "The address and code are copied"
        done = clipboard.copy(self.link or invitation(self.address or "", self.code or ""))
        self._connector.ctx.messages.say(copied if done else "The clipboard cannot be reached")

    def open(self) -> None:
        self._connector.ctx.stack.push(InvitationScreen(self._connector, self))

    def tips(self) -> list[tuple[str, str, str]]:
        """What to try when a friend cannot connect: an icon, a heading and a sentence for each."""
        hosted, others = self._connector.hosted, len(self.addresses) > 1
        if _is_loopback(self.address):
            other = "This one works only on this computer. Friends need its address on the network."
        elif others:
            other = "This computer has more than one. Choose “Other address”, and scan again."
        else:
            other = "If a VPN is on, here or on the phone, turn it off and scan again."
        where = "this computer" if hosted else "a server in the house"
        firewall = f"Allow Spades, or port {hosted.port}," if hosted else "The server’s port must be open"
        return [
            (
                "wifi",
                "The same Wi-Fi",
                f"Join the same one as {where}. Guest Wi-Fi and mobile data do not reach it.",
            ),
            ("lock", "The firewall", f"{firewall} in {'this computer’s' if hosted else 'its'} firewall."),
            ("refresh", "The other address" if others else "The address", other),
        ]

    def draw_qr(self, ui: Ui, square: Rect) -> None:
        """Draw the QR code, as a target that opens it at full size."""
        if link := self.link:
            qr_code(ui, square, link)
            controls.target(ui, Target("invite", "Show the QR code larger", square, self.open))

    def draw_card(self, ui: Ui, card: Rect) -> None:
        """Draw the invitation at the side of a page."""
        ui.box(card, p.WELL, 12)
        if self.code is None or self.address is None:
            words = "This computer is on no network. Connect it to your Wi-Fi, then host again."
            words = words if self.code else "You can watch. A seat at this table needs its code."
            ui.paragraph(words, card.inset(20), 15, p.MUTED, align="centre", middle=True)
        elif link := self.link:
            self._draw_link(ui, card.inset(8), link, self.code)
        else:
            self._draw_address(ui, card.inset(14), self.address, self.code)

    def _draw_link(self, ui: Ui, room: Rect, link: str, code: str) -> None:
        size = min(room.h - 24, room.w - 90)
        if spare := room.h - size > 70:
            room = Rect.around(*room.centre, room.w, min(room.h, size + 84))
            with ui.spoken_as(""):
                ui.text("Scan to join", room.cx, room.y + 19, 22, p.IVORY, Face.SERIF, "centre")
        square = Rect(room.x, room.bottom - size - 34 if spare else room.cy - size / 2 - 12, size, size)
        self.draw_qr(ui, square)
        with ui.spoken_as(f"Address: {self.address}"):
            _fitted(ui, link, Rect(room.x, square.bottom + 4, room.w, room.bottom - square.bottom), 17)
        column = Rect(square.right + 8, square.y, room.right - square.right - 8, size)
        copy, tips = Rect(column.x, column.bottom - 2 * TOUCH - 6, column.w, 2 * TOUCH + 6).rows(2)
        y = (column.y + copy.y) / 2 + (0 if spare else 10)
        with ui.spoken_as(f"Code: {spelled(code)}"):
            if not spare:
                ui.text("Scan to join", column.cx, y - 40, 14, p.IVORY, Face.BOLD, "centre")
            ui.text("Code", column.cx, y - 13, 12, p.MUTED, align="centre")
            _fitted(ui, code, Rect.around(column.cx, y + 7, column.w, 20), 24, p.GOLD)
        controls.button(ui, copy, "copy", "Copy", self.copy, icon="copy", size=14)
        controls.button(ui, tips, "cannot-connect", "Help", self.open, icon="help", size=14)

    def _draw_address(self, ui: Ui, room: Rect, address: str, code: str) -> None:
        top = room.cy - 92
        ui.text("Address", room.cx, top + 8, 12, p.MUTED, align="centre")
        _fitted(ui, address, Rect(room.x, top + 18, room.w, 28), 22)
        ui.text("Code", room.cx, top + 62, 12, p.MUTED, align="centre")
        _tiles(ui, Rect(room.x, top + 76, room.w, TOUCH), code)
        controls.button(ui, Rect(room.x, top + 138, room.w, TOUCH), "copy", "Copy", self.copy, icon="copy", size=15)


class InvitationScreen(Screen):
    """A page with the QR code at full size, beside what to try when someone cannot connect."""

    def __init__(self, connector: ServerConnector, invitation: Invitation) -> None:
        super().__init__(connector.ctx)
        self._invitation = invitation

    def draw(self, ui: Ui) -> None:
        invitation, room = self._invitation, form.page(ui, "Point a phone’s camera here to join", self.close)
        if not ((link := invitation.link) and invitation.code):
            return
        size = min(room.h, room.w * 0.42)
        qr_code(ui, Rect(room.x, room.cy - size / 2, size, size), link)
        side = Rect(room.x + size + 20, room.cy - size / 2, room.w - size - 20, size)
        _fitted(ui, link, side._replace(h=28), 24)
        row, several = Rect(side.x, side.y + 36, side.w, TOUCH), len(invitation.addresses) > 1
        copy = Rect(row.right - (222 if several else 110), row.y, 84 if several else 110, TOUCH)
        _tiles(ui, row._replace(w=copy.x - row.x - 10), invitation.code)
        controls.button(ui, copy, "copy", "Copy", invitation.copy, icon="copy", size=14)
        if several:
            other = Rect(copy.right + 6, row.y, 132, TOUCH)
            controls.button(
                ui, other, "another-address", "Other address", invitation.next_address, icon="refresh", size=14
            )
        well = Rect(side.x, row.bottom + 12, side.w, side.bottom - row.bottom - 12)
        ui.box(well, p.WELL, 12)
        ui.text("If they cannot connect", well.x + 12, well.y + 18, 16, p.GOLD, Face.SERIF)
        cells = Rect(well.x + 12, well.y + 32, well.w - 24, well.h - 36).rows(3, 0)
        for cell, (icon, title, words) in zip(cells, invitation.tips(), strict=True):
            ui.icon(icon, cell.x + 11, cell.cy, 22, p.GOLD)
            ui.text(title, cell.x + 32, cell.cy, 14)
            text = Rect(cell.x + 150, cell.y, cell.w - 150, cell.h)
            ui.paragraph(words, text, 14 if cell.h > 58 else 12.5, p.MUTED, middle=True)


def _is_loopback(address: str | None) -> bool:
    host = urlsplit(server_url(address)).hostname if address else None
    with suppress(ValueError):
        return ip_address(host or "").is_loopback
    return host == "localhost"


def _fitted(ui: Ui, text: str, rect: Rect, largest: float, colour: p.Colour = p.IVORY) -> None:
    """Draw one centred line as large as fits."""
    size = largest
    while size > 11 and ui.measure(text, size, Face.BOLD) > rect.w:
        size -= 0.5
    ui.text(text, *rect.centre, size, colour, Face.BOLD, "centre", fit=rect.w, typed=True)


def _tiles(ui: Ui, row: Rect, code: str) -> None:
    with ui.spoken_as(spelled(code)):
        for cell, letter in zip(row.columns(len(code[:8]), 4), code, strict=False):
            ui.glow(cell.moved(0, 2), 5, 6)
            ui.box(cell, p.WHITE, 5, to=p.IVORY)
            ui.text(letter, cell.cx, cell.cy, 24, p.INK, Face.BOLD, "centre")
