"""The interface through which a screen opens one in another area, without importing it."""

from __future__ import annotations

from collections.abc import Mapping
from datetime import date
from typing import TYPE_CHECKING, Protocol

from game.engine import Record, Rules, Seat
from game.profile.summary import Summary
from game.tables.table import Player

if TYPE_CHECKING:
    from game.coach.themes import Theme


class Navigator(Protocol):
    """Opens the screens that more than one area leads to. `game.client.navigation` implements it."""

    def go_home(self) -> None:
        """Close every screen, and show the title."""

    def play(self) -> None:
        """Close every screen, and resume the saved game or else start one as last chosen."""

    def start_guided_hand(self) -> None:
        """Close every screen, and begin the first lesson."""

    def open_practice(self, theme: Theme | None = None) -> None:
        """Open the list of puzzles, and go on to the next of a `theme` if one is named."""

    def open_new_game(self) -> None: ...

    def open_people(self) -> None:
        """Open the choice of the player's portrait, partner and opponents."""

    def open_daily(self, day: date | None = None) -> None:
        """Open today's deal, or the result of an earlier `day` that has just been finished."""

    def open_online(self, url: str | None = None, code: str = "") -> None:
        """Open the friends screen, and go on to a server or a table if one is named."""

    def open_statistics(self) -> None: ...

    def open_finished_game(self, game: Summary) -> None: ...

    def open_review(self, record: Record, hand: int | None, players: Mapping[Seat, Player]) -> None:
        """Open the review of one hand, or of the whole game. Raises `SpadesError` if no such hand is finished."""

    def open_rules(self, rules: Rules) -> None: ...

    def open_how_to_play(self, *, guided: bool = True) -> None:
        """Open the pages. `guided` offers the guided hand, which takes the player away from any table."""

    def open_settings(self) -> None: ...
