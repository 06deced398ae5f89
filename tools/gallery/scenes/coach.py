"""Scenes of the coach: hints, the last trick, claims, deal checks, the daily deal and statistics."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, timedelta
from threading import Event
from unittest.mock import patch

from game.client.offline.daily import DailyScreen
from game.client.offline.game import resume_game
from game.client.table.features.hint import HintFeature
from game.client.table.mode import Mode
from game.engine import Phase, Record, Seat, dump_record, view_for
from game.tables.claim import claim_line
from tools.harness.histories import fill_history, finished_game, played_on, quick_daily
from tools.harness.positions import before_last_action, my_turn, position
from tools.harness.rig import PATIENCE, Rig

TODAY = date(2026, 3, 4)


def ask_for_a_hint(rig: Rig) -> HintFeature:
    """Press Hint, and run until it has been given."""
    button = next(each for each in rig.table.features if isinstance(each, HintFeature))
    rig.press("hint")
    rig.until(lambda: button.hint)
    rig.settle()
    return button


def scene_bid_hint(rig: Rig) -> Iterator[str]:
    rig.sit(position(lambda s: my_turn(s, Phase.BIDDING) and len(s.bids) == 2), Mode.BIDDING)
    ask_for_a_hint(rig)
    yield "bid-hint"
    rig.press("hint")
    rig.press("choice.1")
    rig.settle()
    yield "bid-choices"
    rig.press("close")
    rig.press("menu")
    rig.press("deal-check")
    rig.settle()
    yield "deal-check"


def scene_card_hint(rig: Rig) -> Iterator[str]:
    rig.sit(position(lambda s: my_turn(s) and s.plays and s.tricks and len(s.legal_cards()) > 9), Mode.PLAYING)
    ask_for_a_hint(rig)
    yield "card-hint"
    rig.press("hint")
    rig.press("choice.2")
    rig.settle()
    yield "card-choices"
    rig.press("close")
    rig.press("last-trick")
    rig.press("partners-card")
    rig.settle()
    yield "last-trick"


def scene_claim(rig: Rig) -> Iterator[str]:
    rig.sit(
        position(lambda s: my_turn(s) and len(s.tricks) == 10 and claim_line(view_for(s, Seat.SOUTH))), Mode.PLAYING
    )
    yield "claim"
    rig.press("claim")
    rig.until(lambda: rig.session.mode is Mode.SCORE_SHEET, 0.2)
    rig.settle()
    yield "sheet"
    for id in ("go-on", "menu", "deal-check", "previous"):
        rig.press(id)
    rig.settle()
    yield "deal-check-passed"


def scene_daily(rig: Rig) -> Iterator[str]:
    def show() -> None:
        rig.ctx.show(DailyScreen(rig.ctx, TODAY))
        rig.until(lambda: len(rig.ctx.stack.targets) > 1)
        rig.settle()

    show()
    yield "daily"
    for days in (1, 2, 4):
        rig.ctx.profile.finish_game(played_on(quick_daily(TODAY - timedelta(days))))
    rig.ctx.profile.save_game(before_last_action(played_on(quick_daily(TODAY), hands=3), 20))
    show()
    yield "daily-begun"
    rig.ctx.profile.finish_game(played_on(quick_daily(TODAY)))
    show()
    yield "daily-finding-par"
    rig.until(lambda: rig.ctx.stack.targets["copy"].enabled)
    yield "daily-result"


def scene_daily_conceded(rig: Rig) -> Iterator[str]:
    rig.ctx.profile.save_game(played_on(quick_daily(TODAY - timedelta(1)), hands=1))
    rig.ctx.show(DailyScreen(rig.ctx, TODAY))
    rig.until(lambda: len(rig.ctx.stack.targets) > 1)
    rig.settle()
    yield "daily-unfinished"
    resume_game(rig.ctx, before_last_action(played_on(quick_daily(TODAY), hands=2), 20))
    rig.press("menu")
    rig.settle()
    yield "daily-menu"
    rig.press("rules")
    rig.settle()
    yield "daily-rules"
    rig.press("close")
    rig.press("concede")
    rig.settle()
    yield "daily-concede"
    rig.press("concede")
    rig.reach(Mode.GAME_OVER)
    rig.ctx.show(DailyScreen(rig.ctx, TODAY))
    rig.until(lambda: (copy := rig.ctx.stack.targets.get("copy")) and copy.enabled)
    rig.settle()
    yield "daily-conceded"


@contextmanager
def index_half_made(rig: Rig) -> Iterator[None]:
    """Copy two games into the history, and hold up whoever indexes them after the first."""
    history, read, release = rig.ctx.profile.history, [], Event()
    (rig.folder / "history").mkdir(exist_ok=True)
    for name in ("one", "two"):
        (rig.folder / "history" / f"{name}.json").write_text(dump_record(finished_game(1)), encoding="utf-8")
    record = history.record

    def slow(key: str) -> Record:
        read.append(key)
        if len(read) > 1:
            release.wait(PATIENCE)
        return record(key)

    with patch.object(history, "record", slow):
        try:
            yield
        finally:
            release.set()


def scene_indexing(rig: Rig) -> Iterator[str]:
    with index_half_made(rig):
        rig.ctx.show(DailyScreen(rig.ctx, TODAY))
        rig.until(lambda: "50%" in rig.words)
        rig.settle()
        yield "daily-indexing"


def scene_statistics(rig: Rig) -> Iterator[str]:
    rig.ctx.navigator.open_statistics()
    rig.until(lambda: "No games yet" in rig.words)
    rig.settle()
    yield "statistics-empty"
    rig.press("close")
    fill_history(rig.ctx.profile, 50)
    rig.ctx.navigator.open_statistics()
    for tab in ("overview", "over-time", "your-cards", "games"):
        rig.press(f"tab.{tab}")
        yield f"statistics-{tab}"
    rig.press("game.1")
    rig.settle()
    yield "game"
