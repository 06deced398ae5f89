"""A server's game on the same table screen as any other."""

from __future__ import annotations

from functools import partial
from math import ceil

from game.client.input.command import Command
from game.client.online.chat import Chat
from game.client.online.connection_monitor import ConnectionMonitor, forget, leave
from game.client.online.connector import ServerConnector
from game.client.online.presence import Presence
from game.client.online.reminder import TableReminder
from game.client.online.save_game import SaveOnlineGame
from game.client.online.seating import SeatingScreen
from game.client.online.stand_ins import ComeBack, PlayForThem
from game.client.online.turn_clock import TurnClock
from game.client.online.watching import Watching
from game.client.shell.context import Context
from game.client.shell.dialog import Answer, Dialog
from game.client.table.feature import TableFeature
from game.client.table.features.aids import Aids
from game.client.table.features.background_review import BackgroundReview
from game.client.table.features.company import Company
from game.client.table.features.deal_check import DealCheck
from game.client.table.features.last_trick import LastTrick
from game.client.table.features.menu import MenuFeature
from game.client.table.features.review import ReviewFeature
from game.client.table.mode import Mode
from game.client.table.screen import TableScreen
from game.client.table.session import TableSession
from game.client.widgets import controls
from game.client.widgets.ui import Ui
from game.tables.remote.table import RemoteTable
from game.tables.table import Message

SHEET_SECONDS = 7  # for a spectator
TAKING_OVER_SECONDS = 4  # for one whose first turn may be waiting
RESULT_SECONDS = 2.5


def sit_down(connector: ServerConnector, table: RemoteTable) -> None:
    """Close every screen, and show a server's game with the online features."""
    # The old screen's features finish with the table before the new one's begin.
    connector.ctx.stack.clear()
    features = (
        partial(Rematch, table=table),
        MenuFeature,
        LastTrick,
        partial(Chat, connector=connector, table=table),
        DealCheck,
        Company,
        Aids,
        partial(ReviewFeature, first_hand=table.first_hand),
        partial(BackgroundReview, first_hand=table.first_hand),
        partial(Presence, table=table),
        partial(TurnClock, table=table),
        partial(TableReminder, table=table),
        partial(PlayForThem, table=table),
        partial(ComeBack, table=table),
        partial(Watching, connector=connector, table=table),
        partial(SaveOnlineGame, connector=connector, table=table),
        partial(OnlineSession, connector=connector, table=table),
    )
    connector.ctx.show(screen := TableScreen(connector.ctx, table, features, four_faces=table.room.seat is None))
    if table.first_hand > 1:
        screen.session.skip_sheets()  # they have seen the last as a spectator
        connector.ctx.messages.say("The seat is yours")


class Rematch(TableFeature):
    """Offers a rematch on the end screen: the host starts one or changes the seats, and others ask for one."""

    def __init__(self, ctx: Context, session: TableSession, table: RemoteTable) -> None:
        super().__init__(ctx, session)
        self._table = table
        self._asked = False

    def end_buttons(self) -> list[Command]:
        room = self._table.room
        commands = [Command("rematch", "Rematch", "refresh", self._ask)] if room.seat or room.is_host else []
        if room.is_host and not room.first_release:
            commands.append(Command("change-seats", "Change seats", "swap", self._reopen, order=4))
        return commands

    def _reopen(self) -> None:
        self._table.ask("reopen")

    def _ask(self) -> None:
        if self._table.room.is_host:
            self._table.ask("rematch")
        else:
            self._table.ask("say", phrase="another_game")
            self._asked = True

    def draw(self, ui: Ui) -> None:
        if self._asked and not self._table.room.is_host:
            words = "The host has been asked. Stay, and you are dealt in if they agree."
            controls.chip(ui, ui.safe.cx, ui.safe.cy + 156, words, size=13)


class OnlineSession(TableFeature):
    """Watches the connection to the table, offers to leave it, and moves on to its next game."""

    def __init__(self, ctx: Context, session: TableSession, connector: ServerConnector, table: RemoteTable) -> None:
        super().__init__(ctx, session)
        self._connector, self._table = connector, table
        self._connection = ConnectionMonitor(connector, table, session.refresh)
        self._mode, self._since = session.mode, self.ctx.clock.now

    def toolbar(self) -> list[Command]:
        return [
            Command(
                "table",
                "Table",
                "people",
                lambda: self.ctx.stack.push(SeatingScreen(self._connector, self._table)),
                "t",
                order=3,
            )
        ]

    def menu_items(self) -> list[Command]:
        return (
            [Command("give-up-my-seat", "Give up my seat", "door", self._ask_to_leave, order=2)]
            if self._table.room.seat
            else []
        )

    def _ask_to_leave(self) -> None:
        words = "A bot takes it for the rest of the game."
        if self._connector.hosted:
            words += " Your friends can play on for as long as Spades stays open on this computer."
        answers = (
            Answer("stay", "Stay"),
            Answer("give-it-up", "Give it up", partial(leave, self._connector, self._table), "danger"),
        )
        self.ctx.stack.push(Dialog(self.ctx, "Give up your seat?", words, answers))

    def receive(self, message: Message) -> None:
        self._connection.receive(message)

    def update(self) -> None:
        session, table = self.session, self._table
        if session.mode != self._mode:
            self._mode, self._since = session.mode, self.ctx.clock.now
        shown = self.ctx.clock.now - self._since if session.on_top else 0
        if session.mode is Mode.SCORE_SHEET and not table.room.seat:
            self._count_the_sheet_down(ceil((TAKING_OVER_SECONDS if table.taking_over else SHEET_SECONDS) - shown))
        result_seen = session.mode is Mode.GAME_OVER and shown > RESULT_SECONDS
        seen_out = session.caught_up or not session.on_top  # someone who takes over sees the hand out first
        if table.superseded and (seen_out if table.taking_over else result_seen or not table.view().winner):
            session.after_update(lambda: self._connector.arrive(self._connector, table.next_game()))
        else:
            session.after_update(self._connection.update)

    def _count_the_sheet_down(self, seconds: int) -> None:
        if seconds <= 0:
            self.session.leave_sheet()
        elif seconds != self.session.sheet_seconds:
            self.session.sheet_seconds = seconds
            self.session.refresh()

    def draw(self, ui: Ui) -> None:
        toolbar_shown = not self.session.mode.shows_scores
        self._connection.draw(ui, ui.safe.right - 8, ui.safe.y + (73 if toolbar_shown else 20))

    def close(self) -> None:
        """A place at a finished game, or a spectator's who is not the host, is not one to come back to."""
        table, room = self._table, self._table.room
        finished = table.view().winner and not self.ctx.profile.servers.table_id
        if not table.superseded and (finished or not (room.seat or room.is_host)):
            table.ask("leave")
            forget(self._connector, table)
