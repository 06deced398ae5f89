"""Choosing one move in a position: a card, a bid, cards to pass, or whether to look."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from game.client.input.gestures import GestureIntent, HandGesture, Motion
from game.client.input.hand_keys import HAND_KEYS, move_in_hand
from game.client.layout.fan import order_hand
from game.client.layout.metrics import TOUCH, Point, Rect
from game.client.layout.table import TableLayout
from game.client.platform.audio import Effect
from game.client.review.hands import Arrangement, CardsOnTable
from game.client.shell.context import Context
from game.client.table import hud
from game.client.table.hand import HAND
from game.client.widgets import controls
from game.client.widgets import palette as p
from game.client.widgets.ui import SELECTED, Role, Target, Ui
from game.engine import Action, Bid, Card, PassCards, Phase, PlaceBid, PlayCard, Reveal, Seat, State, view_for
from game.text.names import Names, bid_name, card_name
from game.text.narration import card_in_hand
from game.text.prompts import (
    KEYPAD,
    SEE_CARDS,
    bid_caution,
    bid_confirmation,
    blind_choices,
    pass_prompt,
    too_many_to_pass,
)

_KEY_PITCH = TOUCH + 4


class MoveChooser:
    """Takes touches and keys as the table does, until the player has chosen a legal move for the seat on turn.

    It calls `changed` when the cards need laying out again, and `chosen` with the move.
    """

    def __init__(
        self, ctx: Context, state: State, seat: Seat, changed: Callable[[], object], chosen: Callable[[Action], object]
    ) -> None:
        self._ctx, self._state, self._seat, self._changed, self._chosen = ctx, state, seat, changed, chosen
        self.view = view_for(state, seat)
        self._gesture = HandGesture()
        self._raised: frozenset[Card] = frozenset()
        self._cursor: Card | None = None
        self._dragged: tuple[Card, Point] | None = None
        self._bid: Bid | None = None

    @property
    def cards(self) -> list[Card]:
        """The player's cards from left to right, or none while they are face down."""
        return order_hand(self.view.rules, self.view.hand or (), self._ctx.settings)

    @property
    def _playing(self) -> bool:
        return self.view.phase is Phase.PLAYING

    @property
    def _choices(self) -> list[Card]:
        if self.view.phase is Phase.BIDDING:
            return []
        return [card for card in self.cards if not self._playing or card in self.view.legal_cards]

    @property
    def arrangement(self) -> Arrangement:
        """The position as the player saw it, with what they have picked so far."""
        dimmed = set(self.cards) - set(self._choices) if self._playing else ()
        return Arrangement(
            self._state, False, choosing=True, swept=True, raised=self._raised, dimmed=dimmed, dragged=self._dragged
        )

    def press(self, point: Point, table: CardsOnTable) -> None:
        if self._choices:
            self._gesture.press(point, self._ctx.clock.now, table.pick(point, self.cards), live=True)

    def move(self, point: Point, table: CardsOnTable) -> None:
        gesture = self._gesture
        if gesture.card is None:
            return
        gesture.move(point, table.pick(point, self.cards))
        offset = Point(point.x - gesture.anchor.x, point.y - gesture.anchor.y)
        before, self._dragged = self._dragged, (gesture.card, offset) if gesture.motion is Motion.DRAG else None
        if before != self._dragged:
            self._changed()

    def release(self, point: Point, table: CardsOnTable) -> None:
        self.move(point, table)
        ctx, card, self._dragged = self._ctx, self._gesture.card, None
        if card is None:
            return
        armed = card in self._raised or ctx.settings.one_click
        meaning = self._gesture.release(point, ctx.clock.now, armed=armed, play_line=ctx.layout.play_line, live=True)
        if meaning is GestureIntent.RETURN:
            self._changed()
        else:
            self._take(card, play=meaning is GestureIntent.PLAY)

    def cancel(self) -> None:
        self._gesture.cancel()
        if self._dragged:
            self._dragged = None
            self._changed()

    def _take(self, card: Card, *, play: bool) -> None:
        self._cursor = card
        if self._playing and (refusal := self.view.play_refusal(card)):
            self._refuse(refusal)
        elif self._playing and play:
            self._chosen(PlayCard(self._seat, card))
        elif not self._playing and card not in self._raised and len(self._raised) == self.view.pass_count:
            self._refuse(too_many_to_pass(self.view))
        else:
            self._raised = frozenset([card]) if self._playing else self._raised ^ {card}
            self._ctx.audio.play(Effect.SELECT)
            state = "" if self._playing else ", picked" if card in self._raised else ", put back"
            self._ctx.speech.say(card_in_hand(self.view, card) + state)
            self._changed()

    def _refuse(self, reason: str) -> None:
        self._ctx.audio.play(Effect.THUD)
        self._ctx.messages.say(reason)
        self._changed()

    @property
    def _focused(self) -> Card:
        within_reach = self.cards if self._ctx.speech.on else self._choices
        return self._cursor if self._cursor and self._cursor in within_reach else self._choices[0]

    def key(self, name: str) -> bool:
        """With speech on, take the keys that move through the whole hand, while that has the focus."""
        stack, view = self._ctx.stack, self.view
        if not (self._ctx.speech.on and name in HAND_KEYS and stack.focus == HAND):
            return False
        card, *rest = move_in_hand(view.rules, self.cards, self._focused, name, begun=self._cursor is not None)
        self._cursor = card
        if self._playing:
            self._raised = frozenset([card])
            self._changed()
        self._ctx.speech.say(card_in_hand(view, card, rest=rest, picked=card in self._raised and not self._playing))
        return True

    def _step(self, direction: int) -> None:
        choices = self._choices
        moves = direction if self._raised or not self._playing else 0
        self._cursor = choices[(choices.index(self._focused) + moves) % len(choices)]
        if self._playing:
            self._take(self._cursor, play=False)

    def _enter(self) -> None:
        self._take(self._focused, play=self._focused in self._raised)

    def draw(self, ui: Ui, layout: TableLayout, table: CardsOnTable, names: Names) -> None:
        if self.view.hand is None:
            self._draw_blind(ui, layout.middle)
        elif self.view.phase is Phase.BIDDING:
            self._draw_keypad(ui, layout.middle)
        else:
            self._draw_hand(ui, layout, table)
            if not self._playing:
                self._draw_pass(ui, layout.middle, names)
            elif not self._dragged:
                with ui.spoken_as(""):
                    hud.empty_place(ui, layout, self.view)

    def _draw_hand(self, ui: Ui, layout: TableLayout, table: CardsOnTable) -> None:
        rect = Rect(ui.safe.x + 80, layout.hand_top, ui.safe.w - 160, ui.safe.bottom - layout.hand_top)
        value = card_name(self._focused) + (f", {SELECTED}" if self._focused in self._raised else "")
        hand = Target(HAND, "Your hand", rect, self._enter, Role.LIST, value, nudge=self._step, keys_only=True)
        ui.targets.append(hand._replace(default=True, self_voiced=True))
        if ui.focused == HAND and (top := table.tops.get(self._focused)):
            ui.icon("down", top.x, top.y - 12, 26, p.WHITE)

    @staticmethod
    def _frame(ui: Ui, room: Rect, width: float, height: float) -> Rect:
        rect = Rect(room.cx - width / 2 - 7, room.bottom - height - 14, width + 14, height + 14)
        controls.panel(ui, rect)
        return rect.inset(7)

    def _draw_keypad(self, ui: Ui, room: Rect) -> None:
        body = self._frame(ui, room, 9 * _KEY_PITCH + 56, _KEY_PITCH + TOUCH)
        for n, bid in enumerate(KEYPAD):
            row, column = divmod(n - 1, 7)
            key = Rect(body.x + 58 + column * _KEY_PITCH, body.y + row * _KEY_PITCH, TOUCH, TOUCH)
            here = bid == self._bid
            controls.button(
                ui,
                key if n else body._replace(w=52),
                f"bid.{bid}",
                bid_name(bid).capitalize(),
                partial(self._pick_bid, bid),
                "primary" if here else "plain",
                role=Role.OPTION,
                value=SELECTED if here else "",
                size=19,
                enabled=bid in self.view.legal_bids,
                default=self._bid is None and bid == self.view.legal_bids[0],
            )
        picked, confirm = self._bid, body._replace(x=body.right - 90, w=90)
        label = "Bid" if picked is None else bid_confirmation(picked)
        place = None if picked is None else partial(self._chosen, PlaceBid(self._seat, picked))
        note = bid_caution(self.view, picked)
        controls.button(ui, confirm, "bid", label, place, "primary", note=note, size=18, default=place is not None)

    def _pick_bid(self, bid: Bid) -> None:
        if bid in self.view.legal_bids:
            self._bid = bid
            self._ctx.stack.set_focus(None)
        else:
            self._ctx.messages.say(self.view.bid_refusal(bid) or "")

    def _draw_pass(self, ui: Ui, room: Rect, names: Names) -> None:
        body, prompt = self._frame(ui, room.moved(0, -12), 400, TOUCH), pass_prompt(self.view, names)
        ui.text(prompt.title, body.x + 8, body.cy, 15, fit=body.w - 124, typed=True)
        count, move = self.view.pass_count, PassCards(self._seat, self.view.rules.sort(self._raised))
        ready = len(self._raised) == count
        label = prompt.confirm if ready else f"{len(self._raised)} of {count}"
        send = partial(self._chosen, move) if ready else None
        controls.button(ui, body._replace(x=body.right - 108, w=108), "pass", label, send, "primary", size=15)

    def _draw_blind(self, ui: Ui, room: Rect) -> None:
        moves: dict[str, tuple[str, Action]] = {"see-cards": (SEE_CARDS, Reveal(self._seat))}
        for choice in blind_choices(self.view):
            moves["blind-nil" if isinstance(choice.action, PlaceBid) else "blind-call"] = choice.confirm, choice.action
        cells = self._frame(ui, room, 140 * len(moves), TOUCH + 6).columns(len(moves))
        for cell, (id, (label, move)) in zip(cells, moves.items(), strict=True):
            controls.button(ui, cell, id, label, partial(self._chosen, move), default=id == "see-cards")
