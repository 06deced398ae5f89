"""The state machine that says which input is live."""

from __future__ import annotations

from typing import TYPE_CHECKING

from direct.fsm.FSM import FSM

from game.client.audio import Effect
from game.client.play.bid_panel import BidPanel
from game.client.play.blind_panel import BlindPanel
from game.client.play.game_end import GameEnd
from game.client.play.hand_sheet import HandSheet
from game.client.play.panel import Panel
from game.client.play.pass_panel import PassPanel

if TYPE_CHECKING:
    from game.client.screens.table import TableScreen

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
