"""A page of who sits where, beside the table's invitation and rules. It serves before a game and during one."""

from __future__ import annotations

from functools import partial

from game.client.input.command import Command
from game.client.layout.metrics import TOUCH, Rect
from game.client.layout.table import Side, side_of
from game.client.online.command_menu import CommandMenu
from game.client.online.connector import ServerConnector
from game.client.online.invitation import Invitation
from game.client.online.seat_menu import seat_commands, short, spectator_commands
from game.client.online.small_table import small_table
from game.client.online.turn_clock import choose_clock, clock_name
from game.client.shell.screen import Screen
from game.client.widgets import controls, form
from game.client.widgets import palette as p
from game.client.widgets.palette import Face
from game.client.widgets.portraits import badge, framed
from game.client.widgets.ui import Target, Ui
from game.engine import SEATS, Seat
from game.tables.remote.room import Occupant
from game.tables.remote.table import RemoteTable
from game.text.rules import describe, rules_name

_MOST_LISTED = 15


class SeatingScreen(Screen):
    """A page of who sits where at a server's table, beside its invitation and rules."""

    title = "At this table"

    def __init__(self, connector: ServerConnector, table: RemoteTable) -> None:
        super().__init__(connector.ctx)
        self.connector, self.table = connector, table
        self._drawn = table.room
        self.invitation = Invitation(connector, table)

    def update(self) -> None:
        if self.table.room != self._drawn:
            self.refresh()

    def draw(self, ui: Ui) -> None:
        self._drawn = self.table.room
        room = form.page(ui, self.title, self.back)
        side = Rect(room.right - room.w * 0.39, room.y, room.w * 0.39, room.h)
        self.draw_seats(ui, Rect(room.x, room.y + 4, room.w - side.w - 14, room.h - 4))
        card, footer = form.with_footer(side)
        self.invitation.draw_card(ui, card)
        self.footer(ui, footer)
        self.heading(ui, Rect(room.x + 152, room.y - 50, room.w - 200, TOUCH))

    @property
    def watchers(self) -> list[Occupant]:
        """A screen that is the table is nobody."""
        screen = self.table.player_id if self.connector.is_big_screen(self.table) else None
        return [who for who in self.table.room.observers if who.id != screen]

    def heading(self, ui: Ui, rect: Rect) -> None:
        """Draw the table's terms, from the right."""
        room = self.table.room
        if count := len(self.watchers):
            button = Rect(rect.right - 88, rect.y, 88, rect.h)
            _fact(ui, button, "spectators", "Watching", str(count), self._observers)
            rect = rect._replace(w=rect.w - button.w - 6)
        if not room.first_release:
            button, may = Rect(rect.right - 108, rect.y, 108, rect.h), room.is_host and room.game_id is None
            choose = partial(choose_clock, self.ctx, self.table) if may else None
            _fact(ui, button, "clock", "Each turn", clock_name(room.turn_seconds), choose)
            rect = rect._replace(w=rect.w - button.w - 6)
        rules = describe(room.rules)
        width = min(rect.w, ui.measure(rules) + 34)
        if width == rect.w:
            rules = rules_name(room.rules)
        show = partial(self.ctx.navigator.open_rules, room.rules)
        _fact(ui, Rect(rect.right - width, rect.y, width, rect.h), "rules", "Rules", rules, show)

    def footer(self, ui: Ui, rect: Rect) -> None:
        room = self.table.room
        note = "For anyone disconnected for a minute" if room.stand_in else "Off: the table waits for them"
        if room.is_host and room.private:
            change = partial(self.table.ask, "stand-in", standIn=not room.stand_in)
            controls.switch(ui, rect, "a-bot-stands-in", "A bot stands in", room.stand_in, lambda _: change(), note)
        else:
            words = "A bot stands in, after a minute," if room.stand_in else "The table waits"
            ui.paragraph(f"{words} for anyone who disconnects.", rect, 13, p.MUTED, align="centre", middle=True)

    def hint(self) -> str:
        return "Partners sit opposite"

    def draw_seats(self, ui: Ui, area: Rect) -> None:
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
            framed(ui, who.portrait, x, rect.cy, size, dim=who.away or who.has_stand_in)
            if icon := "wifi-off" if who.away else "crown" if seat is room.host_seat else "bot" if who.is_bot else "":
                badge(ui, icon, x + size * 0.36, rect.cy + size * 0.34, 19)
        else:
            ui.outline(Rect.around(x, rect.cy, size, size), p.BRASS, size / 2, 1.5)
            ui.icon("plus" if commands else "people", x, rect.cy, 22, p.GOLD if commands else p.FAINT)
        choosing = not room.seat and not self.connector.is_big_screen(self.table)
        empty = "Sit here" if commands and choosing else "Free seat"
        colour = p.IVORY if who else p.GOLD
        aloud = ", ".join((who.name if who else empty, self._about(seat, who).removeprefix(seat.title()).strip(" ·")))
        with ui.spoken_as(f"{seat.title()} seat: {aloud.rstrip(', ')}"):
            ui.text(who.name if who else empty, left, rect.cy - 9, 16, colour, Face.BOLD, fit=fit, typed=True)
            tone = p.WARNING if who and (who.away or who.has_stand_in) else p.MUTED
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
        if who.away or who.has_stand_in:
            return "A bot stands in" if who.has_stand_in else "Offline"
        if claimant := room.claims.get(seat):
            return "Yours next deal" if seat is room.claimed_seat else f"Next: {claimant.name}"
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
            note = (
                "Filling the last seat starts the game." if room.free_seats == [seat] and room.starts_when_full else ""
            )
            self.ctx.stack.push(
                CommandMenu(self.ctx, title, commands, lambda: self.table.room.seats.get(seat) == who, note)
            )

    def _observers(self) -> None:
        commands = [
            Command(f"spectator.{n}", short(who.name), "eye", self._spectator_menu(who))
            for n, who in enumerate(self.watchers[-_MOST_LISTED:], 1)
        ]
        if commands:
            self.ctx.stack.push(CommandMenu(self.ctx, "Watching", commands, lambda: bool(self.watchers)))

    def _spectator_menu(self, who: Occupant) -> controls.Action | None:
        commands = list(spectator_commands(self.ctx, self.table, who))
        menu = CommandMenu(self.ctx, short(who.name), commands, lambda: who in self.table.room.observers)
        return partial(self.ctx.stack.push, menu) if commands else None


def _fact(ui: Ui, rect: Rect, id: str, title: str, value: str, action: controls.Action | None) -> None:
    """Draw one of the table's terms under its name, as a button if there is an action."""
    face = rect
    if action:
        face, _ = controls.button_face(ui, rect, id)
        ui.icon("forward", face.right - 13, face.cy, 14, p.GOLD)
        controls.target(ui, Target(id, title, rect, action, value=value))
    else:
        ui.box(rect, p.WELL, controls.RADIUS)
    ui.text(title, face.x + 10, face.cy - 9, 12, p.MUTED)
    ui.text(value, face.x + 10, face.cy + 8, 14, fit=face.w - 32, typed=True)
