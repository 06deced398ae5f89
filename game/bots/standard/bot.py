"""The `standard` level: a sound club player."""

from __future__ import annotations

from collections.abc import Callable

from game.bots.bot import never, seat_on_turn
from game.bots.standard.bidding import choose_bid, wants_blind_nil
from game.bots.standard.passing import choose_pass
from game.bots.standard.play import choose_card
from game.engine import BLIND_NIL, Action, PassCards, Phase, PlaceBid, PlayCard, Reveal, View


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
            return PlaceBid(seat, BLIND_NIL) if wants_blind_nil(view) else Reveal(seat)
        return PlaceBid(seat, choose_bid(view))
