"""A position on the 3D table with all four hands face up."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from random import Random

from game.client.layout.fan import RAISE, order_hand
from game.client.layout.review import ReviewLayout, open_hand
from game.client.layout.table import side_of
from game.client.scene.camera import HAND_DEPTH, Pose
from game.client.scene.piles import OWN, STOCK, TRICK
from game.client.scene.sprite import Sprite
from game.client.shell.context import Context
from game.engine import SEATS, Card, Play, Seat, State
from game.engine.trick import winning_play


def on_the_table(state: State) -> tuple[Play, ...]:
    """The trick in progress, or the one just finished."""
    return state.plays or (state.tricks[-1].plays if state.tricks else ())


class OpenCards:
    """Lays a position out on an empty stage with all four hands face up, one sprite to a card throughout."""

    def __init__(self, ctx: Context, dealt: State, bottom: Seat) -> None:
        self._ctx, self._bottom = ctx, bottom
        ctx.stage.piles.rules = dealt.rules
        self.sprites: dict[Card, Sprite] = {card: ctx.stage.piles.take(card) for card in dealt.rules.cards}
        self._leaving: list[Sprite] = []

    def show(self, layout: ReviewLayout, state: State, raised: Collection[Card], seconds: float) -> None:
        plays = on_the_table(state)
        lit = {*raised} or {winning_play(state.rules, plays).card for _ in plays[:1]}
        for card, pose, order in self._places(layout, state, raised):
            sprite = self.sprites[card]
            sprite.order, sprite.in_trick = order, TRICK <= order < OWN
            sprite.visible |= order > STOCK
            sprite.dress(highlighted=card in lit)
            sprite.move(pose, seconds)
            sprite.mark_changed()
        self._leaving = [sprite for sprite in self.sprites.values() if sprite.visible and sprite.order == STOCK]
        self.update()

    def update(self) -> None:
        """Take a swept trick off the table once it has reached its winner."""
        if self._leaving and not any(sprite.moving for sprite in self._leaving):
            self._ctx.stage.piles.hide(self._leaving)
            self._leaving = []

    def _places(self, layout: ReviewLayout, state: State, raised: Collection[Card]) -> Iterator[tuple[Card, Pose, int]]:
        camera, settings = self._ctx.stage.camera, self._ctx.settings
        for seat in SEATS:
            cards = order_hand(state.rules, state.hands[seat], settings)
            slots = open_hand(layout, side_of(seat, self._bottom), len(cards))
            for n, (card, slot) in enumerate(zip(cards, slots, strict=True)):
                y = slot.y - (RAISE if card in raised else 0)
                yield card, camera.held(slot.x, y, layout.card, slot.angle, depth=HAND_DEPTH - 0.02 * n), OWN + n
        for n, (seat, card) in enumerate(on_the_table(state)):
            spot, askew = layout.places[side_of(seat, self._bottom)].trick, Random(f"{card}").uniform(-5, 5)
            yield card, camera.lying(*spot, layout.trick_card, askew, face_up=True), TRICK + n
        offered = state.exchange.offered if state.exchange else ()
        for n, card in enumerate(offered):
            x = layout.centre.x + (n - (len(offered) - 1) / 2) * layout.trick_card * 1.06
            yield card, camera.lying(x, layout.centre.y - 12, layout.trick_card, face_up=True), TRICK + n
        for trick in state.tricks if state.plays else state.tricks[:-1]:
            pose = camera.lying(*layout.places[side_of(trick.winner, self._bottom)].plate.centre, 12, 25, face_up=True)
            for _, card in trick.plays:
                yield card, pose, STOCK
