"""The `random` level: the baseline that the arena measures from."""

from __future__ import annotations

from collections.abc import Callable
from random import Random

from game.bots.bot import never, seat_on_turn
from game.bots.standard.bidding import nearest_bid
from game.engine import Action, PassCards, Phase, PlaceBid, PlayCard, Reveal, Suit, View


class RandomBot:
    """A bot that bids as near as it may to its count of trumps, and plays any legal card."""

    def __init__(self, seed: int | None = None) -> None:
        self._seed = Random().getrandbits(64) if seed is None else seed

    def act(self, view: View, cancelled: Callable[[], bool] = never) -> Action:
        """The action for the seat on turn."""
        seat = seat_on_turn(view)
        if view.hand is None:
            return Reveal(seat)
        if view.phase is Phase.BIDDING:
            return PlaceBid(
                seat, nearest_bid(view.legal_bids, sum(view.rules.suit(card) is Suit.SPADES for card in view.hand))
            )
        random = Random(f"{self._seed} {view.hand_number} {view.hand}")
        if view.phase is Phase.EXCHANGE:
            return PassCards(seat, tuple(random.sample(view.hand, view.pass_count)))
        return PlayCard(seat, random.choice(view.legal_cards))
