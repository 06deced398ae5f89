"""The `standard` level: a sound club player."""

from __future__ import annotations

from collections.abc import Callable

from game.bots.bot import never, seat_on_turn
from game.bots.standard.bidding import choose_bid
from game.bots.standard.blind import blind_choice
from game.bots.standard.passing import choose_pass
from game.bots.standard.play import choose_card
from game.engine import Action, PassCards, Phase, PlaceBid, PlayCard, View


class StandardBot:
    """A bot that bids, passes and plays by rules of thumb, with no search and no randomness."""

    def act(self, view: View, cancelled: Callable[[], bool] = never) -> Action:
        """The action for the seat on turn."""
        seat = seat_on_turn(view)
        if view.phase is Phase.PLAYING:
            return PlayCard(seat, choose_card(view))
        if view.phase is Phase.EXCHANGE:
            return PassCards(seat, choose_pass(view))
        if view.hand is None:
            return blind_choice(view)
        return PlaceBid(seat, choose_bid(view))
