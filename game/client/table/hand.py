"""The player's hand under a finger or the arrow keys."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from game.client.input.gestures import GestureIntent, HandGesture, Motion
from game.client.layout.fan import RAISE, fan, order_hand, touch_point
from game.client.layout.metrics import Point, Rect
from game.client.platform.audio import Effect
from game.client.shell.context import Context
from game.client.table.mode import Mode
from game.client.table.session import TableSession
from game.client.widgets import controls
from game.client.widgets import palette as p
from game.client.widgets.ui import Role, Target, Ui
from game.engine import Card, PlayCard, Seat
from game.engine.trick import winning_play
from game.text.moments import can_slap
from game.text.names import card_name
from game.text.prompts import too_many_to_pass

HAND = "hand"
QUICK = 0.11
DASH = 16
NO_SLAP = "Only a winning trump can be slapped down"


class HandInput:
    """Turns touches and arrow keys on the player's cards into selections and plays, and draws the marks on them."""

    def __init__(self, ctx: Context, session: TableSession, slap: Callable[[Seat], None]) -> None:
        """`slap` brings a seat's card down hard, once it has been thrown."""
        self._slap = slap
        self._ctx, self._session, self._piles = ctx, session, ctx.stage.piles
        self._gesture = HandGesture()
        self._past_line = self._slapping = False
        self._dash_behind = 0  # the dash of the play line that the dragged card's middle is over
        self._cursor: Card | None = None  # the keyboard's place, while cards are being picked to pass

    @property
    def _picking(self) -> bool:
        return self._session.mode is Mode.PASSING

    @property
    def _live(self) -> bool:
        return self._session.mode is Mode.PLAYING or self._picking

    @property
    def cards(self) -> list[Card]:
        return self._piles.own_cards

    @property
    def _raised(self) -> frozenset[Card]:
        return self._session.selection.cards

    def sort(self, cards: Iterable[Card]) -> list[Card]:
        return order_hand(self._session.view.rules, cards, self._ctx.settings)

    def press(self, point: Point) -> bool:
        """Take a press, and say whether it was on a card."""
        self._gesture.press(point, self._ctx.clock.now, self._piles.pick(point), live=self._live)
        self._piles.touched = self._piles.held(self._gesture.card)
        if self._piles.touched is None:
            self._gesture.cancel()
            return False
        self.settle()
        return True

    def move(self, point: Point) -> None:
        gesture, piles = self._gesture, self._piles
        if gesture.card is None:
            return
        gesture.move(point, piles.pick(point))
        sprite = piles.held(gesture.card)
        if sprite is None:
            self.cancel()
            return
        before = (piles.touched, piles.dragged, self._past_line, self._slapping, self._dash_behind)
        piles.touched, piles.dragged, self._slapping = sprite, None, False
        if gesture.motion is Motion.DRAG:
            offset = Point(point.x - gesture.anchor.x, point.y - gesture.anchor.y)
            piles.drag(sprite, offset, max(-10.0, min(10.0, offset.x / 22)))
            self._past_line = point.y < self._ctx.layout.play_line
            layout = self._ctx.layout
            self._slapping = point.y < layout.slap_line and can_slap(self._session.view, gesture.card)
            middle = fan(layout, len(piles.own))[piles.own.index(sprite)].x + offset.x
            self._dash_behind = round((middle - layout.centre.x) / DASH)
        if before != (piles.touched, piles.dragged, self._past_line, self._slapping, self._dash_behind):
            self.settle()
            self._session.refresh()

    def release(self, point: Point) -> None:
        self.move(point)
        card, ctx = self._gesture.card, self._ctx
        if card is None:
            return
        armed = card in self._raised or ctx.settings.one_click
        meaning = self._gesture.release(
            point, ctx.clock.now, armed=armed, play_line=ctx.layout.play_line, live=self._live
        )
        self._piles.touched = self._piles.dragged = None
        if meaning is not GestureIntent.RETURN and self._picking:
            self._toggle(card)
        elif meaning is GestureIntent.PLAY:
            self.play(card, slap=self._slapping)
        elif meaning is GestureIntent.SELECT:
            self.select(card)
        self.settle(0.2 if meaning is GestureIntent.RETURN else QUICK)
        self._session.refresh()

    def cancel(self) -> None:
        self._gesture.cancel()
        self._piles.touched = self._piles.dragged = None
        self.settle()

    def mode_changed(self) -> None:
        self._gesture.disarm()
        self._cursor = None

    def select(self, card: Card) -> None:
        if self._raised != {card}:
            self._ctx.audio.play(Effect.SELECT)
        self._session.select(cards=frozenset([card]), hinted=False)

    def play(self, card: Card, *, slap: bool = False) -> None:
        session = self._session
        if session.mode is not Mode.PLAYING or session.view.seat is None:
            return
        refusal = session.view.play_refusal(card)
        if refusal:
            session.refuse(refusal)
        if refusal or not session.submit(PlayCard(session.view.seat, card)):
            session.lower_cards()
            if sprite := self._piles.held(card):
                sprite.shake(0.32 if self._ctx.clock.motion(1) else 0)
        elif slap:
            self._slap(session.view.seat)

    def slap_raised(self) -> None:
        """Slap the raised card down, or say why it cannot be."""
        if self._session.mode is not Mode.PLAYING:
            return
        card = self.focused_card()
        if card not in self._raised:
            self.select(card)
        elif self._session.view.play_refusal(card) or can_slap(self._session.view, card):
            self.play(card, slap=True)
        else:
            self._session.refuse(NO_SLAP)

    def _toggle(self, card: Card) -> None:
        raised, count = self._raised, self._session.view.pass_count
        if card not in raised and len(raised) == count:
            self._session.refuse(too_many_to_pass(self._session.view))
            return
        self._ctx.audio.play(Effect.SELECT)
        self._session.select(cards=raised ^ {card})

    def settle(self, seconds: float = QUICK) -> None:
        """Bring the cards' places, edges and dimming up to date."""
        self.dress()
        self._piles.arrange(min(seconds, self._ctx.clock.motion(seconds)))

    def dress(self) -> None:
        view, piles = self._session.view, self._piles
        choosing, piles.raised = self._session.mode is Mode.PLAYING, set(self._raised)
        marked = piles.raised.union(self.received)
        for sprite in piles.own:
            lit = sprite.card in marked or sprite is piles.dragged
            sprite.dress(dimmed=choosing and sprite.card not in view.legal_cards, highlighted=lit)
        if view.plays:
            winner = winning_play(view.rules, view.plays).seat
            for seat, sprite in piles.trick.items():
                sprite.dress(highlighted=seat is winner)

    @property
    def received(self) -> tuple[Card, ...]:
        """Cards from the partner, which stay marked until the first lead."""
        view = self._session.view
        waiting = view.exchange.offered if view.exchange else ()
        return () if view.plays or view.tricks else tuple(card for card in view.received if card not in waiting)

    def draw(self, ui: Ui, hurry: Callable[[], object]) -> None:
        layout, cards = self._ctx.layout, self.cards
        rect = Rect(ui.safe.x + 80, layout.hand_top, ui.safe.w - 160, ui.safe.bottom - layout.hand_top)
        if not cards:
            if self._session.mode is Mode.WAITING:
                # The focus rests on the first target, which would otherwise be a button of the toolbar.
                ui.targets.append(Target(HAND, "Your hand", rect, hurry, Role.LIST, keys_only=True, self_voiced=True))
            return
        value = card_name(self.focused_card())
        ui.targets.append(
            Target(
                HAND,
                "Your hand",
                rect,
                self._enter,
                Role.LIST,
                value,
                nudge=self._step,
                default=self._live,
                keys_only=True,
                self_voiced=True,
            )
        )
        pointed, received = self.focused_card() if ui.focused == HAND else None, self.received
        for card in filter({pointed, *self._raised, *received}.__contains__, cards):
            x, y = self._top_of(cards.index(card), card)
            if card == pointed:
                ui.icon("down", x, y - 12, 26, p.WHITE)
            elif self._picking and card in self._raised:
                ui.box(Rect.around(x, y - 8, 20, 20), p.GOLD_LIGHT, 10, to=p.GOLD_DEEP)
                ui.icon("check", x, y - 8, 15, p.INK)
            elif card in received:
                controls.chip(ui, x, y - 11, "New", p.GOLD, size=11)
        if self._piles.dragged and self._session.mode is Mode.PLAYING:
            self._draw_play_line(ui)

    def _top_of(self, index: int, card: Card) -> Point:
        x, y = touch_point(self._ctx.layout, len(self.cards), index)
        return Point(x, y - 36 - (RAISE if card in self._raised else 0))

    def _draw_play_line(self, ui: Ui) -> None:
        layout, card = self._ctx.layout, self._gesture.card
        words = "Let go to play" if self._past_line else "Drag past the line"
        self._draw_line(ui, layout.play_line, "" if self._slapping else words, passed=self._past_line)
        if card and can_slap(self._session.view, card):
            words = "Let go to slap it down" if self._slapping else "Higher, to slap it down"
            self._draw_line(ui, layout.slap_line, words, passed=self._slapping)

    def _draw_line(self, ui: Ui, y: float, words: str, *, passed: bool) -> None:
        layout = self._ctx.layout
        colour = p.GOLD if passed else p.faded(p.IVORY, 0.7)
        for dash in range(-15, 16):
            if abs(dash - self._dash_behind) * DASH > layout.hand_card / 2 + DASH * 0.75:
                ui.box(Rect.around(layout.centre.x + dash * DASH, y, 9, 2), colour)
        if words:
            aside = 190 if y == layout.play_line else layout.trick_card * 1.7 + 80  # clear of the trick
            x = layout.centre.x + (-aside if self._dash_behind > 4 else aside)
            controls.chip(ui, x, y - 16, words, p.GOLD if passed else p.IVORY)

    def _choices(self) -> list[Card]:
        legal = self._session.view.legal_cards if self._session.mode is Mode.PLAYING else ()
        return [card for card in self.cards if card in legal] or self.cards

    def focused_card(self) -> Card:
        chosen = self._cursor if self._picking else next(iter(self._raised), None)
        return chosen if chosen and chosen in self.cards else self._choices()[0]

    def _step(self, direction: int) -> None:
        cards, choices, card = self.cards, self._choices(), self.focused_card()
        if self._picking or self._raised:
            start = cards.index(card)
            ring = (cards[(start + direction * n) % len(cards)] for n in range(1, len(cards) + 1))
            card = next(each for each in ring if each in choices)
        self.point_at(card)

    @property
    def has_cursor(self) -> bool:
        """Whether the player has moved to a card."""
        return self._cursor is not None if self._picking else bool(self._raised)

    def point_at(self, card: Card) -> None:
        """Move the keyboard's place to a card, which raises it unless cards are being picked."""
        self._cursor = card
        if not self._picking:
            self.select(card)

    def _enter(self) -> None:
        card = self.focused_card()
        if self._picking:
            self._toggle(card)
        elif card in self._raised:
            self.play(card)
        else:
            self.select(card)
