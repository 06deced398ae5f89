"""A few fixed phrases, which stand in for chat."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from game.client.layout.table import side_of
from game.client.online.seat_menu import ToolMenu
from game.client.platform.audio import Effect
from game.client.table import hud
from game.client.table.feature import Companion, Tool
from game.client.widgets.ui import Ui
from game.engine import Seat
from game.tables.remote.table import RemoteTable
from game.tables.table import Message, Phrase
from game.wire.phrases import PHRASES

if TYPE_CHECKING:
    from game.client.table.screen import TableScreen

PHRASE_SECONDS = 3.5


class Chat(Companion):
    def __init__(self, screen: TableScreen, table: RemoteTable) -> None:
        super().__init__(screen)
        self._table = table
        self._said: dict[Seat, tuple[str, float]] = {}
        self._muted = False

    def tools(self) -> list[Tool]:
        return [Tool("Say", "chat", self._open, "c")] if self._table.room.seat else []

    def end_buttons(self) -> list[Tool]:
        return self.tools()

    def menu_items(self) -> list[Tool]:
        return [Tool("Show phrases" if self._muted else "Hide phrases", "chat", self._mute)]

    def _mute(self) -> None:
        self._muted = not self._muted

    def _open(self) -> None:
        tools = [Tool(words, "", partial(self._table.ask, "say", phrase=key)) for key, words in PHRASES.items()]
        self.app.stack.push(ToolMenu(self.app, "Say to the table", tools, lambda: True))

    def receive(self, message: Message) -> None:
        if not isinstance(message, Phrase) or (self._muted and message.seat is not self._table.room.seat):
            return
        self.app.audio.play(Effect.BID)
        if self._seats_in_view:
            self._said[message.seat] = message.text, self.app.now + PHRASE_SECONDS
            self.screen.speaking.add(message.seat)
            self.screen.refresh()
        else:
            self.app.say(f"{self.screen.names[message.seat]}: {message.text}", self.app.layout.centre._replace(y=26))

    @property
    def _seats_in_view(self) -> bool:
        return self.screen.mode not in ("ScoreSheet", "GameOver")

    def update(self) -> None:
        for seat in [seat for seat, (_, until) in self._said.items() if until < self.app.now]:
            del self._said[seat]
            self.screen.speaking.discard(seat)
            self.screen.refresh()

    def draw(self, ui: Ui) -> None:
        for seat, (words, _) in self._said.items() if self._seats_in_view else ():
            hud.bubble(ui, self.app.layout, side_of(seat, self.screen.bottom), words)
