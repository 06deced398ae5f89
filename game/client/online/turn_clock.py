"""The turn clock: choosing it, and showing and sounding its last seconds."""

from __future__ import annotations

from functools import partial
from math import ceil
from time import monotonic

from game.client.input.command import Command
from game.client.layout.countdown import URGENT_SECONDS, Countdown
from game.client.layout.metrics import Rect
from game.client.layout.table import Side
from game.client.online.command_menu import CommandMenu
from game.client.platform.audio import Effect
from game.client.shell.context import Context
from game.client.table.feature import TableFeature
from game.client.table.mode import Mode
from game.client.table.session import TableSession
from game.client.widgets import palette as p
from game.client.widgets.countdown import countdown_ring
from game.client.widgets.ui import Ui
from game.tables.remote.room import TurnTiming
from game.tables.remote.table import RemoteTable
from game.text.numbers import counted

CHOICES = (None, 15, 30, 60, 120)
SHOWN_SECONDS = 10


def clock_name(seconds: int | None) -> str:
    """A clock in words: "30 seconds", "2 minutes" or "No clock"."""
    if seconds is None:
        return "No clock"
    return counted(seconds, "second") if seconds % 60 else counted(seconds // 60, "minute")


def choose_clock(ctx: Context, table: RemoteTable) -> None:
    """Open the host's menu of clocks."""
    commands = [
        Command(
            f"clock.{seconds or 'none'}",
            clock_name(seconds),
            "check" if seconds == table.room.turn_seconds else "",
            partial(table.ask, "turn-clock", turnSeconds=seconds),
        )
        for seconds in CHOICES
    ]
    note = "When the time is up, a bot makes that one move."
    ctx.stack.push(CommandMenu(ctx, "Time for each turn", commands, lambda: table.room.is_host, note))


class TurnClock(TableFeature):
    """Counts a turn's last seconds down on its ring, and ticks. With no clock it never asks for a frame."""

    def __init__(self, ctx: Context, session: TableSession, table: RemoteTable) -> None:
        super().__init__(ctx, session)
        self._table = table
        self._timing: TurnTiming | None = None
        self._ends: float | None = None  # by the screen's clock

    def update(self) -> None:
        session, timing, now = self.session, self._table.timing, self.ctx.clock.now
        if timing is not self._timing:
            self._timing = timing
            self._ends = None if timing.runs_out is None else now + timing.runs_out - monotonic()
        if self._ends is None or timing.seat is None:
            session.count_down({})
            return
        shown = min(SHOWN_SECONDS, (self._table.room.turn_seconds or 0) * 2 // 3)
        left, before = max(0, ceil(self._ends - now)), session.countdowns.get(timing.seat)
        session.count_down({timing.seat: Countdown(left, shown)} if left <= shown > 0 else {})
        if 0 < left <= URGENT_SECONDS and not (before and before.left <= left):
            self.ctx.audio.play(Effect.TICK)
        # The sheet must not hide a turn that is about to be lost.
        if session.view.seat in session.countdowns and session.mode is Mode.SCORE_SHEET:
            session.leave_sheet()

    def draw(self, ui: Ui) -> None:
        """The player has no face at the table, so their own ring stands beside their plate."""
        view, layout = self.session.view, self.ctx.layout
        if view.seat and (countdown := self.session.countdowns.get(view.seat)):
            plate, size = layout.places[Side.BOTTOM].plate, layout.avatar_size * 0.72
            rim = Rect(plate.right + (32 if view.dealer is view.seat else 12), plate.bottom - size - 4, size, size)
            ui.box(rim, p.PANEL_DEEP, size)
            with ui.spoken_as(f"{counted(countdown.left, 'second')} left"):
                countdown_ring(ui, rim, countdown)
