"""What can be done with one seat or one spectator."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from game.client.input.command import Command
from game.client.online.command_menu import CommandMenu
from game.client.online.portraits import PortraitPicker
from game.client.shell.context import Context
from game.client.shell.dialog import Answer, Dialog
from game.engine import SEATS, Seat
from game.profile.people import own_portrait
from game.tables.remote.room import Occupant
from game.tables.remote.table import RemoteTable

BOT_LEVELS = ("beginner", "standard", "expert")


def seat_commands(ctx: Context, table: RemoteTable, seat: Seat) -> Iterator[Command]:
    """What the player may do with a seat, given who is in it and who is host."""
    room = table.room
    who, waiting = room.seats.get(seat), room.game_id is None
    arranges = waiting and room.is_host and not room.first_release
    if who and arranges:
        yield Command("move", "Move to another seat", "swap", partial(_choose_seat, ctx, table, who))
    if who is None:
        if room.seat:
            yield Command("move-here", "Move here", "forward", partial(table.ask, "change-seat", seat=seat))
        elif room.code:
            portrait = own_portrait(ctx.settings)
            yield Command("sit-here", "Sit here", "forward", partial(table.ask, "sit", seat=seat, portrait=portrait))
        for level in BOT_LEVELS if room.is_host else ():
            yield Command(
                f"bot.{level}", f"{level.title()} bot", "bot", partial(table.ask, "add-bot", seat=seat, level=level)
            )
    elif seat is room.seat:
        taken = {other.portrait for other in room.seats.values() if not other.is_bot and other is not who}
        picker = PortraitPicker(ctx, who.portrait, taken, lambda chosen: table.ask("portrait", portrait=chosen))
        yield Command("change-portrait", "Change portrait", "pencil", partial(ctx.stack.push, picker))
        if arranges:
            yield Command("watch", "Watch without sitting", "eye", partial(watch_as_host, table))
        elif waiting and taken:
            yield Command("stand-up", "Stand up", "eye", partial(table.ask, "stand"))
    elif not who.is_bot:
        if room.may_play_for_anyone and not (waiting or who.has_stand_in or table.view().winner):
            yield Command("play-for-them", "Play for them", "bot", partial(table.ask, "play-for", seat=seat))
        if arranges:
            yield Command("unseat", "Let them watch", "eye", partial(_assign, table, who, None))
        yield from _host_commands(ctx, table, who)
    elif seat in room.claimable_seats and seat is not room.claimed_seat:
        yield Command("take-seat", "Ask for this seat", "hand", partial(table.ask, "take-seat", seat=seat))
    elif room.is_host and waiting:
        yield Command("remove-the-bot", "Remove the bot", "close", partial(table.ask, "remove-bot", seat=seat))


def spectator_commands(ctx: Context, table: RemoteTable, who: Occupant) -> Iterator[Command]:
    """What the player may do with someone else who is watching."""
    room = table.room
    if who.id != table.player_id:
        if room.is_host and room.game_id is None and not room.first_release:
            yield Command("give-a-seat", "Give them a seat", "swap", partial(_choose_seat, ctx, table, who))
        yield from _host_commands(ctx, table, who)


def _host_commands(ctx: Context, table: RemoteTable, who: Occupant) -> Iterator[Command]:
    room = table.room
    if room.is_host:
        if not (room.first_release and who in room.observers):
            yield Command("make-host", "Make host", "crown", partial(table.ask, "transfer-host", playerId=who.id))
        yield Command("remove-from-the-table", "Remove from the table", "door", partial(_ask_to_kick, ctx, table, who))


def watch_as_host(table: RemoteTable) -> None:
    """Leave the seat and stay host, where standing up would hand hosting on."""
    table.ask("assign-seat", playerId=table.player_id, seat=None)


def _assign(table: RemoteTable, who: Occupant, seat: Seat | None) -> None:
    table.ask("assign-seat", playerId=who.id, seat=seat)


def _choose_seat(ctx: Context, table: RemoteTable, who: Occupant) -> None:
    room = table.room

    def label(seat: Seat) -> str:
        other = room.seats.get(seat)
        return f"{seat.title()}: swap with {short(other.name)}" if other else f"{seat.title()}: free"

    commands = [
        Command(
            f"to.{seat}", label(seat), "swap" if seat in room.seats else "forward", partial(_assign, table, who, seat)
        )
        for seat in SEATS
        if room.seats.get(seat) != who
    ]
    ctx.stack.push(CommandMenu(ctx, f"Move {short(who.name)}", commands, lambda: table.room.seats == room.seats))


def _ask_to_kick(ctx: Context, table: RemoteTable, who: Occupant) -> None:
    """Ask the host to confirm, and then remove someone from the table."""
    playing = table.room.game_id and who not in table.room.observers
    words = f"{short(who.name)} will leave the table" + (", and a bot takes the seat for good." if playing else ".")
    answers = (
        Answer("cancel", "Cancel"),
        Answer("remove", "Remove", partial(table.ask, "kick", playerId=who.id), "danger"),
    )
    ctx.stack.push(Dialog(ctx, "Remove them from the table?", words, answers))


def short(name: str) -> str:
    """A name that leaves room for the sentence around it."""
    return name if len(name) <= 14 else f"{name[:13]}…"
