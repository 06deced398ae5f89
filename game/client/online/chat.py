"""A few fixed phrases, which stand in for chat."""

from __future__ import annotations

from collections.abc import Collection
from functools import partial

from game.client.input.command import Command
from game.client.layout.table import side_of
from game.client.online.command_menu import CommandMenu
from game.client.online.connector import ServerConnector
from game.client.online.seat_menu import short
from game.client.platform.audio import Effect
from game.client.shell.context import Context
from game.client.table import hud
from game.client.table.feature import TableFeature
from game.client.table.session import TableSession
from game.client.widgets.ui import Ui
from game.engine import Seat
from game.tables.remote.table import RemoteTable
from game.tables.table import Message, Phrase, SpectatorPhrase
from game.wire.phrases import PHRASES

PHRASE_SECONDS = 3.5
_ADDED_PHRASES = {"your_turn", "my_fault", "nice_nil", "good_set", "last_game"}  # the first release's server has none


class Chat(TableFeature):
    """Lets the player send fixed phrases, and shows those of others as speech bubbles."""

    def __init__(self, ctx: Context, session: TableSession, connector: ServerConnector, table: RemoteTable) -> None:
        super().__init__(ctx, session)
        self._connector, self._table = connector, table
        self._said: dict[Seat, tuple[str, float]] = {}
        self._muted = False

    def toolbar(self) -> list[Command]:
        room = self._table.room
        may = room.seat or not (room.first_release or self._connector.big_screen)
        return [Command("say", "Say", "chat", self._open, "c", order=2)] if may else []

    def end_buttons(self) -> list[Command]:
        return [command._replace(order=3) for command in self.toolbar()]

    def menu_items(self) -> list[Command]:
        return [Command("toggle-phrases", "Show phrases" if self._muted else "Hide phrases", "chat", self._mute)]

    def _mute(self) -> None:
        self._muted = not self._muted

    def _open(self) -> None:
        commands = [
            Command(f"phrase.{key}", words, "", partial(self._table.ask, "say", phrase=key))
            for key, words in PHRASES.items()
            if not (self._table.room.first_release and key in _ADDED_PHRASES)
        ]
        self.ctx.stack.push(CommandMenu(self.ctx, "Say to the table", commands, lambda: True))

    def receive(self, message: Message) -> None:
        if isinstance(message, SpectatorPhrase):
            if (own := message.player_id == self._table.player_id) or not self._muted:
                self.ctx.audio.play(Effect.BID)
                self._caption("You" if own else f"{short(message.name)}, watching", message.text)
        elif isinstance(message, Phrase) and (message.seat is self._table.room.seat or not self._muted):
            self.ctx.audio.play(Effect.BID)
            if self._seats_in_view:
                self._said[message.seat] = message.text, self.ctx.clock.now + PHRASE_SECONDS
                self.ctx.speech.say(f"{self.session.whole_names[message.seat]}: {message.text}")
                self.session.refresh()
            else:
                self._caption(self.session.names[message.seat], message.text)

    def _caption(self, who: str, words: str) -> None:
        """Show a phrase whose speaker has no place on the screen, clear of any panel."""
        self.ctx.messages.say(
            f"{who}: {words}", self.ctx.layout.centre._replace(y=26) if self.session.mode.has_panel else None
        )

    @property
    def _seats_in_view(self) -> bool:
        return not self.session.mode.shows_scores

    def speaking(self) -> Collection[Seat]:
        return self._said

    def update(self) -> None:
        for seat in [seat for seat, (_, until) in self._said.items() if until < self.ctx.clock.now]:
            del self._said[seat]
            self.session.refresh()

    def draw(self, ui: Ui) -> None:
        for seat, (words, _) in self._said.items() if self._seats_in_view else ():
            with ui.spoken_as(""):  # it was spoken as it came
                hud.bubble(ui, self.ctx.layout, side_of(seat, self.session.bottom), words)
