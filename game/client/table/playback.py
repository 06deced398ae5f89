"""Playing the engine's events back as motion and sound. A script yields the seconds to wait between its steps."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace

from game.client.platform.audio import Effect
from game.client.scene.shots import Shot
from game.client.shell.context import Context
from game.client.table.moment_player import TONES, MomentPlayer
from game.client.table.session import TableSession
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
    Play,
    Seat,
    SpadesBroken,
    Suit,
    Trick,
    TrickWon,
    View,
)
from game.tables.table import Update
from game.text.announcements import news_banners
from game.text.books import books, owed
from game.text.moments import Moment, MomentKind, is_deciding, moments

Script = Iterator[float]

DEAL_GAP, DEAL_FLIGHT, FAN_OPEN = 0.024, 0.3, 0.36
BID_PAUSE, TURN_PAUSE, FLIGHT = 0.22, 0.24, 0.34
TRICK_ON_SHOW, GATHER, SWEEP = 0.89, 0.14, 0.34
MOMENT, LETTERS_A_SECOND = 1.2, 24
SLAP, IMPACT, BAG_TURN = 0.42, 0.55, 0.3
SETTLE, LEAN_IN, SIT_BACK, DRAW_BACK = 1.1, 0.7, 0.52, 0.8


class Playback:
    """Plays one update at a time on the stage. `destination` is the position that it is playing toward."""

    def __init__(self, ctx: Context, session: TableSession, changed: Callable[[], None]) -> None:
        self._ctx, self._piles, self._session, self._changed = ctx, ctx.stage.piles, session, changed
        self.destination = session.view
        self._haste = 1.0
        self._script: Script | None = None
        self._due = 0.0
        self._thrown_until = 0.0
        self._slapped: Seat | None = None
        self._shots, self._moments = ctx.stage.shots, MomentPlayer(ctx)

    @property
    def _view(self) -> View:
        return self._session.view

    @property
    def busy(self) -> bool:
        return self._script is not None

    def jump(self, view: View) -> None:
        """Drop whatever is playing, and draw a view from nothing."""
        self._script, self._slapped, self.destination = None, None, view
        self._ctx.stage.effects.land()
        self._shots.go(Shot.SEAT, 0)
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
        self._ctx.stage.land()

    def throw(self, seat: Seat, card: Card) -> None:
        """Send a card to the trick. The player's own goes before the table has answered."""
        sprite = self._piles.trick[seat] = self._piles.draw_from(seat, card)
        self._piles.arrange(self._time(FLIGHT), flying=[sprite])
        self._thrown_until = self._ctx.clock.now + self._time(FLIGHT) * 0.8

    def slap(self, seat: Seat) -> None:
        """Bring a card that has just been thrown down hard."""
        self._slapped = seat
        self._piles.trick[seat].slam(self._time(SLAP))
        self._thrown_until = self._ctx.clock.now + self._time(SLAP)

    def move_camera(self, shot: Shot, seconds: float) -> None:
        """With reduced motion, or at the instant speed, the camera stays at the seat."""
        self._shots.go(shot if self._ctx.clock.motion(1) else Shot.SEAT, self._time(seconds))

    def _time(self, seconds: float) -> float:
        return self._ctx.clock.motion(seconds) * self._haste

    def _show(self, view: View) -> None:
        self._session.shown(view)
        self._changed()

    def _play(self, update: Update) -> Script:
        for event in update.events:
            yield from self._event(event, update.view)
            for feature in self._session.features:
                feature.event_shown(event, update.view)
            for moment in moments(event, update.view, self._session.names):
                yield from self._moment(moment)
            if isinstance(event, HandScored):
                yield from self._tell(event)
        if any(isinstance(event, HandScored) for event in update.events):
            self.move_camera(Shot.WIDE, DRAW_BACK)
            yield DRAW_BACK * self._shots.moving
        self._show(update.view)

    def _moment(self, moment: Moment) -> Script:
        for feature in self._session.features:
            feature.moment_shown(moment)
        if moment.kind is MomentKind.WIN:
            return  # it is played after the score sheet, as the end screen opens
        self._ctx.frames.wake(self._ctx.clock.now)
        yield self._moments.play(moment, self._haste)
        if moment.kind is not MomentKind.ACE_RUFFED:
            self._ctx.messages.banner.hide()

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
                self._piles.books.owed = owed(after)
                self._piles.books.draw_marks(self._ctx.layout, self._piles.bottom)
                yield 0.7
            case CardsPassed():
                yield from self._pass(event, after)
            case CardPlayed():
                yield from self._card(event, after)
            case SpadesBroken():
                self._show(replace(self._view, spades_broken=True))
                # If the same card has ruffed an ace, that is the news.
                if not moments(CardPlayed(*self._view.plays[-1]), after, self._session.names):
                    yield from self._announce(event, 0)
            case TrickWon():
                yield from self._trick(event.trick, after)

    def _tell(self, event: Event) -> Script:
        """Show each of an event's banners for its whole time, and leave none up."""
        yield from self._announce(event, 1)
        self._ctx.messages.banner.hide()

    def _deal(self, event: HandDealt, after: View) -> Script:
        piles = self._piles
        piles.stack_deck()
        if event.number == 1:
            self.move_camera(Shot.WIDE, 0)
        self.move_camera(Shot.SEAT, SETTLE)
        self._show(replace(after, turn=None))
        yield from self._tell(event)
        yield 0.3 if self._shots.moving else 0.12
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

    def _card(self, event: CardPlayed, after: View) -> Script:
        if event.seat not in self._piles.trick:
            yield TURN_PAUSE
            self.throw(event.seat, event.card)
            if self._bot_slaps(event, after):
                self.slap(event.seat)
        # The camera waits until the player has nothing left to choose in this trick.
        seat, played = after.seat, len(self._view.tricks)
        chosen = seat is None or seat in self._piles.trick
        if chosen and is_deciding(after, played):
            self.move_camera(Shot.LEAN, LEAN_IN)
        yield max(0.0, self._thrown_until - self._ctx.clock.now) / (self._ctx.clock.pace * self._haste or 1)
        self._ctx.audio.play(Effect.SLAP if self._slapped is event.seat else Effect.SNAP)
        if self._slapped is event.seat:
            self._slapped = None
            self._moments.impact(event.seat, self._time(IMPACT))
            if event.seat is seat:
                self._ctx.vibrate()
        plays = (*self._view.plays, Play(event.seat, event.card))
        self._show(replace(self._view, plays=plays, turn=None, legal_cards=()))

    def _bot_slaps(self, event: CardPlayed, after: View) -> bool:
        """A bot slaps down only a trump that ends a trick, wins it, and sets its rivals."""
        rules, seat = after.rules, event.seat
        if after.plays or after.tricks[-1].winner is not seat or rules.suit(event.card) is not Suit.SPADES:
            return False
        found = moments(TrickWon(after.tricks[-1]), after, self._session.names)
        sets_them = any(each.kind is MomentKind.SET and seat not in each.seats for each in found)
        return sets_them and self._session.table.players()[seat].is_bot

    def _trick(self, trick: Trick, after: View) -> Script:
        piles, ctx = self._piles, self._ctx
        yield 0.15
        if after.rules.team(trick.winner) is after.rules.team(piles.bottom):
            ctx.audio.play(Effect.TRICK)
        if trick.winner is after.seat:
            ctx.vibrate()
        yield TRICK_ON_SHOW - 0.15
        self._show(replace(self._view, plays=(), tricks=after.tricks))
        self.move_camera(Shot.SEAT, SIT_BACK)
        piles.gather(trick.winner, self._time(GATHER))
        ctx.audio.play(Effect.SWEEP)
        yield GATHER
        piles.books.owed = owed(after)
        swept = piles.sweep(trick.winner, self._time(SWEEP))
        yield SWEEP * 0.85
        piles.hide(swept)
        piles.close_book(trick.winner, self._time(BAG_TURN), bag=books(after)[trick.winner][-1].bag)
        self._changed()
        if self._shots.moving:
            yield SIT_BACK - GATHER - SWEEP * 0.85

    def _announce(self, event: Event, share: float) -> Script:
        """Show each of an event's banners, and wait for a share of its time."""
        for banner in news_banners(event, self._view, self._session.names):
            self._ctx.audio.play(Effect(banner.sound))
            seconds = max(MOMENT, len(banner.text) / LETTERS_A_SECOND)
            self._ctx.messages.announce(banner.text, banner.icon, TONES[banner.tone], seconds * self._ctx.clock.pace)
            yield seconds * share
