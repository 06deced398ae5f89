"""What can be done with one seat or one spectator."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial

from game.client.input.command import Command
from game.client.layout.metrics import TOUCH
from game.client.online.portraits import PortraitPicker
from game.client.shell.context import Context
from game.client.shell.dialog import Answer, Dialog
from game.client.shell.screen import Screen
from game.client.widgets import controls
from game.client.widgets import palette as p
from game.client.widgets.ui import Ui
from game.engine import Seat
from game.tables.remote.room import Occupant
from game.tables.remote.table import RemoteTable
from game.wire.people import PEOPLE

BOT_LEVELS = ("beginner", "standard", "expert")


def seat_commands(ctx: Context, table: RemoteTable, seat: Seat) -> Iterator[Command]:
    """What the player may do with a seat, given who is in it and who is host."""
    room = table.room
    who, waiting = room.seats.get(seat), room.game_id is None
    if who is None:
        if room.seat:
            yield Command("move-here", "Move here", "forward", partial(table.ask, "change-seat", seat=seat))
        elif room.code:
            portrait = ctx.settings.portrait % len(PEOPLE)
            yield Command("sit-here", "Sit here", "forward", partial(table.ask, "sit", seat=seat, portrait=portrait))
        for level in BOT_LEVELS if room.is_host else ():
            yield Command(
                f"bot.{level}", f"{level.title()} bot", "bot", partial(table.ask, "add-bot", seat=seat, level=level)
            )
    elif seat is room.seat:
        taken = {other.portrait for other in room.seats.values() if not other.is_bot and other is not who}
        picker = PortraitPicker(ctx, who.portrait, taken, lambda chosen: table.ask("portrait", portrait=chosen))
        yield Command("change-portrait", "Change portrait", "pencil", partial(ctx.stack.push, picker))
        if waiting and taken:
            yield Command("stand-up", "Stand up", "eye", partial(table.ask, "stand"))
    elif room.is_host and not who.is_bot:
        yield Command("make-host", "Make host", "crown", partial(table.ask, "transfer-host", playerId=who.id))
        yield Command("remove-from-the-table", "Remove from the table", "door", partial(ask_to_kick, ctx, table, who))
    elif room.is_host and waiting:
        yield Command("remove-the-bot", "Remove the bot", "close", partial(table.ask, "remove-bot", seat=seat))


def ask_to_kick(ctx: Context, table: RemoteTable, who: Occupant) -> None:
    """Ask the host to confirm, and then remove someone from the table."""
    playing = table.room.game_id and who not in table.room.observers
    words = f"{short(who.name)} has to leave" + (", and a bot takes the seat for good." if playing else ".")
    answers = (
        Answer("cancel", "Cancel"),
        Answer("remove", "Remove", partial(table.ask, "kick", playerId=who.id), "danger"),
    )
    ctx.stack.push(Dialog(ctx, "Remove them from the table?", words, answers))


def short(name: str) -> str:
    """A name that leaves room for the sentence around it."""
    return name if len(name) <= 14 else f"{name[:13]}…"


class CommandMenu(Screen):
    """A short list of buttons. It closes when one is pressed, or once `current` says that it is out of date."""

    def __init__(
        self, ctx: Context, title: str, commands: list[Command], current: Callable[[], bool], note: str = ""
    ) -> None:
        super().__init__(ctx)
        self._title, self._commands, self._current, self._note = title, commands, current, note

    def update(self) -> None:
        if not self._current():
            self.close()

    def draw(self, ui: Ui) -> None:
        across = -(-len(self._commands) // 5)
        down, note = -(-len(self._commands) // across), 24 if self._note else 0
        room = controls.sheet(ui, self._title, max(380, 260 * across), 64 + note + down * (TOUCH + 6), self.close)
        if note:
            ui.text(self._note, room.cx, room.bottom - 6, 13, p.MUTED, p.Face.REGULAR, "centre")
        cells = (cell for row in room._replace(h=room.h - note).rows(down) for cell in row.columns(across))
        for cell, command in zip(cells, self._commands, strict=False):
            controls.button(
                ui, cell, command.id, command.label, partial(self._use, command), icon=command.icon, size=15
            )

    def _use(self, command: Command) -> None:
        self.close()
        if command.action:
            command.action()
