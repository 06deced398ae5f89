"""The state machine that says which input is live."""

from __future__ import annotations

from typing import TYPE_CHECKING

from direct.fsm.FSM import FSM

from game.client.platform.audio import Effect
from game.client.table.panels.bid import BidPanel
from game.client.table.panels.blind import BlindPanel
from game.client.table.panels.game_end import GameEnd
from game.client.table.panels.panel import Panel
from game.client.table.panels.passing import PassPanel
from game.client.table.sheet import HandSheet

if TYPE_CHECKING:
    from game.client.table.screen import TableScreen

_DECISIONS = ["BlindChoice", "Bidding", "Passing", "Playing", "ScoreSheet", "GameOver"]


class Modes(FSM):
    """Events play back in Waiting, where nothing can be submitted. Every other state is entered from it."""

    def __init__(self, screen: TableScreen) -> None:
        super().__init__("table")
        self.defaultTransitions = {"Off": ["Waiting"], "Waiting": _DECISIONS} | {
            name: ["Waiting"] for name in _DECISIONS
        }
        self._screen = screen
        self.panel: Panel | None = None

    def enterWaiting(self) -> None:
        self.panel = None

    def enterBlindChoice(self) -> None:
        self.panel = BlindPanel(self._screen)

    def enterBidding(self) -> None:
        self.panel = BidPanel(self._screen)

    def enterPassing(self) -> None:
        self._screen.app.piles.raised.clear()
        self.panel = PassPanel(self._screen)

    def exitPassing(self) -> None:
        self._screen.hand.cursor = None

    def enterPlaying(self) -> None:
        self._screen.app.audio.play(Effect.TURN)

    def enterScoreSheet(self) -> None:
        self.panel = HandSheet(self._screen)

    def enterGameOver(self) -> None:
        self.panel = GameEnd(self._screen)
        self._screen.app.audio.play(Effect.LOSE if self._screen.lost else Effect.WIN)
        self._screen.clear_away(self._screen.app.motion(1.0))
