"""The base of every screen that studies a position: it can be shown, asked about, or played out."""

from __future__ import annotations

from collections import deque
from collections.abc import Collection, Iterable, Mapping

from game.client.layout.fan import order_hand
from game.client.layout.metrics import Point
from game.client.layout.position import PositionLayout, lay_out_position
from game.client.platform.audio import Effect
from game.client.review.chooser import MoveChooser
from game.client.review.hands import Arrangement, CardsOnTable
from game.client.review.note import Note
from game.client.review.seats import draw_badge, draw_seats, own_trick_corner, seen
from game.client.shell.context import Context
from game.client.shell.hooks import SpokenPosition
from game.client.shell.screen import Screen
from game.client.widgets import palette as p
from game.client.widgets.ui import Detail, Ui
from game.engine import Action, Card, PassCards, PlayCard, Seat, State, apply
from game.tables.table import Player
from game.text.narration import call_to_move
from game.text.questions import bids_and_tricks, cards_in_words, own_hand, trick_so_far

MOVE_SECONDS, QUICK_SECONDS = 0.32, 0.11
_BETWEEN_MOVES, _TRICK_ON_SHOW, _SWEEP = 0.5, 1.1, 0.35


def cards_of(action: Action | None) -> tuple[Card, ...]:
    """The cards that a move plays or passes."""
    return (action.card,) if isinstance(action, PlayCard) else action.cards if isinstance(action, PassCards) else ()


class PositionScreen(Screen):
    """A position on the 3D table as seen from `seat`, beside a note that the subclass writes in `draw_note`.

    A subclass calls `ask` or `show` before it is first drawn, and overrides `chosen` to hear the answer.
    """

    covers = uses_stage = True
    shown: Arrangement
    layout: PositionLayout

    def __init__(self, ctx: Context, seat: Seat, players: Mapping[Seat, Player]) -> None:
        super().__init__(ctx)
        self.seat, self.players = seat, players
        self.cards: CardsOnTable | None = None
        self.chooser: MoveChooser | None = None
        self._badge: tuple[str, p.Colour] | None = None
        self._to_play: deque[Action] = deque()
        self._due = 0.0

    @property
    def names(self) -> dict[Seat, str]:
        """What to call each seat."""
        return {seat: player.name for seat, player in self.players.items()} | {self.seat: "You"}

    @property
    def playing_out(self) -> bool:
        """Whether `play_out` has moves still to make."""
        return bool(self._to_play)

    def draw_note(self, ui: Ui, note: Note) -> None:
        """Fill the note in."""

    def chosen(self, action: Action) -> None:
        """The player has answered `ask` with a legal move. The table waits for the next `show` or `ask`."""

    def played(self, action: Action) -> None:
        """`play_out` has made a move, and `shown` is the position after it."""

    def ask(self, state: State) -> None:
        """Show only what the player could see, and let them choose a move. It must be their turn."""
        self._begin(None)
        self.chooser = MoveChooser(self.ctx, state, self.seat, self._choice_changed, self._answered)
        self._lay(self.chooser.arrangement, MOVE_SECONDS)
        if self.on_top:
            self.ctx.stack.set_focus(None)

    def show(
        self,
        state: State,
        *,
        raised: Collection[Card] = (),
        face_up: bool = True,
        thrown: Action | None = None,
        badge: tuple[str, p.Colour] | None = None,
    ) -> None:
        """Move the cards to a position, with every hand `face_up` or else only the player's.

        `raised` cards are ticked as the right ones. `thrown` is the move that led here, whose card flies. A `badge`,
        which is an icon and its colour, marks the player's card in the trick.
        """
        self._begin(badge)
        self._lay(Arrangement(state, face_up, raised=raised), MOVE_SECONDS, thrown)

    def play_out(self, state: State, actions: Iterable[Action]) -> None:
        """Make moves from a position at the pace of a game, with every hand face up. A tap on the felt hurries one."""
        self._begin(None)
        self._lay(Arrangement(state, swept=True), MOVE_SECONDS)
        self._to_play.extend(actions)
        self._wait(_BETWEEN_MOVES)

    def stop_playing_out(self) -> None:
        self._to_play.clear()
        self.refresh()

    def _begin(self, badge: tuple[str, p.Colour] | None) -> None:
        self.chooser, self._badge = None, badge
        self._to_play.clear()

    def _choice_changed(self) -> None:
        if self.chooser:
            self._lay(self.chooser.arrangement, QUICK_SECONDS)

    def _answered(self, action: Action) -> None:
        self.ctx.messages.line.hide()
        self.chosen(action)

    def _lay(self, shown: Arrangement, seconds: float, thrown: Action | None = None) -> None:
        self.shown, self.layout = shown, lay_out_position(self.ctx.metrics, choosing=shown.choosing)
        if self.cards and self.has_stage:
            flying = thrown.card if isinstance(thrown, PlayCard) else None
            self.cards.show(self.layout, shown, self.ctx.clock.motion(seconds), flying)
            if thrown:
                self.ctx.audio.play(Effect.SNAP if flying else Effect.BID)
        self.refresh()

    def _wait(self, seconds: float) -> None:
        self._due = self.ctx.clock.now + seconds * self.ctx.clock.pace

    def _play_next(self) -> None:
        shown = self.shown
        if shown.plays and not shown.state.plays:
            self._lay(shown._replace(swept=True), MOVE_SECONDS)
            self.ctx.audio.play(Effect.SWEEP)
            self._wait(_SWEEP)
            return
        action = self._to_play.popleft()
        state, _ = apply(shown.state, action)
        self._lay(Arrangement(state), MOVE_SECONDS, action)
        self._wait(_TRICK_ON_SHOW if state.tricks and not state.plays else _BETWEEN_MOVES)
        self.played(action)

    def update(self) -> None:
        if self.cards and self.has_stage:
            self.cards.update()
            if self._to_play and self.on_top and self.ctx.clock.now >= self._due and not self.ctx.speech.speaking:
                self.ctx.frames.wake(self.ctx.clock.now)
                self._play_next()

    def draw(self, ui: Ui) -> None:
        layout = self.layout
        if self.chooser and self.cards:
            self.chooser.draw(ui, layout.table, self.cards, self.names)
        with ui.spoken_as(""):
            draw_seats(ui, layout, self.shown, self.seat, self.players, self.names)
        if self.cards and not self.chooser:
            for card in self.shown.raised:
                if top := self.cards.tops.get(card):
                    draw_badge(ui, Point(top.x, top.y - 8), "check", p.GOLD, 15 * layout.zoom)
        if self._badge and any(seat is self.seat for seat, _ in self.shown.plays):
            draw_badge(ui, own_trick_corner(layout), *self._badge, 20 * layout.zoom)
        self.draw_note(ui, Note(ui, layout.note, layout.zoom, self.back))
        if self.ctx.speech.on:
            self._describe(ui)

    def spoken_position(self) -> SpokenPosition:
        view = seen(self.shown, self.seat)
        return SpokenPosition(view, self.names, order_hand(view.rules, view.hand or (), self.ctx.settings))

    def _describe(self, ui: Ui) -> None:
        """A player who is asked is told the whole position. Otherwise it is there to be read, after the note."""
        (view, names, cards), shown = self.spoken_position(), self.shown
        lines = [
            bids_and_tricks(view, names),
            trick_so_far(view, names) if view.plays else "",
            f"You: {own_hand(view, cards)}",
        ]
        if self.chooser:
            lines.append(call_to_move(view, names, cards, terse=self.ctx.speech.terse))
        elif shown.face_up:
            held = {
                seat: order_hand(view.rules, shown.state.hands[seat], self.ctx.settings)
                for seat in self.seat.clockwise()[1:]
            }
            lines += [f"{names[seat]}: {cards_in_words(view.rules, each)}" for seat, each in held.items() if each]
        ui.describe("\n".join(lines), detail=Detail.ALWAYS if self.chooser else Detail.NEVER)

    def key(self, name: str) -> bool:
        return self.chooser is not None and self.chooser.key(name)

    def stage_granted(self) -> None:
        self.cards = CardsOnTable(self.ctx, self.seat)
        self._lay(self.shown, 0)

    def resized(self) -> None:
        self._lay(self.shown, 0)

    def settings_changed(self) -> None:
        self._lay(self.shown, 0)

    def press(self, point: Point) -> None:
        if self.chooser and self.cards:
            self.chooser.press(point, self.cards)
        self._due = self.ctx.clock.now

    def move(self, point: Point) -> None:
        if self.chooser and self.cards:
            self.chooser.move(point, self.cards)

    def release(self, point: Point) -> None:
        if self.chooser and self.cards:
            self.chooser.release(point, self.cards)

    def cancel(self) -> None:
        if self.chooser:
            self.chooser.cancel()
