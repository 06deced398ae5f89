"""Playing the engine's events back as motion and sound. A script yields the seconds to wait between its steps."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace

from game.client.platform.audio import Effect
from game.client.shell.context import Context
from game.client.table.session import TableSession
from game.client.widgets import palette as p
from game.engine import (
    SEATS,
    BiddingClosed,
    BidPlaced,
    BlindCalled,
    Card,
    CardPlayed,
    CardsPassed,
    Event,
    HandDealt,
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
from game.tables.table import Update
from game.text.announcements import banners
from game.text.moments import moments
from game.text.standing import Tone

Script = Iterator[float]

DEAL_GAP, DEAL_FLIGHT, FAN_OPEN = 0.024, 0.3, 0.36
BID_PAUSE, TURN_PAUSE, FLIGHT = 0.22, 0.24, 0.34
TRICK_ON_SHOW, GATHER, SWEEP = 0.95, 0.16, 0.3
MOMENT, LETTERS_A_SECOND = 1.2, 24
_TONES = {Tone.PLAIN: p.GOLD, Tone.GOOD: p.GOOD, Tone.BAD: p.BAD, Tone.WARNING: p.WARNING}


class Playback:
    """Plays one update at a time on the stage. `destination` is the position that it is playing toward."""

    def __init__(self, ctx: Context, session: TableSession, changed: Callable[[], None]) -> None:
        self._ctx, self._piles, self._session, self._changed = ctx, ctx.stage.piles, session, changed
        self.destination = session.view
        self._haste = 1.0
        self._script: Script | None = None
        self._due = 0.0
        self._thrown_until = 0.0

    @property
    def _view(self) -> View:
        return self._session.view

    @property
    def busy(self) -> bool:
        return self._script is not None

    def jump(self, view: View) -> None:
        """Drop whatever is playing, and draw a view from nothing."""
        self._script, self.destination = None, view
        self._piles.show(view)
        self._show(view)

    def start(self, update: Update, haste: float) -> None:
        self._haste = haste
        self._script, self._due, self.destination = self._play(update), self._ctx.clock.now, update.view
        self.run()

    def run(self) -> None:
        now = self._ctx.clock.now
        # After a pause or a stall, carry on from here: a finished trick is still owed its time on show.
        self._due = max(self._due, now - 0.1)
        while self._script is not None and self._due <= now:
            wait = next(self._script, None)
            if wait is None:
                self._script = None
            else:
                self._due += wait * self._ctx.clock.pace * self._haste

    def hurry(self) -> None:
        """Cut the present wait short; in a deal, all of them."""
        self._due = self._ctx.clock.now
        while self._script is not None and self._piles.dealing:
            next(self._script)
        self._ctx.stage.deck.land()

    def throw(self, seat: Seat, card: Card) -> None:
        """Send a card to the trick. The player's own goes before the table has answered."""
        sprite = self._piles.trick[seat] = self._piles.draw_from(seat, card)
        self._piles.arrange(self._time(FLIGHT), flying=[sprite])
        self._thrown_until = self._ctx.clock.now + self._time(FLIGHT) * 0.8

    def _time(self, seconds: float) -> float:
        return self._ctx.clock.motion(seconds) * self._haste

    def _show(self, view: View) -> None:
        self._session.shown(view)
        self._changed()

    def _play(self, update: Update) -> Script:
        for event in update.events:
            yield from self._event(event, update.view)
            for feature in self._session.features:
                for moment in moments(event, update.view, self._session.names):
                    feature.moment_shown(moment)
                feature.event_shown(event, update.view)
        self._show(update.view)

    def _event(self, event: Event, after: View) -> Script:
        match event:
            case HandDealt():
                yield from self._deal(event, after)
            case HandShown():
                self._piles.turn_up(event.cards)
                self._ctx.audio.play(Effect.FLIP)
                self._piles.arrange(self._time(FAN_OPEN))
                yield FAN_OPEN
            case BidPlaced():
                yield 0 if event.seat is after.seat else BID_PAUSE
                self._ctx.audio.play(Effect.BID)
                self._show(replace(self._view, bids=after.bids, bids_placed=after.bids_placed, turn=None))
            case BlindCalled():
                self._show(replace(self._view, blind_calls=after.blind_calls))
                yield from self._tell(event)
            case BiddingClosed():
                yield 0.7
            case CardsPassed():
                yield from self._pass(event, after)
            case CardPlayed():
                yield from self._card(event)
            case SpadesBroken():
                self._show(replace(self._view, spades_broken=True))
                yield from self._announce(event, 0)
            case TrickWon():
                yield from self._trick(event.trick, after)
            case NilBroken():
                yield from self._announce(event, 0.8)
            case HandScored():
                yield from self._tell(event)

    def _tell(self, event: Event) -> Script:
        """Show each of an event's banners for its whole time, and leave none up."""
        yield from self._announce(event, 1)
        self._ctx.messages.banner.hide()

    def _deal(self, event: HandDealt, after: View) -> Script:
        piles = self._piles
        piles.stack_deck()
        self._show(replace(after, turn=None))
        yield from self._tell(event)
        yield 0.12
        for n in range(len(piles.stock)):
            piles.deal_one(after.dealer.left.clockwise()[n % len(SEATS)], self._time(DEAL_FLIGHT))
            if n % 3 == 0:
                self._ctx.audio.play(Effect.DEAL)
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
        self._ctx.audio.play(Effect.DEAL)
        piles.arrange(self._time(0.5), flying=moved)
        yield 0.55
        piles.arrange(0)

    def _card(self, event: CardPlayed) -> Script:
        if event.seat not in self._piles.trick:
            yield TURN_PAUSE
            self.throw(event.seat, event.card)
        yield max(0.0, self._thrown_until - self._ctx.clock.now) / (self._ctx.clock.pace * self._haste or 1)
        self._ctx.audio.play(Effect.SNAP)
        plays = (*self._view.plays, Play(event.seat, event.card))
        self._show(replace(self._view, plays=plays, turn=None, legal_cards=()))

    def _trick(self, trick: Trick, after: View) -> Script:
        piles, ctx = self._piles, self._ctx
        yield 0.15
        if after.rules.team(trick.winner) is after.rules.team(piles.bottom):
            ctx.audio.play(Effect.TRICK)
        if trick.winner is after.seat:
            ctx.vibrate()
        yield TRICK_ON_SHOW - 0.15
        self._show(replace(self._view, plays=(), tricks=after.tricks))
        piles.gather(trick.winner, self._time(GATHER))
        ctx.audio.play(Effect.SWEEP)
        yield GATHER
        swept = piles.sweep(trick.winner, self._time(SWEEP))
        yield SWEEP * 0.8
        piles.hide(swept)

    def _announce(self, event: Event, share: float) -> Script:
        """Show each of an event's banners, and wait for a share of its time."""
        for banner in banners(event, self._view, self._session.names):
            self._ctx.audio.play(Effect(banner.sound))
            seconds = max(MOMENT, len(banner.text) / LETTERS_A_SECOND)
            self._ctx.messages.announce(banner.text, banner.icon, _TONES[banner.tone], seconds * self._ctx.clock.pace)
            yield seconds * share
