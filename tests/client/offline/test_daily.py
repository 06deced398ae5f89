"""The daily deal's screen."""

from datetime import date, timedelta

import pytest

from game.client.offline.daily import DailyScreen
from game.client.offline.game import resume_game
from game.client.platform import clipboard
from game.client.table.mode import Mode
from game.coach.daily import daily_record, daily_results, share_text
from game.engine import Concede, Seat
from game.profile.setup import Setup
from game.text.standing import against_par
from tests.client.actions import press
from tools.gallery.scenes.coach import index_half_made
from tools.harness.histories import played_on, quick_daily, relabelled
from tools.harness.positions import before_last_action, fresh

TODAY = date(2026, 3, 4)


def open_on(rig, today=TODAY):
    rig.ctx.show(screen := DailyScreen(rig.ctx, today))
    rig.until(lambda: len(rig.ctx.stack.targets) > 1)
    return screen


def test_the_days_deal_is_played_and_resumed_beside_the_ordinary_game(rig):
    rig.sit(fresh())
    ordinary = rig.ctx.profile.load_game()
    open_on(rig)
    rig.press("play-todays-deal")
    rig.reach(Mode.BIDDING)
    view = rig.session.view
    assert view.hand == Setup.of(daily_record(TODAY)).deal(view.rules, 1).hands[view.seat]
    assert "Hand 1 of 4" in rig.words
    open_on(rig)
    rig.press("resume")
    rig.reach(Mode.BIDDING)
    assert rig.session.view == view
    assert rig.ctx.profile.load_game() == ordinary


def test_an_earlier_days_deal_can_be_finished_and_is_not_taken_for_todays(rig):
    rig.ctx.profile.save_game(played_on(quick_daily(TODAY - timedelta(1)), hands=1))
    open_on(rig)
    assert "play-todays-deal" in rig.ctx.stack.targets
    assert rig.ctx.stack.targets["finish-earlier-deal"].label == "Finish the deal of 3 Mar"
    rig.press("finish-earlier-deal")
    assert Setup.of(rig.session.table.record()).daily == "2026-03-03"


def test_the_end_of_the_deal_opens_with_the_result_against_par_which_is_kept(rig):
    rig.sit(before_last_action(played_on(quick_daily(TODAY))))
    rig.press("go-on")
    rig.reach(Mode.GAME_OVER)
    rig.until(lambda: any(words.endswith(" par") for words in rig.words))
    title, lost = min(rig.ctx.stack.ui.labels, key=lambda label: label.rect.y).text, rig.session.lost
    assert not any(words.endswith((" win", " win!")) for words in rig.words)
    rig.press("against-par")
    screen = rig.ctx.stack.top
    rig.until(lambda: screen.result and screen.result.par)
    (kept,) = daily_results(rig.ctx.profile.history.games()).values()
    assert kept == screen.result
    assert (title, lost) == (against_par(kept.against_par).capitalize(), kept.against_par < 0)
    assert rig.ctx.profile.load_game(daily=True) is None
    rig.press("review-the-hands")
    assert "hand.4" in rig.ctx.stack.targets


@pytest.mark.parametrize("reachable", [True, False])
def test_the_line_to_share_is_shown_and_copied_with_the_streak(rig, monkeypatch, reachable):
    copied = []
    monkeypatch.setattr(clipboard, "copy", lambda text: copied.append(text) or reachable)
    for days in (0, 1, 3):
        rig.ctx.profile.finish_game(played_on(quick_daily(TODAY - timedelta(days))))
    screen = open_on(rig)
    rig.until(lambda: rig.ctx.stack.targets["copy"].enabled)
    rig.press("copy")
    assert copied == [share_text(screen.result, 2)]
    assert copied[0] in " ".join(rig.words)
    assert "2 days in a row" in rig.words
    assert ("Copied" in rig.words) == reachable


def start(rig, day=TODAY):
    resume_game(rig.ctx, quick_daily(day))
    rig.reach(Mode.BIDDING)


def test_a_conceded_deal_counts_as_a_loss_and_cannot_be_started_again(rig):
    start(rig)
    press(rig, "menu", "concede")
    assert "no second try" in " ".join(rig.words)
    rig.press("concede")
    rig.reach(Mode.GAME_OVER)
    screen = open_on(rig)
    assert "Conceded: it counts as a loss" in rig.words
    assert set(rig.ctx.stack.targets) == {"close", "review-the-hands", "copy"}
    rig.until(lambda: screen.result.par)
    assert screen.result.against_par is None
    assert "Spades daily 2026-03-04: a loss, conceded in hand 1" in rig.words


def test_a_finished_second_try_in_the_history_does_not_replace_a_conceded_first(rig):
    first = played_on(quick_daily(TODAY), hands=1).then(Concede(Seat.SOUTH))
    for record in (first, relabelled(played_on(quick_daily(TODAY)), date="2999-01-01")):
        rig.ctx.profile.finish_game(record)
    assert len(open_on(rig).result.margins) == 1
    assert len(rig.ctx.profile.history.games()) == 2


def test_a_deal_left_for_another_days_is_a_loss_even_if_its_day_comes_round_again(rig):
    start(rig, yesterday := TODAY - timedelta(1))
    open_on(rig)
    assert "becomes a loss" in " ".join(rig.words)
    rig.press("play-todays-deal")
    open_on(rig, yesterday)
    assert "Conceded: it counts as a loss" in rig.words


def test_a_new_game_started_from_the_daily_deal_leaves_it_to_be_resumed(rig):
    start(rig)
    view = rig.session.view
    press(rig, "menu", "new-game", "confirm")
    open_on(rig)
    rig.press("resume")
    assert rig.session.view == view


def test_the_daily_deal_has_no_undo(rig):
    start(rig)
    press(rig, "bid.3", "bid")
    rig.key("u")
    assert "undo" not in rig.ctx.stack.targets
    assert not rig.session.table.can_undo()
    assert rig.session.table.view().bids[Seat.SOUTH] == 3


def test_every_sheet_of_the_daily_deal_counts_its_hands_and_names_no_target(rig):
    start(rig)
    for name, words in (("menu", "Daily deal · Hand 1 of 4"), ("rules", "Ends after 4 hands.")):
        rig.press(name)
        assert words in rig.words
        assert "100000" not in " ".join(rig.words)


def test_the_screen_turns_to_the_new_days_deal_at_midnight(rig, monkeypatch):
    class Calendar(date):
        now = TODAY

        @classmethod
        def today(cls):
            return cls.now

    monkeypatch.setattr("game.client.offline.daily.date", Calendar)
    monkeypatch.setattr("game.client.navigation.date", Calendar)
    rig.ctx.profile.finish_game(played_on(quick_daily(TODAY)))
    rig.ctx.navigator.open_daily()
    rig.until(lambda: "copy" in rig.ctx.stack.targets)
    Calendar.now += timedelta(1)
    rig.step()
    assert {"Thursday 5 March 2026", "1 day in a row"} <= set(rig.words)
    rig.until(lambda: daily_results(rig.ctx.profile.history.games())[TODAY].par)
    rig.press("play-todays-deal")
    assert Setup.of(rig.session.table.record()).daily == "2026-03-05"


@pytest.mark.parametrize("opener", ["open_daily", "open_statistics"])
def test_a_screen_shows_its_progress_while_the_history_is_indexed(rig, opener):
    with index_half_made(rig):
        getattr(rig.ctx.navigator, opener)()
        rig.until(lambda: "50%" in rig.words)
        assert "Reading your games…" in rig.words
    rig.until(lambda: len(rig.ctx.stack.targets) > 1)
    assert "Reading your games…" not in rig.words
