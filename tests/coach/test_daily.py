from contextlib import closing
from dataclasses import replace
from datetime import date, timedelta

import pytest

from game.coach.daily import DailyResult, daily_record, daily_results, share_text, streak, with_par
from game.profile import Profile
from game.profile.setup import Setup
from game.tables.local import LocalTable
from tests.tables.test_local import watched

DAY = date(2026, 3, 1)


def first_fingerprint(day):
    with closing(LocalTable(daily_record(day))) as table:
        return table.view().fingerprint


def test_a_dates_deal_is_the_same_everywhere_and_the_next_days_is_not():
    assert first_fingerprint(DAY) == "ae518b369cbbaf5c8bfa276a66a605d586edf9c1b12f514f39674db75766130b"
    assert first_fingerprint(DAY + timedelta(1)) != first_fingerprint(DAY)


def test_the_expert_plays_to_par_and_only_the_first_try_counts(tmp_path):
    record = daily_record(DAY)
    setup = replace(Setup.of(record), playouts=40)
    first = watched(setup.onto(record))
    second = watched(replace(setup, partner="beginner", date="2999-01-01").onto(record))
    with closing(Profile(tmp_path)) as profile:
        profile.finish_game(first)
        profile.finish_game(second)
        assert daily_results(profile.history.games())[DAY].against_par is None
        profile.finish_game(with_par(first))
    with closing(Profile(tmp_path)) as profile:
        games = profile.history.games()
    result = daily_results(games)[DAY]
    assert (len(games), len(result.par), result.margins, result.against_par) == (2, 4, result.par, 0)


@pytest.mark.parametrize(
    ("days_ago", "days"), [((), 0), ((0,), 1), ((0, 1, 2, 4), 3), ((1, 2), 2), ((2, 3), 0), ((-1, 0), 1)]
)
def test_a_streak_lives_until_a_whole_day_is_missed(days_ago, days):
    assert streak([DAY - timedelta(ago) for ago in days_ago], DAY) == days


def test_the_line_to_share_gives_the_score_against_par_and_owns_up_to_help():
    result = DailyResult(DAY, "key", (50, -20, 1, 9), (10, 30, 0, -15), assisted=True)
    assert share_text(result, 3) == (
        "Spades daily 2026-03-01: +40, 15 better than par [+ - = +], 3 days in a row, with help"
    )
