"""Choosing a bid."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial

from game.client.layout.metrics import TOUCH, Rect
from game.client.shell.context import Context
from game.client.table.panels.panel import Panel
from game.client.table.selection import Selection
from game.client.table.session import TableSession
from game.client.widgets import controls
from game.client.widgets import palette as p
from game.client.widgets.ui import SELECTED, Detail, Role, Ui
from game.engine import BLIND_NIL, NIL, Bid, PlaceBid
from game.text.names import bid_name
from game.text.numbers import percent
from game.text.prompts import BID_QUESTION, bid_advice, bid_caution, bid_confirmation, bid_stake
from game.text.standing import Tone, bid_sums

_PAD, _GAP, _NIL_WIDTH = 10, 4, 56
SECOND_DIGIT_SECONDS = 1.5
_TONES = {Tone.PLAIN: p.GOLD, Tone.QUIET: p.MUTED, Tone.WARNING: p.WARNING}


class BidPanel(Panel):
    """A keypad of bids, with the sums for the one that is chosen and a button to confirm it."""

    def __init__(self, ctx: Context, session: TableSession) -> None:
        super().__init__(ctx, session)
        self._typed_one: tuple[Selection, float] | None = None  # a typed 1, and until when it may become 10 to 13

    @property
    def chosen(self) -> Bid | None:
        return self.session.selection.bid

    @property
    def chances(self) -> Mapping[Bid, float]:
        return self.session.selection.chances

    def draw(self, ui: Ui) -> None:
        key = TOUCH if self.ctx.layout.middle.h < 230 else 54
        body = self.frame(ui, 2 * _PAD + _NIL_WIDTH + 12 + 7 * key + 6 * _GAP, 3 * key + _GAP + 8 + 2 * _PAD).inset(
            _PAD
        )
        nil = Rect(body.x, body.y, _NIL_WIDTH, 2 * key + _GAP)
        self._key(ui, nil, NIL, bid_stake(self.view.rules, NIL))
        ui.box(Rect(nil.right + 5.5, nil.y + 6, 1, nil.h - 12), p.BRASS)
        for bid in range(14):
            row, column = divmod(bid, 7)
            self._key(ui, Rect(nil.right + 12 + column * (key + _GAP), body.y + row * (key + _GAP), key, key), bid)
        confirm = Rect(body.right - 2 * key - _GAP - 6, body.bottom - key, 2 * key + _GAP + 6, key)
        size, room = (14, 12) if key == TOUCH else (16, 13), confirm.x - body.x - 8
        advice, tone = bid_advice(self.view, self.chosen, with_chances=bool(self.chances))
        sums = BID_QUESTION if self.chosen is None else bid_sums(self.view, self.chosen)
        with ui.spoken_as(sums, detail=Detail.FULL):
            ui.text(sums, body.x + 2, confirm.cy - 9, size[0], fit=room)
        with ui.spoken_as(advice, detail=Detail.FULL if tone is Tone.QUIET else Detail.ALWAYS):
            ui.text(advice, body.x + 2, confirm.cy + 10, size[1], _TONES[tone], p.Face.REGULAR, fit=room)
        chosen = self.chosen is not None
        label = bid_confirmation(self.chosen) if self.chosen is not None else "Bid"
        note = bid_caution(self.view, self.chosen)
        controls.button(
            ui,
            confirm,
            "bid",
            label,
            self._place if chosen else None,
            "primary",
            note=note,
            size=18,
            default=chosen,
        )

    def _key(self, ui: Ui, rect: Rect, bid: Bid, note: str | None = None) -> None:
        legal = bid in self.view.legal_bids
        first = self.chosen is None and bid == next(
            each for each in (3, *self.view.legal_bids) if each in self.view.legal_bids
        )
        kind: controls.Kind = "primary" if bid == self.chosen else "plain"
        label, choose = bid_name(bid).capitalize(), partial(self.choose, bid)
        note = percent(self.chances[bid]) if bid in self.chances else note
        value = SELECTED if bid == self.chosen else ""
        controls.button(
            ui,
            rect,
            f"bid.{bid}",
            label,
            choose,
            kind,
            note=note,
            role=Role.OPTION,
            value=value,
            size=20,
            enabled=legal,
            default=first,
        )

    def choose(self, bid: Bid) -> None:
        self._typed_one = None
        if bid not in self.view.legal_bids or bid == BLIND_NIL:
            self.ctx.messages.say(self.view.bid_refusal(bid) or "")
            return
        self.session.select(bid=bid)
        self.ctx.messages.line.hide()
        self.session.reset_focus()

    def typed(self, text: str) -> None:
        if text.lower() == "n":
            self.choose(NIL)
        elif text in "0123456789":
            one, until = self._typed_one or (None, 0.0)
            second = one is self.session.selection and self.ctx.clock.now <= until and text in "0123"
            self.choose(bid := 10 + int(text) if second else int(text))
            if bid == 1:
                self._typed_one = self.session.selection, self.ctx.clock.now + SECOND_DIGIT_SECONDS

    def _place(self) -> None:
        if self.view.seat and self.chosen is not None:
            self.session.submit(PlaceBid(self.view.seat, self.chosen))
