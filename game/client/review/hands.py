"""A position's 52 cards on the 3D table, one sprite to a card, so that any position can move into any other."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from random import Random
from typing import NamedTuple

from game.client.layout.fan import RAISE, SINK, Slot, fan, order_hand
from game.client.layout.metrics import Point
from game.client.layout.position import LONGEST_ROW, PositionLayout, closed_hand, held_hand, open_hand
from game.client.layout.table import CARD_ASPECT, Side, side_of
from game.client.scene.camera import HAND_DEPTH, Pose
from game.client.scene.piles import LIFTED, OTHERS, OWN, STOCK, TRICK
from game.client.scene.sprite import Sprite
from game.client.shell.context import Context
from game.engine import SEATS, Card, Play, Seat, State
from game.engine.trick import winning_play


class Arrangement(NamedTuple):
    """A position, and how it is shown."""

    state: State
    face_up: bool = True  # every hand; otherwise only what the player could see
    choosing: bool = False  # the player's hand is large, to be chosen from
    swept: bool = False  # a trick just finished has left the table
    raised: Collection[Card] = ()
    dimmed: Collection[Card] = ()
    dragged: tuple[Card, Point] | None = None  # with how far it is from its place

    @property
    def plays(self) -> tuple[Play, ...]:
        """The trick on the table: the one in progress, or the one just finished."""
        state = self.state
        return state.plays or (state.tricks[-1].plays if state.tricks and not self.swept else ())


class _Spot(NamedTuple):
    """Where one card goes, its turn to be drawn, and whether its face may be seen."""

    card: Card
    pose: Pose
    order: int
    known: bool = True


class CardsOnTable:
    """Lays positions out on an empty stage. A hidden card's sprite does not know which card it is."""

    def __init__(self, ctx: Context, bottom: Seat) -> None:
        self._ctx, self._bottom = ctx, bottom
        self.sprites: dict[Card, Sprite] = {}
        self.tops: dict[Card, Point] = {}  # of the cards in face-up hands: the top of each one's index
        self._leaving: list[Sprite] = []

    def show(self, layout: PositionLayout, shown: Arrangement, seconds: float, thrown: Card | None = None) -> None:
        """Move every card to its place. The `thrown` one flies there in an arc."""
        piles, rules = self._ctx.stage.piles, shown.state.rules
        if not self.sprites or piles.rules != rules:
            piles.clear()
            piles.rules, seconds = rules, 0
            self.sprites = {card: piles.take(card) for card in rules.cards}
        lit = {*shown.raised} or {winning_play(rules, shown.plays).card for _ in shown.plays[:1]}
        for card, pose, order, known in self._spots(layout, shown):
            sprite = self.sprites[card]
            piles.name(sprite, card if known else None)
            sprite.order, sprite.in_trick = order, TRICK <= order < OTHERS
            sprite.visible |= order > STOCK
            sprite.dress(dimmed=card in shown.dimmed, highlighted=card in lit)
            sprite.move(pose, 0 if order == LIFTED else seconds, arc=0.9 if card == thrown else 0)
        self._leaving = [sprite for sprite in self.sprites.values() if sprite.visible and sprite.order == STOCK]
        self.update()

    def update(self) -> None:
        """Take a swept trick off the table once it has reached its winner."""
        if self._leaving and not any(sprite.moving for sprite in self._leaving):
            self._ctx.stage.piles.hide(self._leaving)
            self._leaving = []

    def pick(self, point: Point, among: Collection[Card]) -> Card | None:
        """The topmost of some cards under a point."""
        stage = self._ctx.stage
        sprite = stage.deck.pick(stage.camera.eye, stage.camera.ray(*point), [self.sprites[card] for card in among])
        return sprite.card if sprite else None

    def _spots(self, layout: PositionLayout, shown: Arrangement) -> Iterator[_Spot]:
        lying, table, state = self._ctx.stage.camera.lying, layout.table, shown.state
        self.tops = {}
        for seat in SEATS:
            yield from self._hand(layout, shown, seat)
        for n, (seat, card) in enumerate(shown.plays):
            spot, askew = table.places[side_of(seat, self._bottom)].trick, Random(f"{card}").uniform(-5, 5)
            yield _Spot(card, lying(*spot, table.trick_card, askew, face_up=True), TRICK + n)
        if exchange := state.exchange:
            known = shown.face_up or state.rules.team(exchange.blind) is state.rules.team(self._bottom)
            x, y = table.places[Side.TOP].trick
            for n, card in enumerate(exchange.offered):
                along = (n - (len(exchange.offered) - 1) / 2) * table.trick_card * 1.06
                yield _Spot(card, lying(x + along, y, table.trick_card, face_up=known), TRICK + n, known)
        for trick in state.tricks:
            if trick.plays != shown.plays:
                pose = lying(*table.places[side_of(trick.winner, self._bottom)].avatar, 12, 25, face_up=True)
                yield from (_Spot(card, pose, STOCK) for _, card in trick.plays)

    def _hand(self, layout: PositionLayout, shown: Arrangement, seat: Seat) -> Iterator[_Spot]:
        state, side, own = shown.state, side_of(seat, self._bottom), seat is self._bottom
        cards = order_hand(state.rules, state.hands[seat], self._ctx.settings)
        known = shown.face_up or (own and seat not in state.face_down)
        slots: list[Slot]
        if own and shown.choosing:
            width, slots = layout.held.hand_card, fan(held_hand(layout, len(cards)), len(cards))
        elif own or known:
            width = layout.own_card if own else layout.table.small_card
            slots = open_hand(layout, side, self._rows(state, seat))
        else:
            width, slots = closed_hand(layout, side, len(cards))
        for n, (card, (x, y, angle)) in enumerate(zip(cards, slots, strict=True)):
            y, order = y - (RAISE if card in shown.raised else 0), (OWN if own else OTHERS) + n
            y += SINK * (card in shown.dimmed)
            if shown.dragged and shown.dragged[0] == card:
                x, y, order = x + shown.dragged[1].x, y + shown.dragged[1].y, LIFTED
            if known:
                self.tops[card] = Point(x - width * 0.32, y - width * CARD_ASPECT / 2)
            pose = self._ctx.stage.camera.held(x, y, width, angle, face_up=known, depth=HAND_DEPTH - 0.02 * n)
            yield _Spot(card, pose, order, known)

    def _rows(self, state: State, seat: Seat) -> tuple[int, int]:
        """How many cards go in each row. The whole hand is cut between suits, so cards keep their rows in play."""
        if len(held := state.hands[seat]) <= LONGEST_ROW:
            return len(held), 0
        plays = (*(play for trick in state.tricks for play in trick.plays), *state.plays)
        whole = order_hand(state.rules, [*held, *(card for who, card in plays if who is seat)], self._ctx.settings)
        cuts = sorted(range(len(whole) - LONGEST_ROW, LONGEST_ROW + 1), key=lambda cut: abs(2 * cut - len(whole)))
        suit = state.rules.suit
        cut = next((cut for cut in cuts if suit(whole[cut - 1]) is not suit(whole[cut])), cuts[0])
        first = sum(card in held for card in whole[:cut])
        return first, len(held) - first
