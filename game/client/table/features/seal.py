"""The deal's fingerprint before the bids, and the check of it after the hand."""

from __future__ import annotations

from functools import partial
from typing import NamedTuple

from game.client.input.command import Command
from game.client.layout.metrics import TOUCH, Rect
from game.client.shell.context import Context
from game.client.shell.screen import Screen
from game.client.table.feature import TableFeature
from game.client.table.hud import above_the_hand
from game.client.table.mode import Mode
from game.client.table.session import TableSession
from game.client.table.sheet import sheet_rect
from game.client.widgets import controls
from game.client.widgets import palette as p
from game.client.widgets.pages import Pages
from game.client.widgets.palette import Face
from game.client.widgets.ui import Target, Ui
from game.coach.hands import hand_steps
from game.engine import Phase, Record, SpadesError, Trick, View
from game.engine.trick import TRICKS_IN_A_HAND
from game.tables.table import Message, Update

MEANING = (
    "This shows that the deal was fixed before any bid. The fingerprint is a SHA-256 hash of all four hands and a "
    "secret number, the salt, and is checked when the salt is revealed. It does not prove that the shuffle was fair, "
    "or that no one saw your cards."
)


class SeenDeal(NamedTuple):
    """What this device was shown of one hand."""

    fingerprint: str
    before_bids: bool
    tricks: tuple[Trick, ...] = ()


class SealCheck(NamedTuple):
    """A deal's revealed salt, and whether the deal matches the hash that was shown before the bids."""

    salt: str
    holds: bool


def check(record: Record, hand: int, seen: SeenDeal) -> SealCheck:
    """Whether a record's deal has the fingerprint that was shown, and leads to the tricks that were played."""
    deal = record.hands[hand - 1].deal
    try:
        tricks = hand_steps(record, hand)[-1].after.tricks
    except SpadesError:
        return SealCheck(deal.salt or "", holds=False)
    same = deal.fingerprint(record.rules) == seen.fingerprint and tricks[: len(seen.tricks)] == seen.tricks
    return SealCheck(deal.salt or "", same)


def _grouped(digits: str, size: int) -> str:
    return " ".join(digits[n : n + size] for n in range(0, len(digits), size))


class Seal(TableFeature):
    """Notes each deal's fingerprint before the bids, and checks it against the record after the hand."""

    def __init__(self, ctx: Context, session: TableSession) -> None:
        super().__init__(ctx, session)
        self.seen: dict[int, SeenDeal] = {}
        self._checks: dict[int, SealCheck] = {}
        if session.offline:
            # This device showed a resumed game's fingerprints, and kept them with it.
            for number, hand in enumerate(session.offline.record().hands, 1):
                if hand.fingerprint:
                    self.seen[number] = SeenDeal(hand.fingerprint, before_bids=True)
        self._note(session.table.view())

    def receive(self, message: Message) -> None:
        if isinstance(message, Update):
            self._note(message.view)

    def _note(self, view: View) -> None:
        """The first fingerprint of a hand is the one that stands."""
        if view.fingerprint:
            first = self.seen.get(view.hand_number, SeenDeal(view.fingerprint, not view.bids_placed))
            self.seen[view.hand_number] = first._replace(tricks=view.tricks)

    def finished(self, hand: int) -> bool:
        return hand <= len(self.session.view.history)

    def check_of(self, hand: int) -> SealCheck | None:
        """None until the hand is over and its record is here."""
        if hand not in self._checks and self.finished(hand) and (record := self.session.record_through(hand)):
            self._checks[hand] = check(record, hand, self.seen[hand])
        return self._checks.get(hand)

    def update(self) -> None:
        # A remote table's record comes a moment after its score sheet.
        hand = self.session.view.hand_number
        unchecked = hand in self.seen and hand not in self._checks
        if unchecked and self.check_of(hand):
            self.session.refresh()

    def menu_items(self) -> list[Command]:
        return [Command("sealed-deal", "Sealed deal", "seal", self._open, order=1)] if self.seen else []

    def _open(self) -> None:
        self.ctx.stack.push(SealDialog(self))

    def draw(self, ui: Ui) -> None:
        view = self.session.view
        seen = self.seen.get(view.hand_number)
        bidding = view.phase is Phase.BIDDING and not self.ctx.layout.four_faces
        if seen is None or not (bidding or self.session.mode is Mode.SCORE_SHEET):
            return
        rect, icon, colour, words = above_the_hand(self.ctx.layout), "seal", p.MUTED, _grouped(seen.fingerprint[:8], 4)
        if self.session.mode is Mode.SCORE_SHEET:
            sheet = sheet_rect(ui, view)
            rect = rect._replace(x=sheet.right - rect.w - 12, y=sheet.y + 4)
        if checked := self.check_of(view.hand_number):
            icon, colour, words = ("seal", p.GOOD, "Seal holds") if checked.holds else ("warning", p.BAD, "Bad seal")
        pill = rect.inset(0, 4)
        ui.box(pill, p.GLASS, controls.RADIUS)
        ui.outline(pill, p.GOLD if ui.pressed == "seal" else p.HAIRLINE, controls.RADIUS)
        ui.icon(icon, pill.x + 18, pill.cy, 20, colour)
        ui.text("Sealed deal", pill.x + 34, pill.cy - 7, 12)
        ui.text(words, pill.x + 34, pill.cy + 8, 11, colour, Face.REGULAR)
        controls.target(ui, Target("seal", "Sealed deal", rect, self._open))


class SealDialog(Screen):
    """Shows each hand's fingerprint and salt, and the result of checking them."""

    def __init__(self, seal: Seal) -> None:
        super().__init__(seal.ctx)
        self._seal, self._hands = seal, sorted(seal.seen)
        shown = seal.session.view.hand_number
        self._pages = Pages(self._hands.index(shown) if shown in self._hands else 0)
        self._check: SealCheck | None = None

    @property
    def _hand(self) -> int:
        return self._hands[self._pages.page]

    def update(self) -> None:
        if self._seal.check_of(self._hand) != self._check:
            self.refresh()

    def draw(self, ui: Ui) -> None:
        hand = self._hand
        seen, self._check = self._seal.seen[hand], self._seal.check_of(hand)
        room = controls.sheet(ui, f"Sealed deal: hand {hand}", 600, 330, self.close)
        well = room._replace(h=118)
        ui.box(well, p.WELL, 10)
        row = partial(self._row, ui, well)
        ui.text("Fingerprint", well.x + 14, well.y + 24, 13, p.MUTED)
        row(24, _grouped(seen.fingerprint[:32], 8), p.GOLD)
        row(48, _grouped(seen.fingerprint[32:], 8), p.GOLD)
        controls.rule(ui, well.x + 14, well.y + 72, well.w - 28)
        ui.text("Salt", well.x + 14, well.y + 95, 13, p.MUTED)
        if self._check:
            row(95, _grouped(self._check.salt[:64], 8), p.IVORY)
        else:
            row(95, "Not yet revealed", p.MUTED)
        ui.paragraph(MEANING, Rect(room.x + 2, well.bottom + 12, room.w - 4, 80), 15)
        foot = Rect(room.x, room.bottom - TOUCH, room.w, TOUCH)
        icon, colour, words = self._status(seen)
        ui.icon(icon, foot.x + 14, foot.cy, 24, colour)
        ui.paragraph(words, Rect(foot.x + 36, foot.y, foot.w - 256, foot.h), 15, colour, Face.SEMIBOLD, middle=True)
        self._pages.draw(ui, foot._replace(x=foot.right - 212, w=212), len(self._hands))

    def _row(self, ui: Ui, well: Rect, down: float, words: str, colour: p.Colour) -> None:
        ui.text(words, well.x + 104, well.y + down, 19, colour, fit=well.w - 118, typed=True)

    def _status(self, seen: SeenDeal) -> tuple[str, p.Colour, str]:
        if self._check is None and self._seal.finished(self._hand):
            return "wifi", p.MUTED, "Waiting for the hand’s record."
        if self._check is None:
            return "lock", p.MUTED, f"The salt is revealed after trick {TRICKS_IN_A_HAND}."
        if not self._check.holds:
            return "warning", p.BAD, "The cards played and the salt do not match this fingerprint."
        if seen.before_bids:
            return "check", p.GOOD, "Verified: the cards and the salt match."
        return "check", p.GOOD, "They match, but you first saw this fingerprint after a bid."
