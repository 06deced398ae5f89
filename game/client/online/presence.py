"""Who has dropped, come back or left, and the host's choice between waiting and a stand-in."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from game.client.layout.table import Side, side_of
from game.client.online.seat_menu import short
from game.client.shell.context import Context
from game.client.shell.dialog import Answer, Dialog
from game.client.table.feature import TableFeature
from game.client.table.session import TableSession
from game.client.widgets import controls
from game.client.widgets import palette as p
from game.client.widgets.ui import Ui
from game.engine import Seat
from game.tables.remote.room import Room
from game.tables.remote.table import RemoteTable
from game.tables.table import Link, Message, PlayersChanged

# Most drops mend themselves sooner than this, and the host need never be asked.
GRACE_SECONDS = 6


def changes(before: Room, after: Room) -> Iterator[str]:
    """A sentence for each person who has dropped, come, gone or missed a turn between two states of a room."""
    for seat, who in after.seats.items():
        was, name, own = before.seats[seat], short(who.name), seat is after.seat
        if who.is_bot and not was.is_bot:
            yield f"{short(was.name)} has left, and a bot takes the seat"
        elif was.is_bot and not who.is_bot:
            yield f"{name} takes over from {was.name}"
        elif who.has_stand_in and not was.has_stand_in:
            if not own:
                yield f"A bot stands in for {name}"
        elif was.has_stand_in and not who.has_stand_in:
            yield "Welcome back" if own else f"Waiting for {name}" if who.away else f"{name} is back"
        elif who.missed_turns > was.missed_turns and not who.has_stand_in:
            yield f"Time ran out, so a bot moved for {'you' if own else name}"
        elif (claimant := after.claims.get(seat)) and claimant != before.claims.get(seat):
            taker = "You take" if seat is after.claimed_seat else f"{short(claimant.name)} takes"
            yield f"{taker} over from {who.name} at the next deal"
    if after.is_host and not before.is_host:
        yield "You are now the host"


class Presence(TableFeature):
    """Tells who has dropped, come back or left, and asks the host whether a bot should stand in."""

    def __init__(self, ctx: Context, session: TableSession, table: RemoteTable) -> None:
        super().__init__(ctx, session)
        self._table, self._room = table, table.room
        self._held_up_since: float | None = None
        self._asked: set[Seat] = set()
        self._question: Dialog | None = None

    def receive(self, message: Message) -> None:
        if isinstance(message, PlayersChanged):
            before, self._room = self._room, self._table.room
            if words := ". ".join(changes(before, self._room)):
                self.ctx.messages.say(words)
            self._asked = {seat for seat in self._asked if self._room.seats[seat].away}

    def update(self) -> None:
        room, turn = self._room, self.session.view.turn
        who = room.seats[turn] if turn else None
        if not (turn and who and who.away and not who.has_stand_in and self._table.link is Link.CONNECTED):
            if self._question:
                self._question.close()
            self._held_up_since = self._question = None
        elif self._held_up_since is None:
            self._held_up_since = self.ctx.clock.now
        elif room.is_host and room.seat and room.private and self.ctx.clock.now > self._held_up_since + GRACE_SECONDS:
            self._ask(turn, short(who.name))

    def _ask(self, seat: Seat, name: str) -> None:
        if seat in self._asked or not self.session.on_top:
            return
        self._asked.add(seat)
        choose = partial(self._table.ask, "stand-in")
        answers = (
            Answer("wait", "Wait", partial(choose, standIn=False)),
            Answer("let-a-bot-play", "Let a bot play", partial(choose, standIn=True), "primary"),
        )
        words = f"{name} is next to play. A bot can play until they are back. You can change this under “Table”."
        self._question = Dialog(self.ctx, "A player has disconnected", words, answers)
        self.ctx.stack.push(self._question)

    def draw(self, ui: Ui) -> None:
        if self.session.mode.shows_scores:
            return
        layout = self.ctx.layout
        for seat, who in self._room.seats.items():
            side = side_of(seat, self.session.bottom)
            if (who.away or who.has_stand_in) and not layout.holds_hand(side):
                plate, gap = layout.places[side].plate, 13 * layout.zoom
                words, icon = ("Bot plays", "bot") if who.has_stand_in else ("Offline", "wifi-off")
                y = plate.y - gap if side is Side.BOTTOM else plate.bottom + gap
                with ui.spoken_as("" if who.has_stand_in else f"{who.name} is offline"):
                    controls.chip(ui, plate.cx, y, words, p.WARNING, icon=icon, size=12 * layout.zoom)
