"""The table before its game starts."""

from __future__ import annotations

from functools import partial

from game.client.input.command import Command
from game.client.layout.metrics import TOUCH, Rect
from game.client.online.command_menu import CommandMenu
from game.client.online.connection_monitor import ConnectionMonitor, leave
from game.client.online.connector import ServerConnector
from game.client.online.remote_game import sit_down
from game.client.online.save_game import GameSaver
from game.client.online.seat_menu import BOT_LEVELS, short, watch_as_host
from game.client.online.seating import SeatingScreen
from game.client.platform.audio import Effect
from game.client.shell.dialog import Answer, Dialog
from game.client.widgets import controls
from game.client.widgets import palette as p
from game.client.widgets.ui import Role, Target, Ui
from game.tables.remote.table import RemoteTable
from game.tables.table import Link, Notice, Phrase, SpectatorPhrase
from game.text.numbers import counted

ALONE_SECONDS = 40  # before the host is told what may be keeping people out


def arrive(connector: ServerConnector, table: RemoteTable) -> None:
    """Show a table as it now is: its waiting room, or its game."""
    if table.room.game_id is None:
        connector.ctx.show(WaitingRoomScreen(connector, table))
        return
    sit_down(connector, table)
    if table.room.seat is None and table.just_arrived and not table.room.is_host:
        connector.ctx.messages.say("All four seats are taken, so you are watching")


class WaitingRoomScreen(SeatingScreen):
    """The seating page of a table whose game has not started, which moves on when it does."""

    title = "Waiting room"

    def __init__(self, connector: ServerConnector, table: RemoteTable) -> None:
        super().__init__(connector, table)
        self._connection = ConnectionMonitor(connector, table, self.refresh)
        self._saver = GameSaver(connector, table)
        self._room = table.room
        self._help_due: float | None = self.ctx.clock.now + ALONE_SECONDS  # None once anyone has come
        self._helping = False
        self.four_faces = connector.is_big_screen(table)

    def update(self) -> None:
        for message in self.table.poll():
            self._connection.receive(message)
            if isinstance(message, Notice):
                self.ctx.messages.say(message.text)
            elif isinstance(message, SpectatorPhrase):
                self.ctx.messages.say(f"{short(message.name)}: {message.text}")
            elif isinstance(message, Phrase) and (who := self.table.room.seats.get(message.seat)):
                self.ctx.messages.say(f"{short(who.name)}: {message.text}")
        if self.table.superseded:
            arrive(self.connector, self.table.next_game())
            return
        before, room = self._room, self.table.room
        if len(room.seats) > len(before.seats):
            self.ctx.audio.play(Effect.BID)
        if room.seat and not before.seat:
            self.connector.big_screen = False
        self._room, self.four_faces = room, self.connector.is_big_screen(self.table)
        self._offer_help()
        self._saver.update()
        self._connection.update()
        super().update()

    def _offer_help(self) -> None:
        room, own = self._room, self.table.player_id
        if self._help_due is not None and any(
            who.id != own and not who.is_bot for who in (*room.seats.values(), *room.observers)
        ):
            self._help_due = None
        due = self._help_due is not None and self.ctx.clock.now > self._help_due
        if (helping := due and bool(self.connector.hosted and self.invitation.link)) != self._helping:
            self._helping = helping
            self.refresh()

    def draw_seats(self, ui: Ui, area: Rect) -> None:
        if not self._helping:
            super().draw_seats(ui, area)
            return
        super().draw_seats(ui, area._replace(h=area.h - TOUCH - 8))
        rect = Rect(area.x, area.bottom - TOUCH, area.w, TOUCH)
        face, ink = controls.button_face(ui, rect, "nobody-yet")
        ui.icon("wifi-off", face.x + 24, face.cy, 22, p.WARNING)
        ui.text("Nobody has connected yet", face.x + 46, face.cy - 9, 14, p.WARNING, p.Face.BOLD)
        ui.text(
            "Check for the same Wi-Fi, the firewall, and the address.",
            face.x + 46,
            face.cy + 9,
            13,
            ink,
            p.Face.REGULAR,
        )
        ui.icon("forward", face.right - 18, face.cy, 16, p.GOLD)
        controls.target(ui, Target("nobody-yet", "Nobody has connected yet", rect, self.invitation.open))

    def hint(self) -> str:
        room = self.table.room
        if not room.free_seats:
            return "Ready to start"
        choosing = room.code and not room.seat and not room.is_host
        return "Choose a seat" if choosing else f"{counted(len(room.free_seats), 'seat')} to fill"

    def heading(self, ui: Ui, rect: Rect) -> None:
        room, first = self.table.room, rect._replace(w=226)
        if self.table.link is Link.RECONNECTING:
            self._connection.draw(ui, first.right, rect.cy)
        elif room.is_host and self.invitation.link and not self.ctx.window.phone:
            on = self.connector.is_big_screen(self.table)
            controls.button(
                ui,
                first,
                "big-screen",
                "This screen is the table" if on else "Use this screen as the table",
                partial(self._use_as_table, not on),
                "chosen" if on else "plain",
                icon="screen",
                role=Role.SWITCH,
                value="on" if on else "off",
                size=14,
            )
        super().heading(ui, Rect(first.right + 6, rect.y, rect.right - first.right - 6, rect.h))

    def _use_as_table(self, on: bool) -> None:
        self.connector.big_screen = on
        if on and self.table.room.seat:
            watch_as_host(self.table)
        self.ctx.messages.say(
            "Everyone holds their cards on a phone. Scan the code with yours too." if on else "Choose a seat, or watch"
        )

    def footer(self, ui: Ui, rect: Rect) -> None:
        room = self.table.room
        if room.is_host and not room.free_seats:
            controls.button(
                ui, rect, "start", "Start", partial(self.table.ask, "start"), "primary", icon="play", default=True
            )
        elif room.is_host and any(not who.is_bot for who in room.seats.values()):
            controls.button(
                ui, rect, "start-with-bots", "Start with bots", self._choose_bots, "primary", icon="play", default=True
            )
        else:
            words = (
                "The game starts when all four seats are filled."
                if room.starts_when_full
                else "The host starts the game."
            )
            words = "You can start once someone has sat down." if room.is_host else words
            ui.paragraph(words, rect, 13, p.MUTED, align="centre", middle=True)

    def _choose_bots(self) -> None:
        room = self.table.room
        commands = [
            Command(f"bots.{level}", f"{level.title()} bots", "bot", partial(self._fill, level)) for level in BOT_LEVELS
        ]
        note = "Anyone still watching will not be dealt in." if self.watchers else ""
        title = f"Fill {counted(len(room.free_seats), 'seat')} and start"
        menu = CommandMenu(
            self.ctx, title, commands, lambda: self.table.room.seats == room.seats, note, "bots.standard"
        )
        self.ctx.stack.push(menu)

    def _fill(self, level: str) -> None:
        if not self.table.room.first_release:
            self.table.ask("start", level=level)
            return
        for seat in self.table.room.free_seats:
            self.table.ask("add-bot", seat=seat, level=level)

    def back(self) -> None:
        go = partial(leave, self.connector, self.table)
        room = self.table.room
        if not (room.seat or room.is_host):
            go()
            return
        answers = (
            Answer("stay", "Stay"),
            Answer("keep-my-seat", "Keep my seat" if room.seat else "Keep the table", self.ctx.navigator.go_home),
            Answer("leave", "Leave", go, "danger"),
        )
        kept = "your seat" if room.seat else "it"
        words = f"Leave for good, or keep {kept} and come back to it from “Play with friends”."
        self.ctx.stack.push(Dialog(self.ctx, "Leave the table?", words, answers))

    def closed(self) -> None:
        self.table.close()
