"""The player's hand under a finger or the arrow keys."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.client.input.gestures import HandGesture, Meaning, Stage
from game.client.layout.fan import RAISE, fan, touch_point
from game.client.layout.metrics import Point, Rect
from game.client.platform.audio import Effect
from game.client.widgets import controls
from game.client.widgets import palette as p
from game.client.widgets.ui import Target, Ui
from game.engine import Card, PlayCard
from game.engine.trick import winning_play

if TYPE_CHECKING:
    from game.client.table.screen import TableScreen

HAND = "Hand"
QUICK = 0.11
DASH = 16


class Hand:
    def __init__(self, screen: TableScreen) -> None:
        self._screen, self._app, self._piles = screen, screen.app, screen.app.piles
        self._gesture = HandGesture()
        self._past_line = False
        self._dash_behind = 0  # the dash of the play line that the dragged card's middle is over
        self.cursor: Card | None = None  # the keyboard's place, while cards are being picked to pass
        self._advised: Card | None = None

    @property
    def _picking(self) -> bool:
        return self._screen.mode == "Passing"

    @property
    def _live(self) -> bool:
        return self._screen.mode == "Playing" or self._picking

    @property
    def cards(self) -> list[Card]:
        return [sprite.card for sprite in self._piles.own if sprite.card]

    def press(self, point: Point) -> bool:
        """Take a press, and say whether it was on a card."""
        self._gesture.press(point, self._app.now, self._piles.pick(point), live=self._live)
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
        before = (piles.touched, piles.dragged, self._past_line, self._dash_behind)
        piles.touched, piles.dragged = sprite, None
        if gesture.stage is Stage.DRAG:
            offset = Point(point.x - gesture.anchor.x, point.y - gesture.anchor.y)
            piles.drag(sprite, offset, max(-10.0, min(10.0, offset.x / 22)))
            self._past_line = point.y < self._app.layout.play_line
            layout = self._app.layout
            middle = fan(layout, len(piles.own))[piles.own.index(sprite)].x + offset.x
            self._dash_behind = round((middle - layout.centre.x) / DASH)
        if before != (piles.touched, piles.dragged, self._past_line, self._dash_behind):
            self.settle()
            self._screen.refresh()

    def release(self, point: Point) -> None:
        self.move(point)
        card, app = self._gesture.card, self._app
        if card is None:
            return
        armed = card in self._piles.raised or app.settings.one_click
        meaning = self._gesture.release(point, app.now, armed=armed, play_line=app.layout.play_line, live=self._live)
        self._piles.touched = self._piles.dragged = None
        if meaning is not Meaning.RETURN and self._picking:
            self._toggle(card)
        elif meaning is Meaning.PLAY:
            self.play(card)
        elif meaning is Meaning.SELECT:
            self.select(card)
        self.settle(0.2 if meaning is Meaning.RETURN else QUICK)
        self._screen.refresh()

    def cancel(self) -> None:
        self._gesture.cancel()
        self._piles.touched = self._piles.dragged = None
        self.settle()

    def turn_changed(self) -> None:
        self._gesture.spoil()

    def select(self, card: Card, *, advised: bool = False) -> None:
        self._advised = card if advised else None
        if self._piles.raised != {card}:
            self._app.audio.play(Effect.SELECT)
        self._piles.raised = {card}
        self.settle()

    def lower(self) -> None:
        self._piles.raised, self.cursor = set(), None
        self.settle()

    def lower_after_pause(self) -> None:
        """Cards picked to pass stay up, as no tap can play them, and so does the card that a hint is speaking of."""
        if not self._picking and self._piles.raised != {self._advised}:
            self.lower()

    def play(self, card: Card) -> None:
        screen = self._screen
        if screen.mode != "Playing" or screen.view.seat is None:
            return
        refusal = screen.view.play_refusal(card)
        if refusal:
            screen.refuse(refusal)
        if refusal or not screen.submit(PlayCard(screen.view.seat, card)):
            self.lower()
            if sprite := self._piles.held(card):
                sprite.shake(0.32 if self._app.motion(1) else 0)

    def _toggle(self, card: Card) -> None:
        raised, count = self._piles.raised, self._screen.view.rules.blind_nil_pass
        if card not in raised and len(raised) == count:
            self._screen.refuse(f"Pass only {count}: tap a raised card to put it back")
            return
        self._app.audio.play(Effect.SELECT)
        raised ^= {card}
        self.settle()

    def settle(self, seconds: float = QUICK) -> None:
        """Bring the cards' places, edges and dimming up to date."""
        self.dress()
        self._piles.arrange(min(seconds, self._app.motion(seconds)))

    def dress(self) -> None:
        view, piles = self._screen.view, self._piles
        choosing = self._screen.mode == "Playing"
        for sprite in piles.own:
            lit = sprite.card in piles.raised or sprite.card in self.received or sprite is piles.dragged
            sprite.dress(dimmed=choosing and sprite.card not in view.legal_cards, gilded=lit)
        if view.plays:
            winner = winning_play(view.rules, view.plays).seat
            for seat, sprite in piles.trick.items():
                sprite.dress(gilded=seat is winner)

    @property
    def received(self) -> tuple[Card, ...]:
        """Cards from the partner, which stay marked until the first lead."""
        view = self._screen.view
        waiting = view.exchange.offered if view.exchange else ()
        return () if view.plays or view.tricks else tuple(card for card in view.received if card not in waiting)

    def draw(self, ui: Ui) -> None:
        layout, cards = self._app.layout, self.cards
        rect = Rect(ui.safe.x + 80, layout.hand_top, ui.safe.w - 160, ui.safe.bottom - layout.hand_top)
        if not cards:
            if self._screen.mode == "Waiting":
                # The focus rests on the first target, which would otherwise be a button of the toolbar.
                ui.targets.append(Target(HAND, rect, self._screen.hurry, keys_only=True))
            return
        ui.targets.append(Target(HAND, rect, self._enter, nudge=self._step, default=self._live, keys_only=True))
        for n, card in enumerate(cards):
            x, y = self._top_of(n, card)
            if ui.focused == HAND and card == self._focused_card():
                ui.icon("down", x, y - 12, 26, p.WHITE)
            elif self._picking and card in self._piles.raised:
                ui.box(Rect.around(x, y - 8, 20, 20), p.GOLD_LIGHT, 10, to=p.GOLD_DEEP)
                ui.icon("check", x, y - 8, 15, p.INK)
            elif card in self.received:
                controls.chip(ui, x, y - 11, "New", p.GOLD, size=11)
        if self._piles.dragged and self._screen.mode == "Playing":
            self._draw_play_line(ui)

    def _top_of(self, index: int, card: Card) -> Point:
        x, y = touch_point(self._app.layout, len(self.cards), index)
        return Point(x, y - 36 - (RAISE if card in self._piles.raised else 0))

    def _draw_play_line(self, ui: Ui) -> None:
        layout = self._app.layout
        colour = p.GOLD if self._past_line else p.faded(p.IVORY, 0.7)
        for dash in range(-15, 16):
            if abs(dash - self._dash_behind) * DASH > layout.hand_card / 2 + DASH * 0.75:
                ui.box(Rect.around(layout.centre.x + dash * DASH, layout.play_line, 9, 2), colour)
        words = "Let go to play" if self._past_line else "Drag past the line"
        x = layout.centre.x + (-190 if self._dash_behind > 4 else 190)
        controls.chip(ui, x, layout.play_line - 16, words, p.GOLD if self._past_line else p.IVORY)

    def _choices(self) -> list[Card]:
        legal = self._screen.view.legal_cards if self._screen.mode == "Playing" else ()
        return [card for card in self.cards if card in legal] or self.cards

    def _focused_card(self) -> Card:
        chosen = self.cursor if self._picking else next(iter(self._piles.raised), None)
        return chosen if chosen and chosen in self.cards else self._choices()[0]

    def _step(self, direction: int) -> None:
        cards, choices, card = self.cards, self._choices(), self._focused_card()
        if self._picking or self._piles.raised:
            start = cards.index(card)
            ring = (cards[(start + direction * n) % len(cards)] for n in range(1, len(cards) + 1))
            card = next(each for each in ring if each in choices)
        self.cursor = card
        if not self._picking:
            self.select(card)

    def _enter(self) -> None:
        card = self._focused_card()
        if self._picking:
            self._toggle(card)
        elif card in self._piles.raised:
            self.play(card)
        else:
            self.select(card)
