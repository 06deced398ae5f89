"""Gives each moment its sound, its caption and its motion."""

from __future__ import annotations

from game.client.layout.metrics import Point
from game.client.layout.table import side_of
from game.client.platform.audio import Effect
from game.client.scene.books import is_bag
from game.client.scene.emblems import ARRIVAL, Emblems
from game.client.scene.flourish import parade_books, spread_deck
from game.client.shell.context import Context
from game.client.widgets import palette as p
from game.engine import Seat
from game.text.moments import Moment, MomentKind
from game.text.standing import Tone

TONES = {Tone.PLAIN: p.GOLD, Tone.GOOD: p.GOOD, Tone.BAD: p.BAD, Tone.WARNING: p.WARNING}
# How long each holds the game up at the normal speed. A long caption may stretch one to the longest.
SECONDS = {
    MomentKind.ACE_RUFFED: 0.3,
    MomentKind.MADE_ON_LAST_TRICK: 1.0,
    MomentKind.NIL_BROKEN: 1.1,
    MomentKind.SET: 1.2,
    MomentKind.NIL_MADE: 1.2,
    MomentKind.BAG_PENALTY: 1.2,
    MomentKind.BOSTON: 1.85,
}
_LONGEST, _LETTERS_A_SECOND = 1.85, 32
_RUFF_CAPTION = 1.3


def emblem_size(ctx: Context) -> float:
    """How much larger emblems are than on the smallest phone."""
    return ctx.layout.trick_card / 72


class MomentPlayer:
    """Plays moments on the stage. With reduced motion each has only its sound and its caption."""

    def __init__(self, ctx: Context) -> None:
        self._ctx, self._piles, self._effects = ctx, ctx.stage.piles, ctx.stage.effects

    def play(self, moment: Moment, haste: float) -> float:
        """Start a moment, and return how long it lasts at the normal speed."""
        ctx, seconds, colour = self._ctx, SECONDS[moment.kind], TONES[moment.tone]
        ctx.audio.play(Effect(moment.sound))
        if moment.victim:
            ctx.messages.announce(moment.caption, moment.icon, colour, _RUFF_CAPTION * ctx.clock.pace)
            self._ruff(moment.seats[0], moment.victim, ctx.clock.motion(0.5) * haste)
            return seconds
        seconds = min(_LONGEST, max(seconds, len(moment.caption) / _LETTERS_A_SECOND))
        (x, y), size, moving = ctx.layout.centre, emblem_size(ctx), ctx.clock.motion(seconds) * haste
        below = Point(x, y + 22 * size + 24) if moving else None
        ctx.messages.announce(moment.caption, moment.icon, colour, seconds * ctx.clock.pace * haste, below)
        if moment.kind is MomentKind.SET:
            self._piles.books.scattered.update(moment.seats)
            books = [book for seat in moment.seats for book in self._piles.books.rows[seat]]
            self._piles.arrange(moving * 0.35, flying=books)
        if moving:
            self._flourish(moment, Point(x, y - 28 * size), size, moving)
        return seconds

    def finale(self, seconds: float, *, lost: bool) -> None:
        """Clear the table at the end of the game. A win throws the deck into a ring, round a trophy."""
        stage, layout = self._ctx.stage, self._ctx.layout
        stage.avatars.show({})
        self._piles.clear()
        if not lost:
            spread_deck(self._piles, stage.camera, seconds * 0.62)
        if seconds and not lost:
            at, size = layout.metrics.safe.centre, emblem_size(self._ctx)
            Emblems(self._effects, at, size * 1.3, seconds).rise("trophy")
            for delay in (0.2, 0.45):
                self._effects.burst(at, (170 + 300 * delay) * size, seconds * 0.55, seconds * delay)

    def impact(self, seat: Seat, seconds: float) -> None:
        """Show a slap landing: a ring spreads from the seat's card, and all that lies on the felt jumps."""
        piles = self._piles
        self._effects.ring(self._card_of(seat), self._ctx.layout.trick_card * 2.2, p.IVORY, seconds)
        for other, card in piles.trick.items():
            if other is not seat:
                card.hop(seconds * 0.45, 0.55)
        for row in piles.books.rows.values():
            for book in row:
                book.hop(seconds * 0.4, 0.3, delay=seconds * 0.1)

    def _card_of(self, seat: Seat) -> Point:
        return self._ctx.layout.places[side_of(seat, self._piles.bottom)].trick

    def _ruff(self, seat: Seat, victim: Seat, seconds: float) -> None:
        """The trump knocks the ace aside."""
        piles = self._piles
        if seconds:
            self._effects.ring(self._card_of(seat), self._ctx.layout.trick_card * 1.4, p.GOLD, seconds)
            piles.knocked = victim
            piles.arrange(seconds * 0.6)

    def _flourish(self, moment: Moment, at: Point, size: float, seconds: float) -> None:
        effects, rows, colour = self._effects, self._piles.books.rows, TONES[moment.tone]
        emblems, arrived = Emblems(effects, at, size, seconds), seconds * ARRIVAL
        books = [book for seat in self._piles.rules.seats_of(moment.side) for book in rows[seat]]
        cheer = seconds if moment.tone is Tone.GOOD else 0  # there are sparks only for good news
        match moment.kind:
            case MomentKind.SET:
                emblems.stamp_set()
                effects.ring(at, 230 * size, colour, seconds * 0.55, arrived)
                effects.burst(at, 215 * size, cheer * 0.8, arrived)
            case MomentKind.MADE_ON_LAST_TRICK:
                emblems.rise(moment.icon)
                for n, book in enumerate(books):
                    book.hop(seconds * 0.3, 0.8, delay=seconds * 0.6 * n / len(books))
            case MomentKind.NIL_BROKEN:
                emblems.break_nil()
            case MomentKind.NIL_MADE:
                emblems.spin_nil()
                effects.burst(at, 160 * size, cheer * 0.75, 1.5 * arrived)
            case MomentKind.BAG_PENALTY:
                emblems.drop_bag()
                effects.ring(at, 130 * size, colour, seconds * 0.45, arrived)
                for book in filter(is_bag, books):
                    book.hop(seconds * 0.3, 0.9, delay=arrived)
            case MomentKind.BOSTON:
                parade_books(self._piles, self._ctx.stage.camera, books, at, size, seconds * 0.5)
                effects.ring(at, 260 * size, p.GOLD, seconds * 0.4, seconds * 0.4)
                effects.burst(at, 280 * size, cheer * 0.6, seconds * 0.4)
