"""The daily deal's screen."""

from datetime import date, timedelta

import pytest

from game.client.platform import clipboard
from game.client.screens.daily import DailyScreen
from game.coach.daily import daily_record, daily_results, share_text
from game.profile.setup import Setup
from tools.gallery.pasts import played_on, quick_daily
from tools.gallery.positions import before_last_action, fresh

TODAY = date(2026, 3, 4)


def open_on(rig, today=TODAY):
    rig.app.show(screen := DailyScreen(rig.app, today))
    rig.until(lambda: len(rig.app.stack.targets) > 1)
    return screen


def test_the_days_deal_is_played_and_resumed_beside_the_ordinary_game(rig):
    rig.sit(fresh())
    ordinary = rig.app.profile.load_game()
    open_on(rig)
    rig.press("Play today’s deal")
    rig.reach("Bidding")
    view = rig.table.view
    assert view.hand == Setup.of(daily_record(TODAY)).deal(view.rules, 1).hands[view.seat]
    assert "Hand 1 of 4" in rig.words
    open_on(rig)
    rig.press("Resume")
    rig.reach("Bidding")
    assert rig.table.view == view
    assert rig.app.profile.load_game() == ordinary


def test_an_earlier_days_deal_can_be_finished_and_is_not_taken_for_todays(rig):
    rig.app.profile.save_game(played_on(quick_daily(TODAY - timedelta(1)), hands=1))
    open_on(rig)
    assert "Play today’s deal" in rig.app.stack.targets
    rig.press("Finish the deal of 3 Mar")
    assert Setup.of(rig.table.table.record()).daily == "2026-03-03"


def test_the_end_of_the_deal_leads_to_its_par_which_is_kept(rig):
    rig.sit(before_last_action(played_on(quick_daily(TODAY))))
    rig.press("See the result")
    rig.press("Against par")
    screen = rig.app.stack.top
    rig.until(lambda: screen.result and screen.result.par)
    (kept,) = daily_results(rig.app.profile.history.games()).values()
    assert kept == screen.result
    assert rig.app.profile.load_game(daily=True) is None
    rig.press("Review the hands")
    assert "Hand 4" in rig.app.stack.targets


@pytest.mark.parametrize("reachable", [True, False])
def test_the_line_to_share_is_shown_and_copied_with_the_streak(rig, monkeypatch, reachable):
    copied = []
    monkeypatch.setattr(clipboard, "copy", lambda text: copied.append(text) or reachable)
    for days in (0, 1, 3):
        rig.app.profile.finish_game(played_on(quick_daily(TODAY - timedelta(days))))
    screen = open_on(rig)
    rig.until(lambda: rig.app.stack.targets["Copy to share"].enabled)
    rig.press("Copy to share")
    assert copied == [share_text(screen.result, 2)]
    assert copied[0] in " ".join(rig.words)
    assert "2 days in a row" in rig.words
    assert ("Copied" in rig.words) == reachable
