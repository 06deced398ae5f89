"""A fault in background work that the game can do without is logged and told in one line, and the game goes on."""

from datetime import date

import pytest

from game.client.offline.daily import DailyScreen
from game.client.review.screen import ReviewScreen
from game.client.review.words import NO_LINE, NOT_JUDGED
from game.client.table.features.hint import NO_HINT, THINKING
from game.client.table.mode import Mode
from game.client.widgets.placeholders import NOT_READ
from game.profile.setup import Setup
from game.tables.local import seated
from game.text.standing import NO_PAR
from tests.client.positions import a_choice_of_cards
from tests.client.review.test_review import open_replay, said
from tests.client.test_every_screen import faults
from tools.gallery.scenes.coach import ask_for_a_hint
from tools.harness.histories import finished_game, played_on, quick_daily, reckless_hand
from tools.harness.positions import before_last_action
from tools.harness.practice import add_reviewed_game, wrong_answer
from tools.harness.reviews import answer

TODAY = date(2026, 3, 4)


@pytest.fixture
def spoil(monkeypatch, caplog):
    """Makes the function of a dotted name raise, and checks afterwards that its fault was logged."""

    def fail(*arguments, **options):
        raise ZeroDivisionError("planted")

    yield lambda name: monkeypatch.setattr(name, fail)
    assert ZeroDivisionError in [each.exc_info[0] for each in caplog.get_records("call") if each.exc_info]


def told(rig, words):
    rig.until(lambda: words in said(rig) or words == rig.ctx.messages.line.words)
    assert list(faults(rig)) == []


def test_a_hint_that_fails_does_not_count_and_can_be_asked_for_again(rig, spoil, monkeypatch):
    rig.sit(a_choice_of_cards(), Mode.PLAYING)
    spoil("game.coach.hint.hint")
    rig.press("hint")
    told(rig, NO_HINT)
    assert THINKING not in rig.words
    assert not Setup.of(rig.ctx.profile.load_game()).hinted
    monkeypatch.undo()
    assert ask_for_a_hint(rig).hint.action.card in rig.session.view.legal_cards


def test_a_better_line_that_fails_leads_back_to_the_real_game(rig, spoil):
    spoil("game.client.review.better_line.better_line")
    replay = open_replay(rig)
    replay.go(min(replay.session.marked))
    rig.press("show-answer")
    rig.press("better-line")
    told(rig, NO_LINE)
    assert "…" not in said(rig)
    rig.press("real-game")
    assert rig.ctx.stack.top is replay


def test_a_puzzle_whose_better_line_fails_keeps_its_explanation(fingers, spoil):
    spoil("game.coach.better_line.better_line")
    rig = fingers(speed="instant")
    add_reviewed_game(rig.ctx.profile)
    rig.ctx.navigator.open_practice()
    rig.press("your-mistakes")
    answer(rig, wrong_answer(rig.ctx.stack.top.puzzle))
    rig.press("watch-best")
    told(rig, NO_LINE)
    assert "Not quite" in rig.words and "…" not in said(rig)


def test_a_review_that_fails_stops_judging_and_still_shows_the_hand(rig, spoil):
    spoil("game.coach.review.Reviewer.hand")
    record = reckless_hand()
    rig.ctx.stack.push(ReviewScreen(rig.ctx, record, None, seated(Setup.of(record))))
    told(rig, NOT_JUDGED)
    assert "…" not in said(rig)
    rig.press("start")
    told(rig, NOT_JUDGED)
    assert rig.ctx.stack.top.shown.face_up and "…" not in said(rig)


def test_the_end_screen_stops_waiting_for_a_review_that_fails(fingers, spoil):
    spoil("game.coach.review.Reviewer.hand")
    rig = fingers(speed="instant")
    rig.sit(finished_game(1))
    rig.press("go-on")
    rig.until(lambda: "review-game" in rig.ctx.stack.targets and "…" not in rig.words)
    assert rig.words.count("–") == 3


def test_a_daily_deal_whose_par_fails_ends_with_its_margin(fingers, spoil):
    spoil("game.client.offline.daily_end.with_par")
    spoil("game.client.offline.daily.with_par")
    rig = fingers(speed="instant")
    rig.sit(before_last_action(played_on(quick_daily(TODAY))))
    rig.press("go-on")
    told(rig, NO_PAR)
    rig.ctx.show(DailyScreen(rig.ctx, TODAY))
    told(rig, NO_PAR)
    assert "Your margin: " in said(rig) and "…" not in said(rig)


@pytest.mark.parametrize("opener", ["open_daily", "open_statistics", "open_practice"])
def test_a_screen_says_that_it_could_not_read_the_history(rig, spoil, opener):
    spoil("game.profile.history.History.games")
    getattr(rig.ctx.navigator, opener)()
    told(rig, NOT_READ)
    assert "close" in rig.ctx.stack.targets


def test_the_statistics_stay_when_an_earlier_game_cannot_be_reviewed(rig, spoil):
    spoil("game.coach.review.Reviewer.hand")
    rig.ctx.profile.finish_game(finished_game(1))
    rig.ctx.reviews.follows_play = True
    rig.ctx.navigator.open_statistics()
    rig.press("tab.accuracy")
    screen = rig.ctx.stack.top
    rig.until(lambda: screen._tried and "going through" not in said(rig))
    assert "Rating" in rig.words
