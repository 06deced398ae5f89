"""The menu's deal check: the deal's fingerprint before the bids, and the check of it after the hand."""

from __future__ import annotations

from functools import partial
from typing import NamedTuple

from game.client.input.command import Command
from game.client.layout.metrics import TOUCH, Rect
from game.client.shell.context import Context
from game.client.shell.screen import Screen
from game.client.table.feature import TableFeature
from game.client.table.mode import Mode
from game.client.table.session import TableSession
from game.client.table.sheet import sheet_rect
from game.client.widgets import controls
from game.client.widgets import palette as p
from game.client.widgets.pages import Pages
from game.client.widgets.palette import Face
from game.client.widgets.ui import Detail, Ui
from game.coach.hands import hand_steps
from game.engine import Record, SpadesError, Trick, View
from game.tables.table import Message, Update
from game.text.pronunciation import spelled

FAILED = "The deal check failed"
MEANING = (
    "This proves that nobody changed the cards once the bidding began. The fingerprint is a SHA-256 hash of all four "
    "hands and a secret number, which is shown after the hand. It does not prove that the shuffle was fair, or that "
    "no one saw your cards."
)


class SeenDeal(NamedTuple):
    """What this device was shown of one hand."""

    fingerprint: str
    before_bids: bool
    tricks: tuple[Trick, ...] = ()


class CheckResult(NamedTuple):
    """A deal's revealed salt, and whether the deal matches the hash that was shown before the bids."""

    salt: str
    holds: bool


def check(record: Record, hand: int, seen: SeenDeal) -> CheckResult:
    """Whether a record's deal has the fingerprint that was shown, and leads to the tricks that were played."""
    deal = record.hands[hand - 1].deal
    try:
        tricks = hand_steps(record, hand)[-1].after.tricks
    except SpadesError:
        return CheckResult(deal.salt or "", holds=False)
    same = deal.fingerprint(record.rules) == seen.fingerprint and tricks[: len(seen.tricks)] == seen.tricks
    return CheckResult(deal.salt or "", same)


def _grouped(digits: str, size: int) -> str:
    return " ".join(digits[n : n + size] for n in range(0, len(digits), size))


class DealCheck(TableFeature):
    """Notes each deal's fingerprint before the bids, and checks it against the record after the hand."""

    def __init__(self, ctx: Context, session: TableSession) -> None:
        super().__init__(ctx, session)
        self.seen: dict[int, SeenDeal] = {}
        self._checks: dict[int, CheckResult] = {}
        if session.offline:
            # This device noted a resumed game's fingerprints, and kept them with it.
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

    def check_of(self, hand: int) -> CheckResult | None:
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
        return [Command("deal-check", "Check the deal", "seal", self._open, order=1)] if self.seen else []

    def _open(self) -> None:
        self.ctx.stack.push(DealCheckDialog(self))

    def draw(self, ui: Ui) -> None:
        """Draw a warning on the score sheet, if the hand's check has failed."""
        view = self.session.view
        checked = self._checks.get(len(view.history))
        if self.session.mode is Mode.SCORE_SHEET and checked and not checked.holds:
            sheet = sheet_rect(ui, view)
            rect = Rect(sheet.x + 130, sheet.y + 4, 210, TOUCH)
            controls.button(ui, rect, "deal-check", FAILED, self._open, "danger", icon="warning", size=15)


class DealCheckDialog(Screen):
    """Shows each hand's fingerprint and salt, and the result of checking them."""

    def __init__(self, feature: DealCheck) -> None:
        super().__init__(feature.ctx)
        self._feature, self._hands = feature, sorted(feature.seen)
        shown = feature.session.view.hand_number
        self._pages = Pages(self._hands.index(shown) if shown in self._hands else 0)
        self._check: CheckResult | None = None

    @property
    def _hand(self) -> int:
        return self._hands[self._pages.page]

    def update(self) -> None:
        if self._feature.check_of(self._hand) != self._check:
            self.refresh()

    def draw(self, ui: Ui) -> None:
        hand = self._hand
        seen, self._check = self._feature.seen[hand], self._feature.check_of(hand)
        room = controls.sheet(ui, f"Deal check: hand {hand}", 600, 330, self.close)
        well = room._replace(h=118)
        ui.box(well, p.WELL, 10)
        row = partial(self._row, ui, well)
        with ui.spoken_as(f"Fingerprint: {spelled(seen.fingerprint)}", detail=Detail.NEVER):
            ui.text("Fingerprint", well.x + 14, well.y + 24, 13, p.MUTED)
            row(24, _grouped(seen.fingerprint[:32], 8), p.GOLD)
            row(48, _grouped(seen.fingerprint[32:], 8), p.GOLD)
        controls.rule(ui, well.x + 14, well.y + 72, well.w - 28)
        secret = spelled(self._check.salt[:64]) if self._check else "shown after the hand"
        with ui.spoken_as(f"Secret: {secret}", detail=Detail.NEVER):
            ui.text("Secret", well.x + 14, well.y + 95, 13, p.MUTED)
            if self._check:
                row(95, _grouped(self._check.salt[:64], 8), p.IVORY)
            else:
                row(95, "Shown after the hand", p.MUTED)
        ui.paragraph(MEANING, Rect(room.x + 2, well.bottom + 12, room.w - 4, 80), 15)
        foot = Rect(room.x, room.bottom - TOUCH, room.w, TOUCH)
        icon, colour, words = self._status(seen)
        ui.icon(icon, foot.x + 14, foot.cy, 24, colour)
        ui.paragraph(words, Rect(foot.x + 36, foot.y, foot.w - 256, foot.h), 15, colour, Face.SEMIBOLD, middle=True)
        self._pages.draw(ui, foot._replace(x=foot.right - 212, w=212), len(self._hands))

    def _row(self, ui: Ui, well: Rect, down: float, words: str, colour: p.Colour) -> None:
        ui.text(words, well.x + 104, well.y + down, 19, colour, fit=well.w - 118, typed=True)

    def _status(self, seen: SeenDeal) -> tuple[str, p.Colour, str]:
        if self._check is None and self._feature.finished(self._hand):
            return "wifi", p.MUTED, "Waiting for the hand’s record."
        if self._check is None:
            return "lock", p.MUTED, "The deal is checked when this hand is over."
        if not self._check.holds:
            return "warning", p.BAD, "Failed: the cards played do not match this fingerprint."
        if seen.before_bids:
            return "check", p.GOOD, "Passed: these are the cards that were dealt."
        return "check", p.GOOD, "The cards match, but you joined after the bidding began."
