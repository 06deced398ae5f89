"""Which sprite is in which pile, and the pose that each pile gives it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from random import Random

from game.client.layout import atlas
from game.client.layout.fan import RAISE, SINK, fan
from game.client.layout.metrics import Point
from game.client.layout.table import Side, TableLayout, offered_cards, side_of
from game.client.scene.books import Books
from game.client.scene.camera import HAND_DEPTH, Camera, Pose
from game.client.scene.deck import Deck
from game.client.scene.sprite import Sprite
from game.engine import SEATS, Card, Rules, Seat, View
from game.engine.trick import TRICKS_IN_A_HAND
from game.text.books import books, owed, set_seats

# Drawing order, from the felt upward.
STOCK, BOOKS, TRICK, OTHERS, OWN, LIFTED = 0, 60, 100, 200, 300, 400
_ARC = 0.9
_INWARD = {Side.BOTTOM: (0, -1), Side.LEFT: (1, 0), Side.TOP: (0, 1), Side.RIGHT: (-1, 0)}


@cache
def _askew(card: Card | None) -> float:
    return Random(f"{card}").uniform(-7, 7)


class Piles:
    """Keeps each card sprite in a pile (the stock, a hand, the trick or the books), and moves it to its place there."""

    def __init__(self, deck: Deck, camera: Camera, books: Books, layout: TableLayout) -> None:
        self._deck, self._camera, self.books = deck, camera, books
        self.layout = layout
        self.rules = Rules()
        self.bottom = Seat.SOUTH
        self._watching = False
        self.sort: Callable[[Iterable[Card]], list[Card]] = list
        self.clear()

    def clear(self) -> None:
        """Take every card off the table."""
        self.stock: list[Sprite] = []
        self.hands: dict[Seat, list[Sprite]] = {seat: [] for seat in SEATS}
        self.trick: dict[Seat, Sprite] = {}
        self.offered: list[Sprite] = []
        self.raised: set[Card] = set()
        self.touched: Sprite | None = None
        self.dragged: Sprite | None = None
        self.knocked: Seat | None = None  # whose card in the trick has been knocked aside
        self.dealing = False
        self.books.clear()
        self._spare = list(self._deck.sprites)
        self.hide(self._spare)

    def hide(self, sprites: Iterable[Sprite]) -> None:
        for sprite in sprites:
            sprite.land()
            sprite.attach(self._deck.table)
            sprite.visible = sprite.in_trick = sprite.is_book = False
            sprite.dress()
            sprite.mark_changed()

    def take(self, card: Card | None = None) -> Sprite:
        """A sprite that is in no pile, made visible."""
        sprite = self._spare.pop()
        sprite.visible, sprite.goal = True, None
        self.name(sprite, card)
        return sprite

    def name(self, sprite: Sprite, card: Card | None) -> None:
        sprite.card, sprite.cell = card, None if card is None else atlas.cell(card, self.rules)
        sprite.mark_changed()

    @property
    def own(self) -> list[Sprite]:
        return self.hands[self.bottom]

    @property
    def own_cards(self) -> list[Card]:
        """The player's face-up cards, from left to right."""
        return [sprite.card for sprite in self.own if sprite.card]

    def held(self, card: Card | None) -> Sprite | None:
        return next((sprite for sprite in self.own if card and sprite.card == card), None)

    def fit(self, layout: TableLayout) -> None:
        self.layout = layout
        self._deck.land()
        self.arrange(0)

    def show(self, view: View) -> None:
        """Lay out a view from nothing."""
        self.clear()
        self.rules, self.bottom = view.rules, view.seat or Seat.SOUTH
        self._watching = view.seat is None
        for seat in SEATS:
            self.hands[seat] = [self.take() for _ in range(view.hand_size(seat))]
        self.turn_up(view.hand or ())
        self.trick = {seat: self.take(card) for seat, card in view.plays}
        if view.exchange and view.exchange.returning:
            unknown = (None,) * view.pass_count
            self.offered = [self.take(card) for card in view.exchange.offered or unknown]
        for seat, won in books(view).items():
            for book in won:
                self._add_book(seat, sprite := self.take(), latest=book.number == len(view.tricks))
                sprite.is_book, sprite.cell = True, atlas.BAG if book.bag else None
        self.books.owed, self.books.scattered = owed(view), set(set_seats(view))
        self.arrange(0)

    def turn_up(self, cards: Iterable[Card]) -> None:
        for sprite, card in zip(self.own, self.sort(cards), strict=False):
            self.name(sprite, card)

    def sort_own(self) -> None:
        cards = self.sort(sprite.card for sprite in self.own if sprite.card)
        self.own.sort(key=lambda sprite: cards.index(sprite.card) if sprite.card else 0)

    def draw_from(self, seat: Seat, card: Card | None) -> Sprite:
        """Take a card out of a hand. Another player's comes from the middle, whichever it is."""
        hand = self.hands[seat]
        sprite = next((each for each in hand if card and each.card == card), hand[len(hand) // 2])
        hand.remove(sprite)
        sprite.attach(self._deck.table)
        self.name(sprite, card)
        self.raised.difference_update([card])
        sprite.dress()
        if sprite is self.dragged or sprite is self.touched:
            self.dragged = self.touched = None
        return sprite

    def pick(self, point: Point) -> Card | None:
        """The card of the player's hand under a point."""
        sprite = self._deck.pick(self._camera.eye, self._camera.ray(*point), self.own)
        return sprite.card if sprite else None

    def arrange(self, seconds: float, *, flying: Sequence[Sprite] = ()) -> None:
        """Send each card to its place. Those in `flying` are thrown there, over the others."""
        for sprite, pose, order in self._places():
            thrown = sprite in flying
            sprite.move(pose, seconds, arc=_ARC if thrown else 0)
            if not sprite.flying or self.dealing:
                sprite.order = order
            elif thrown:
                sprite.order = max(sprite.order, order)
        self.books.draw_marks(self.layout, self.bottom)

    def stack_deck(self) -> None:
        """Square the whole deck up in the middle, to be dealt."""
        self.clear()
        self.stock, self.dealing = [self.take() for _ in self._deck.sprites], True
        # Of the buried cards only the edges show, and a few of those look like all of them.
        for n, sprite in enumerate(self.stock[:-1]):
            sprite.visible = n % 17 == 0
        self.arrange(0)

    def deal_one(self, seat: Seat, seconds: float) -> None:
        sprite, hand = self.stock.pop(), self.hands[seat]
        hand.append(sprite)
        sprite.order = OTHERS + len(hand)
        if self.stock:
            self.stock[-1].visible = True
            self.stock[-1].mark_changed()
        sprite.move(self._in_fan(seat, len(hand) - 1, TRICKS_IN_A_HAND), seconds, arc=0.35)

    def sweep(self, winner: Seat, seconds: float) -> list[Sprite]:
        """Turn the trick over onto its winner's books. The caller hides the spare sprites once they are there."""
        book, under = self.trick.pop(winner), list(self.trick.values())
        self.trick, self.knocked = {}, None
        self._add_book(winner, book, latest=True)
        self.arrange(seconds, flying=[book])
        assert book.goal is not None
        for sprite in under:
            sprite.in_trick = False
            sprite.move(book.goal, seconds, arc=_ARC)
        return under

    def close_book(self, winner: Seat, seconds: float, *, bag: bool) -> None:
        """Make the trick that has just landed a book: face down, or turned over if it is a bag."""
        book = self.books.rows[winner][-1]
        self.name(book, None)
        book.in_trick, book.is_book = False, True
        if bag:
            book.cell = atlas.BAG
            self.arrange(seconds, flying=[book])

    def _add_book(self, seat: Seat, book: Sprite, *, latest: bool) -> None:
        for other in (other for row in self.books.rows.values() for other in row if latest):
            other.dress()
        book.dress(highlighted=latest)
        self.books.rows[seat].append(book)

    def gather(self, winner: Seat, seconds: float) -> None:
        """Square the trick up under the card that won it."""
        x, y = self.layout.places[side_of(winner, self.bottom)].trick
        for n, (seat, sprite) in enumerate(self.trick.items()):
            sprite.order = TRICK + (9 if seat is winner else n)
            sprite.move(self._camera.lying(x, y, self.layout.trick_card, 4 * n - 6, face_up=True), seconds)

    def drag(self, sprite: Sprite, offset: Point, lean: float) -> None:
        slot = fan(self.layout, len(self.own))[self.own.index(sprite)]
        rise = min(1.0, max(0.0, -offset.y / 90))
        x, y, width = slot.x + offset.x, slot.y + offset.y - RAISE, self.layout.hand_card
        self.dragged, sprite.order = sprite, LIFTED
        sprite.move(self._camera.held(x, y, width, slot.angle * (1 - rise) + lean, tilt=20 * rise), 0)

    def _places(self) -> Iterable[tuple[Sprite, Pose, float]]:
        layout, lying = self.layout, self._camera.lying
        x, y = layout.centre
        for n, sprite in enumerate(self.stock):
            yield sprite, lying(x, y - n * 0.16, layout.trick_card * 0.8, -6, face_up=False), STOCK + n
        for n, (seat, sprite) in enumerate(self.trick.items()):
            sprite.in_trick = True
            askew, spot = _askew(sprite.card), layout.places[side_of(seat, self.bottom)].trick
            if seat is self.knocked:
                askew, spot = askew + 19, Point(spot.x + (spot.x - x) * 0.1, spot.y + (spot.y - y) * 0.1)
            yield sprite, lying(*spot, layout.trick_card, askew, face_up=True), TRICK + n
        for book, pose, n in self.books.poses(layout, self.bottom):
            yield book, pose, BOOKS + n
        for n, (sprite, rect) in enumerate(zip(self.offered, offered_cards(layout, len(self.offered)), strict=True)):
            lean = 3 * (n - (len(self.offered) - 1) / 2)
            yield sprite, lying(*rect.centre, rect.w, lean, face_up=sprite.card is not None), TRICK + n
        for seat, hand in self.hands.items():
            if seat is self.bottom and not (self.dealing or self._watching):
                yield from self._own_places()
                continue
            for n, sprite in enumerate(hand):
                yield sprite, self._in_fan(seat, n, TRICKS_IN_A_HAND if self.dealing else len(hand)), OTHERS + n

    def _own_places(self) -> Iterable[tuple[Sprite, Pose, float]]:
        touched = self.own.index(self.touched) if self.touched in self.own else None
        for n, (sprite, slot) in enumerate(zip(self.own, fan(self.layout, len(self.own), touched), strict=True)):
            sprite.attach(self._deck.viewer)
            if sprite is not self.dragged:
                y = slot.y - (RAISE if sprite.card in self.raised else 0) + SINK * sprite.dimmed
                depth, face_up = HAND_DEPTH - 0.02 * n, sprite.card is not None
                pose = self._camera.held(slot.x, y, self.layout.hand_card, slot.angle, face_up=face_up, depth=depth)
                yield sprite, pose, OWN + n

    def _in_fan(self, seat: Seat, index: int, count: int) -> Pose:
        """A small face-down fan in front of a seat."""
        side = side_of(seat, self.bottom)
        (x, y), (dx, dy) = self.layout.places[side].cards, _INWARD[side]
        width = self.layout.trick_card * 0.8 if self.layout.holds_hand(side) else self.layout.small_card
        along = index - (count - 1) / 2
        spread, sag = along * width * 0.135, along * along * width * 0.0045
        x, y = x - dy * spread - dx * sag, y + dx * spread * 0.85 - dy * sag
        return self._camera.lying(x, y, width, 90 * side + along * 4, face_up=False)
