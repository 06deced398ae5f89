"""Playing the engine's events back as motion and sound. A script yields the seconds to wait between its steps."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from typing import TYPE_CHECKING

from game.client.platform.audio import Effect
from game.client.widgets import palette as p
from game.engine import (
    SEATS,
    TEAMS,
    BiddingClosed,
    BidPlaced,
    Card,
    CardPlayed,
    CardsPassed,
    Event,
    HandDealt,
    HandResult,
    HandScored,
    HandShown,
    NilBroken,
    Play,
    Seat,
    SpadesBroken,
    Trick,
    TrickWon,
    View,
)
from game.engine.bidding import is_nil
from game.engine.scoring import nil_stake
from game.tables.table import Update

if TYPE_CHECKING:
    from game.client.app import App

Script = Iterator[float]

DEAL_GAP, DEAL_FLIGHT, FAN_OPEN = 0.024, 0.3, 0.36
BID_PAUSE, TURN_PAUSE, FLIGHT = 0.22, 0.24, 0.34
TRICK_ON_SHOW, GATHER, SWEEP = 0.95, 0.16, 0.3
MOMENT = 1.2


class Playback:
    """`view` is the position as far as it has been shown, and `destination` the one being played toward."""

    def __init__(
        self, app: App, view: View, names: Callable[[], Mapping[Seat, str]], changed: Callable[[], None]
    ) -> None:
        self._app, self._piles, self._names, self._changed = app, app.piles, names, changed
        self.view = self.destination = view
        self.haste = 1.0
        self._script: Script | None = None
        self._due = 0.0
        self._thrown_until = 0.0

    @property
    def busy(self) -> bool:
        return self._script is not None

    def jump(self, view: View) -> None:
        """Drop whatever is playing, and draw a view from nothing."""
        self._script, self.view, self.destination = None, view, view
        self._piles.show(view)
        self._show(view)

    def start(self, update: Update) -> None:
        self._script, self._due, self.destination = self._play(update), self._app.now, update.view
        self.run()

    def run(self) -> None:
        now = self._app.now
        # After a pause or a stall, carry on from here: a finished trick is still owed its time on show.
        self._due = max(self._due, now - 0.1)
        while self._script is not None and self._due <= now:
            wait = next(self._script, None)
            if wait is None:
                self._script = None
            else:
                self._due += wait * self._app.pace * self.haste

    def hurry(self) -> None:
        """Cut the present wait short; in a deal, all of them."""
        self._due = self._app.now
        while self._script is not None and self._piles.dealing:
            next(self._script)
        self._app.stage.deck.land()

    def throw(self, seat: Seat, card: Card) -> None:
        """Send a card to the trick. The player's own goes before the table has answered."""
        sprite = self._piles.trick[seat] = self._piles.draw_from(seat, card)
        self._piles.arrange(self._time(FLIGHT), flying=[sprite])
        self._thrown_until = self._app.now + self._time(FLIGHT) * 0.8

    def _time(self, seconds: float) -> float:
        return self._app.motion(seconds) * self.haste

    def _show(self, view: View) -> None:
        self.view = view
        self._changed()

    def _play(self, update: Update) -> Script:
        for event in update.events:
            yield from self._event(event, update.view)
        self._show(update.view)

    def _event(self, event: Event, after: View) -> Script:
        match event:
            case HandDealt():
                yield from self._deal(after)
            case HandShown():
                self._piles.turn_up(event.cards)
                self._app.audio.play(Effect.FLIP)
                self._piles.arrange(self._time(FAN_OPEN))
                yield FAN_OPEN
            case BidPlaced():
                yield 0 if event.seat is after.seat else BID_PAUSE
                self._app.audio.play(Effect.BID)
                self._show(replace(self.view, bids=after.bids, bids_placed=after.bids_placed, turn=None))
            case BiddingClosed():
                yield 0.7
            case CardsPassed():
                yield from self._pass(event, after)
            case CardPlayed():
                yield from self._card(event)
            case SpadesBroken():
                self._show(replace(self.view, spades_broken=True))
                self._announce("Spades are broken", "spade-broken", p.GOLD, Effect.SPADES_BROKEN)
            case TrickWon():
                yield from self._trick(event.trick, after)
            case NilBroken():
                colour = p.GOOD if self._is_opponent(event.seat) else p.BAD
                self._announce(self._nil_news(event.seat, made=False), "close", colour, Effect.NIL_LOST)
                yield MOMENT * 0.8
            case HandScored():
                yield from self._scored(event.result)

    def _deal(self, after: View) -> Script:
        piles = self._piles
        piles.stack_deck()
        self._show(replace(after, turn=None))
        yield 0.12
        for n in range(len(piles.stock)):
            piles.deal_one(after.dealer.left.clockwise()[n % len(SEATS)], self._time(DEAL_FLIGHT))
            if n % 3 == 0:
                self._app.audio.play(Effect.DEAL)
            yield DEAL_GAP
        yield DEAL_FLIGHT * 0.7
        piles.dealing = False
        if after.hand is None:
            piles.arrange(self._time(FAN_OPEN))
        yield 0

    def _pass(self, event: CardsPassed, after: View) -> Script:
        piles, seat = self._piles, event.seat
        yield 0 if seat is after.seat else 0.5
        given = [piles.draw_from(seat, card) for card in event.cards or (None,) * event.count]
        moved = given + piles.offered
        if piles.offered:
            piles.hands[seat] += piles.offered
            piles.hands[seat.partner] += given
            piles.offered = []
            for sprite in moved:
                if sprite not in piles.own:
                    piles.name(sprite, None)
            piles.sort_own()
        else:
            piles.offered = given
        self._app.audio.play(Effect.DEAL)
        piles.arrange(self._time(0.5), flying=moved)
        yield 0.55
        piles.arrange(0)

    def _card(self, event: CardPlayed) -> Script:
        if event.seat not in self._piles.trick:
            yield TURN_PAUSE
            self.throw(event.seat, event.card)
        yield max(0.0, self._thrown_until - self._app.now) / (self._app.pace * self.haste or 1)
        self._app.audio.play(Effect.SNAP)
        plays = (*self.view.plays, Play(event.seat, event.card))
        self._show(replace(self.view, plays=plays, turn=None, legal_cards=()))

    def _trick(self, trick: Trick, after: View) -> Script:
        piles, app = self._piles, self._app
        yield 0.15
        if after.rules.team(trick.winner) is after.rules.team(piles.bottom):
            app.audio.play(Effect.TRICK)
        if trick.winner is after.seat:
            app.pulse()
        yield TRICK_ON_SHOW - 0.15
        self._show(replace(self.view, plays=(), tricks=after.tricks))
        piles.gather(trick.winner, self._time(GATHER))
        app.audio.play(Effect.SWEEP)
        yield GATHER
        swept = piles.sweep(trick.winner, self._time(SWEEP))
        yield SWEEP * 0.8
        piles.hide(swept)

    def _scored(self, result: HandResult) -> Script:
        for seat, bid in result.bids.items():
            if is_nil(bid) and not result.tricks_won[seat]:
                colour = p.WARNING if self._is_opponent(seat) else p.GOOD
                self._announce(self._nil_news(seat, made=True), "star", colour, Effect.NIL_MADE)
                yield MOMENT
        for team in TEAMS:
            if points := result.teams[team].penalty_points:
                whom = "us" if team is self.view.rules.team(self._piles.bottom) else "them"
                whom = f" for {whom}" if self.view.seat else ""
                self._announce(f"Bag penalty{whom}: −{-points}", "bag", p.WARNING, Effect.BAG_PENALTY)
                yield MOMENT
        self._app.moment.hide()

    def _is_opponent(self, seat: Seat) -> bool:
        return self.view.seat is not None and seat not in (self.view.seat, self.view.seat.partner)

    def _nil_news(self, seat: Seat, *, made: bool) -> str:
        whose = "Your" if seat is self.view.seat else f"{self._names()[seat]}’s"
        stake = nil_stake(self.view.rules, self.view.bids[seat])
        return f"{whose} nil is made: +{stake}" if made else f"{whose} nil is broken: −{stake}"

    def _announce(self, text: str, icon: str, colour: p.Colour, effect: Effect) -> None:
        self._app.audio.play(effect)
        self._app.announce(text, icon, colour, MOMENT * self._app.pace)
