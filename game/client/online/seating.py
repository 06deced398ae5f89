"""A page of who sits where, beside the table's address, code and rules. It serves before a game and during one."""

from __future__ import annotations

from functools import partial

from game.client.input.command import Command
from game.client.layout.metrics import TOUCH, Rect
from game.client.layout.table import Side, side_of
from game.client.online.connector import ServerConnector
from game.client.online.portraits import badge, framed
from game.client.online.seat_menu import CommandMenu, ask_to_kick, seat_commands, short
from game.client.online.small_table import small_table
from game.client.platform import clipboard
from game.client.shell.screen import Screen
from game.client.widgets import controls, form
from game.client.widgets import palette as p
from game.client.widgets.palette import Face
from game.client.widgets.ui import Target, Ui
from game.engine import SEATS, Seat
from game.tables.remote.address import invitation
from game.tables.remote.room import Occupant
from game.tables.remote.table import RemoteTable
from game.text.rules import describe, game_length, rules_name

_MOST_LISTED = 15


class SeatingScreen(Screen):
    """A page of who sits where at a server's table, beside its address, code and rules."""

    title = "At this table"

    def __init__(self, connector: ServerConnector, table: RemoteTable) -> None:
        super().__init__(connector.ctx)
        self.connector, self.table = connector, table
        self._drawn = table.room
        self._address = 0

    def update(self) -> None:
        if self.table.room != self._drawn:
            self.refresh()

    def draw(self, ui: Ui) -> None:
        self._drawn = self.table.room
        room = form.page(ui, self.title, self.back)
        side = Rect(room.right - room.w * 0.37, room.y, room.w * 0.37, room.h)
        felt = room._replace(w=room.w - side.w - 20)
        self._table(ui, felt)
        card, footer = form.with_footer(side)
        rules = Rect(card.x, card.bottom - footer.h, card.w, footer.h)
        self._invitation(ui, card._replace(h=card.h - footer.h - 8))
        self._rules(ui, rules)
        self.footer(ui, footer)
        self.heading(ui, Rect(room.x + 200, room.y - 50, room.w - 250, TOUCH))

    def heading(self, ui: Ui, rect: Rect) -> None:
        room = self.table.room
        if room.observers:
            button = Rect(rect.right - 136, rect.y, 136, rect.h)
            label = f"{len(room.observers)} watching"
            controls.button(ui, button, "spectators", label, self._observers, icon="eye", size=14)

    def footer(self, ui: Ui, rect: Rect) -> None:
        room = self.table.room
        note = "For anyone who drops, after a minute" if room.stand_in else "Off: the table waits for them"
        if room.is_host and room.private:
            change = partial(self.table.ask, "stand-in", standIn=not room.stand_in)
            controls.switch(ui, rect, "a-bot-stands-in", "A bot stands in", room.stand_in, lambda _: change(), note)
        else:
            words = "A bot stands in, after a minute," if room.stand_in else "The table waits"
            ui.paragraph(f"{words} for anyone who drops.", rect, 13, p.MUTED, align="centre", middle=True)

    def hint(self) -> str:
        return "Partners sit opposite"

    def _table(self, ui: Ui, area: Rect) -> None:
        height = min(76, area.h * 0.225)
        small_table(ui, area.inset(area.w * 0.04, height * 0.3))
        width = area.w * 0.38
        places = {
            Side.BOTTOM: (area.cx, area.bottom - height / 2),
            Side.LEFT: (area.x + width / 2, area.cy),
            Side.TOP: (area.cx, area.y + height / 2),
            Side.RIGHT: (area.right - width / 2, area.cy),
        }
        ui.icon("spade", area.cx, area.cy - 22, 30, p.faded(p.GOLD, 0.85))
        middle = Rect.around(area.cx, area.cy + 18, area.w - 2 * width - 10, 40)
        ui.paragraph(self.hint(), middle, 13, p.IVORY, Face.SEMIBOLD, "centre", middle=True)
        # Seats keep their places while people choose among them. In a game they are as the player sees them.
        room = self.table.room
        bottom = room.seat if room.seat and room.game_id else Seat.SOUTH
        for seat in SEATS:
            self._seat(ui, Rect.around(*places[side_of(seat, bottom)], width, height), seat)

    def _seat(self, ui: Ui, rect: Rect, seat: Seat) -> None:
        room, id = self.table.room, f"seat.{seat}"
        who, own, commands = room.seats.get(seat), seat is room.seat, list(seat_commands(self.ctx, self.table, seat))
        ui.glow(rect.moved(0, 3), rect.h / 2, 10)
        ui.box(rect, p.KEY if who else p.PANEL, rect.h / 2, to=p.KEY_DEEP if who else p.PANEL_DEEP)
        ui.outline(rect, p.GOLD if own or ui.pressed == id else p.BRASS, rect.h / 2, 2 if own else 1)
        x, size = rect.x + rect.h / 2, rect.h - 12
        left, fit = x + size / 2 + 9, rect.w - rect.h - 14
        if who:
            framed(ui, who.portrait, x, rect.cy, size, dim=who.away)
            if icon := "wifi-off" if who.away else "crown" if seat is room.host_seat else "bot" if who.is_bot else "":
                badge(ui, icon, x + size * 0.36, rect.cy + size * 0.34, 19)
        else:
            ui.outline(Rect.around(x, rect.cy, size, size), p.BRASS, size / 2, 1.5)
            ui.icon("plus" if commands else "people", x, rect.cy, 22, p.GOLD if commands else p.FAINT)
        empty = "Sit here" if commands and not room.seat else "Free seat"
        colour = p.IVORY if who else p.GOLD
        ui.text(who.name if who else empty, left, rect.cy - 9, 16, colour, Face.BOLD, fit=fit, typed=True)
        tone = p.WARNING if who and who.away else p.MUTED
        ui.text(self._about(seat, who), left, rect.cy + 11, 12, tone, Face.REGULAR, fit=fit, typed=True)
        if commands:
            value = who.name if who else empty
            controls.target(
                ui, Target(id, f"{seat.title()} seat", rect, partial(self._open, seat), value=value), rect.h / 2
            )

    def _about(self, seat: Seat, who: Occupant | None) -> str:
        room = self.table.room
        opposite = room.rules.partner(seat)
        own_partner = opposite is not None and opposite is room.seat
        if who is None:
            partner = room.seats.get(opposite) if opposite else None
            return "Your partner" if own_partner else f"With {partner.name}" if partner else seat.title()
        if who.away:
            return "A bot stands in" if who.has_stand_in else "Has dropped"
        if who.is_bot:
            return f"{who.level or 'A'} bot".capitalize()
        role = "You" if seat is room.seat else "Your partner" if own_partner else seat.title()
        return f"{role} · host" if seat is room.host_seat else role

    def _open(self, seat: Seat) -> None:
        room, commands = self.table.room, list(seat_commands(self.ctx, self.table, seat))
        who = room.seats.get(seat)
        if who is None and len(commands) == 1 and commands[0].action:
            commands[0].action()
        elif commands:
            title = short(who.name) if who else f"The {seat} seat"
            note = "Filling the last seat starts the game." if room.free_seats == [seat] else ""
            self.ctx.stack.push(
                CommandMenu(self.ctx, title, commands, lambda: self.table.room.seats.get(seat) == who, note)
            )

    def _observers(self) -> None:
        room = self.table.room
        commands = [
            Command(
                f"spectator.{n}", f"Remove {short(who.name)}", "door", partial(ask_to_kick, self.ctx, self.table, who)
            )
            if room.is_host
            else Command(f"spectator.{n}", short(who.name), "eye", None)
            for n, who in enumerate(room.observers[-_MOST_LISTED:], 1)
        ]
        if commands:
            self.ctx.stack.push(CommandMenu(self.ctx, "Watching", commands, lambda: bool(self.table.room.observers)))

    def _invitation(self, ui: Ui, card: Rect) -> None:
        code, addresses = self.table.room.code, self.connector.addresses
        ui.box(card, p.WELL, 12)
        if code is None:
            words = "You can watch. A seat at this table needs its code."
            ui.paragraph(words, card.inset(20), 15, p.MUTED, align="centre", middle=True)
            return
        top, left = card.cy - 86, card.x + 14
        if card.h > 230:
            top += 22
            ui.text("Invite your friends", left, card.y + 27, 19, p.IVORY, Face.SERIF)
            controls.rule(ui, left, card.y + 50, card.w - 28)
        address = addresses[self._address % len(addresses)] if addresses else "No network"
        several = len(addresses) > 1
        ui.text("Address", left, top + 18, 12, p.MUTED)
        room = card.w - 28 - TOUCH * several
        size = max(13.0, min(22.0, 21.5 * room / ui.measure(address, 22, Face.BOLD)))
        ui.text(address, left, top + 40, size, p.IVORY, Face.BOLD, fit=room, typed=True)
        if several:
            other = Rect(card.right - TOUCH - 8, top + 8, TOUCH, TOUCH)
            controls.button(
                ui, other, "another-address", "Another address", self._next_address, icon="refresh", icon_only=True
            )
        ui.text("Code", left, top + 70, 12, p.MUTED)
        row = Rect(left, top + 84, card.w - 28, TOUCH)
        letters = row._replace(w=row.w - TOUCH - 4).columns(len(code[:8]), 4)
        for cell, letter in zip(letters, code, strict=False):
            ui.glow(cell.moved(0, 2), 5, 6)
            ui.box(cell, p.WHITE, 5, to=p.IVORY)
            ui.text(letter, cell.cx, cell.cy, 24, p.INK, Face.BOLD, "centre")
        button = Rect(row.right - TOUCH + 4, row.y, TOUCH, TOUCH)
        controls.button(
            ui, button, "copy", "Copy", partial(self._copy, invitation(address, code)), icon="copy", icon_only=True
        )
        note = "Works only on the same Wi-Fi" if self.connector.hosted else "Read these out, or copy them"
        icon = "wifi" if self.connector.hosted else "chat"
        ui.icon(icon if addresses else "wifi-off", left + 9, top + 150, 18, p.GOLD)
        ui.text(note if addresses else "Connect to Wi-Fi, then host again", left + 25, top + 150, 13, p.MUTED)

    def _next_address(self) -> None:
        self._address += 1

    def _copy(self, text: str) -> None:
        self.ctx.messages.say(
            "The address and code are copied" if clipboard.copy(text) else "The clipboard cannot be reached"
        )

    def _rules(self, ui: Ui, rect: Rect) -> None:
        rules = self.table.room.rules
        face, ink = controls.button_face(ui, rect, "rules")
        game, length = rules_name(rules), game_length(rules)
        ui.text(f"Rules · {length}", face.x + 14, face.cy - 9, 12, p.MUTED)
        ui.text(game, face.x + 14, face.cy + 8, 14, ink, fit=face.w - 44, typed=True)
        ui.icon("forward", face.right - 18, face.cy, 16, p.GOLD)
        controls.target(
            ui, Target("rules", "Rules", rect, partial(self.ctx.navigator.open_rules, rules), value=describe(rules))
        )
