"""The coach: hints, the last trick, claims and seals at the table, and the review, daily deal and statistics."""

from __future__ import annotations

from collections.abc import Iterator
from datetime import date, timedelta

from game.client.play.hint import HintButton
from game.client.play.last_trick import PARTNERS_CARD
from game.client.review.screen import ReviewScreen
from game.client.screens.daily import DailyScreen
from game.client.screens.statistics import open_statistics
from game.engine import Phase, Seat, view_for
from game.profile.setup import Setup
from game.tables.claim import claim_line
from game.tables.local import seated
from tools.gallery.pasts import fill_history, played_on, quick_daily, reckless_hand
from tools.gallery.positions import before_last_action, my_turn, position
from tools.gallery.rig import Rig

TODAY = date(2026, 3, 4)


def ask_for_a_hint(rig: Rig) -> HintButton:
    button = next(each for each in rig.table.companions if isinstance(each, HintButton))
    rig.press("Hint")
    rig.until(lambda: button.hint)
    rig.settle()
    return button


def scene_bid_hint(rig: Rig) -> Iterator[str]:
    rig.sit(position(lambda s: my_turn(s, Phase.BIDDING) and len(s.bids) == 2), "Bidding")
    ask_for_a_hint(rig)
    yield "bid-hint"
    rig.press("Seal")
    rig.settle()
    yield "seal"


def scene_card_hint(rig: Rig) -> Iterator[str]:
    rig.sit(position(lambda s: my_turn(s) and len(s.plays) == 3 < len(s.legal_cards()) and s.tricks), "Playing")
    ask_for_a_hint(rig)
    yield "card-hint"
    rig.press("Last")
    rig.press(PARTNERS_CARD)
    rig.settle()
    yield "last-trick"


def scene_claim(rig: Rig) -> Iterator[str]:
    rig.sit(position(lambda s: my_turn(s) and len(s.tricks) == 10 and claim_line(view_for(s, Seat.SOUTH))), "Playing")
    yield "claim"
    rig.press("Claim")
    rig.until(lambda: rig.table.mode == "ScoreSheet", 0.2)
    rig.settle()
    yield "sheet"
    rig.press("Seal")
    rig.settle()
    yield "seal-verified"


def scene_review(rig: Rig) -> Iterator[str]:
    record = reckless_hand()
    rig.app.show(review := ReviewScreen(rig.app, record, 1, seated(Setup.of(record)), playouts=200))
    rig.settle()
    yield "review-begun"
    rig.until(lambda: review.analysis.result and review.par.result)
    rig.settle()
    yield "review-mistake"
    rig.press("Next mistake")
    rig.settle()
    yield "review-next-mistake"
    review.go(len(review.steps) - 29)
    rig.settle()
    yield "review-trick"
    review.go(len(review.steps) - 2)
    rig.press("Try again from here")
    rig.settle()
    yield "practice"
    rig.until(lambda: rig.table.mode == "ScoreSheet", 0.2)
    rig.settle()
    yield "practice-sheet"


def scene_daily(rig: Rig) -> Iterator[str]:
    def show() -> None:
        rig.app.show(DailyScreen(rig.app, TODAY))
        rig.until(lambda: len(rig.app.stack.targets) > 1)
        rig.settle()

    show()
    yield "daily"
    for days in (1, 2, 4):
        rig.app.profile.finish_game(played_on(quick_daily(TODAY - timedelta(days))))
    rig.app.profile.save_game(before_last_action(played_on(quick_daily(TODAY), hands=3), 20))
    show()
    yield "daily-begun"
    rig.app.profile.finish_game(played_on(quick_daily(TODAY)))
    show()
    yield "daily-finding-par"
    rig.until(lambda: rig.app.stack.targets["Copy to share"].enabled)
    yield "daily-result"


def scene_statistics(rig: Rig) -> Iterator[str]:
    open_statistics(rig.app)
    rig.until(lambda: "No games yet" in rig.words)
    rig.settle()
    yield "statistics-empty"
    rig.press("Close")
    fill_history(rig.app.profile, 50)
    open_statistics(rig.app)
    for tab in ("Overview", "Over time", "Your cards", "Games"):
        rig.press(f"Tab: {tab}")
        yield f"statistics-{tab.lower().replace(' ', '-')}"
    rig.press("Game 1")
    rig.settle()
    yield "game"
