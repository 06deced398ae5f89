"""Has the player's moves judged while the game goes on, so that its review is ready when it ends."""

from __future__ import annotations

from dataclasses import replace

from game.client.shell.context import Context
from game.client.table.feature import TableFeature
from game.client.table.session import TableSession
from game.engine import Action, PassCards, Phase, PlaceBid, PlayCard, Record, Seat, View
from game.engine.events import BidPlaced, CardPlayed, CardsPassed, Event
from game.profile.setup import Setup
from game.profile.summary import FIRST_HAND
from game.tables.table import Message, Update


def as_played_by(record: Record, seat: Seat, first_hand: int = 1) -> Record:
    """A table's record as the player's own: with their seat, and the hand at which they took it."""
    if first_hand > 1:
        record = replace(record, extra={**record.extra, FIRST_HAND: first_hand})
    return replace(Setup.of(record), seat=seat).onto(record)


class BackgroundReview(TableFeature):
    """Tells `Context.reviews` of each move and finished hand, and holds its work while cards move or all is still."""

    def __init__(self, ctx: Context, session: TableSession, first_hand: int = 1) -> None:
        super().__init__(ctx, session)
        self._view, self._first_hand = session.table.view(), first_hand
        self._seat = self._view.seat if ctx.reviews.follows_play else None
        self._caught_up: tuple[int, int] | None = None
        if self._seat:
            names = {seat: player.name for seat, player in session.table.players().items()}
            ctx.reviews.follow(self._seat, names | {self._seat: "You"})

    def receive(self, message: Message) -> None:
        if not (self._seat and isinstance(message, Update)):
            return
        before, view, reviews = self._view, message.view, self.ctx.reviews
        self._view = view
        if not message.events and self.session.offline:
            reviews.forget_positions()  # an undo; the record has the moves that stand
            self._caught_up = None
        elif before.my_turn and view.hand_number >= self._first_hand:
            for event in message.events:
                if action := _own_action(event, before):
                    reviews.decided(before, action)
        if view.phase is Phase.PLAYING and not view.plays and message.events:
            reviews.reached(view)

    def update(self) -> None:
        if not self._seat:
            return
        ctx, record = self.ctx, self.session.table.record()
        # A server's record arrives a moment after its hand is scored.
        if record and (hands := self._scored(record)) != self._caught_up:
            self._caught_up = hands
            ctx.reviews.catch_up(as_played_by(record, self._seat, self._first_hand))
        settled = self.session.mode.asks_for_move and not ctx.frames.ambience(ctx.clock.now)
        ctx.reviews.hold(settled or ctx.frames.hidden or any(sprite.moving for sprite in ctx.stage.deck.sprites))

    def _scored(self, record: Record) -> tuple[int, int]:
        return len(self._view.history), 0 if self.session.offline else len(record.hands)

    def close(self) -> None:
        if self._seat:
            self.ctx.reviews.leave()


def _own_action(event: Event, view: View) -> Action | None:
    """The seat's card, pass or bid that an event tells of. A choice made blind waits for the hand's record."""
    match event:
        case CardPlayed(seat, card) if seat is view.seat and card in view.legal_cards:
            return PlayCard(seat, card)
        case CardsPassed(seat, _, cards) if seat is view.seat and cards and view.phase is Phase.EXCHANGE:
            return PassCards(seat, cards)
        case BidPlaced(seat, bid) if seat is view.seat and view.hand and bid is not None and bid in view.legal_bids:
            return PlaceBid(seat, bid)
    return None
