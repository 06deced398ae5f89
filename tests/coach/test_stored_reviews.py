import json
from contextlib import closing
from dataclasses import replace
from functools import cache
from pathlib import Path
from threading import Event

import pytest

from game.coach import review as reviewing
from game.coach.review_jobs import Reviews
from game.engine import Concede, Rules, Seat, load_record
from game.jobs import Job, Progress
from game.profile import Profile
from game.profile.reviews import Totals
from game.profile.summary import FIRST_HAND
from tests.tables.waiting import until
from tools.harness.histories import played_on, relabelled
from tools.harness.positions import fresh
from tools.harness.reviews import stored_review

SAMPLE = Path(__file__).with_name("cases") / "review-v1.json"
RECORD = load_record(SAMPLE.with_name("review-v1-game.json").read_bytes())
KEY = "562474b631040716f163"


@cache
def two_hands():
    return played_on(fresh(Rules(hand_limit=2)))


@pytest.fixture
def profile(tmp_path):
    with closing(Profile(tmp_path)) as opened:
        yield opened


@pytest.fixture
def judged(monkeypatch):
    """The hand of each decision that is judged."""
    hands, judge = [], reviewing.judge
    monkeypatch.setattr(reviewing, "judge", lambda view, *rest: hands.append(view.hand_number) or judge(view, *rest))
    return hands


def reviews_of(profile):
    reviews = Reviews(profile)
    reviews.playouts = 12
    return reviews


def with_file(folder, data):
    (folder / "reviews").mkdir(parents=True)
    (folder / "reviews" / f"{KEY}.json").write_bytes(data)
    profile = Profile(folder)
    profile.finish_game(RECORD)
    return closing(profile)


def test_a_stored_review_of_version_1_opens_at_once(tmp_path):
    with with_file(tmp_path, SAMPLE.read_bytes()) as profile:
        job = Reviews(profile).open(RECORD)
        assert (job.review.complete, job.fraction, job.changed()) == (True, 1, False)
        assert job.review == stored_review(profile, KEY)
        assert profile.reviews.totals() == {KEY: job.review.totals} == {KEY: Totals(1, 1, 0, 10, 6, 18)}
        worst = job.review.mistakes[0]
        assert (str(worst.played), str(worst.better), worst.cost) == ("south play 3C", "south play 9D", 3)


def test_a_game_from_before_reviews_is_judged_when_opened_and_then_stays_judged(tmp_path, profile, judged):
    key = profile.history.add(two_hands()).key
    assert (stored_review(profile, key), profile.reviews.totals()) == (None, {})
    job = reviews_of(profile).open(two_hands(), first=2)
    until(lambda: job.changed() and job.review.complete)
    assert (judged[0], judged[-1], job.fraction) == (2, 1, 1)
    until(profile.reviews.totals)
    profile.close()
    with closing(Profile(tmp_path)) as again:
        assert stored_review(again, key) == job.review
        assert again.reviews.totals() == {key: job.review.totals}


def test_a_resumed_game_judges_only_its_new_hands(profile, judged):
    begun = replace(two_hands(), hands=two_hands().hands[:1])
    reviews_of(profile).complete(begun, Progress())
    assert profile.reviews.totals() == {}
    judged.clear()
    assert reviews_of(profile).complete(two_hands(), Progress()).complete
    assert set(judged) == {2}


def test_a_review_is_not_taken_for_another_seat_or_other_company(tmp_path):
    with with_file(tmp_path, SAMPLE.read_bytes()) as profile:
        for other in (relabelled(RECORD, seat=Seat.EAST), relabelled(RECORD, people=(7, 8, 9))):
            assert stored_review(profile, profile.history.add(other).key) is None


def test_hands_before_the_player_took_the_seat_are_not_judged_and_a_concession_ends_the_review(profile):
    record = played_on(fresh(), hands=2).then(Concede(Seat.SOUTH))
    review = reviews_of(profile).complete(replace(record, extra={**record.extra, FIRST_HAND: 2}), Progress())
    assert [(hand.own, bool(hand.judgements), len(hand.chances)) for hand in review.hands] == [
        (False, False, 14),
        (True, True, 14),
    ]


def test_the_work_on_a_finished_game_waits_for_other_jobs_and_outlives_its_table(profile, judged):
    reviews, began, thought = reviews_of(profile), Event(), Event()
    Job(lambda _: began.set() or thought.wait(60))
    assert began.wait(60)
    profile.finish_game(RECORD)
    reviews.keep(RECORD)
    reviews.leave()
    assert not (judged or reviews.idle)
    thought.set()
    until(lambda: reviews.idle)
    assert stored_review(profile, KEY)


def _spoilt(old, new):
    assert old in SAMPLE.read_bytes()
    return SAMPLE.read_bytes().replace(old, new)


DAMAGE = {
    "empty": b"",
    "cut": SAMPLE.read_bytes()[:700],
    "binary": bytes(range(256)),
    "list": b"[]",
    "deep": b"[" * 100_000,
    "hands": b'{"version":1,"hands":7,"totals":3}',
    "grade": _spoilt(b'"mistake"', b'"awful"'),
    "points": _spoilt(b'"points":', b'"points":-'),
    "chance": _spoilt(b'"chance_before":', b'"chance_before":NaN,"x":'),
    "place": _spoilt(b'"action":', b'"action":9'),
    "illegal": _spoilt(b'"other":"south', b'"other":"north'),
    "concession": _spoilt(b'"other":"south play 9D"', b'"other":"south concede"'),
    "trick": _spoilt(b"],[8,", b"],[1,"),
    "hand": _spoilt(b'"number":1', b'"number":2'),
}


@pytest.mark.parametrize("data", DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_review_counts_as_absent(tmp_path, data):
    with with_file(tmp_path, data) as profile:
        assert stored_review(profile, KEY) is None
        assert all(isinstance(each, Totals) for each in profile.reviews.totals().values())


def test_a_damaged_review_is_made_again_and_a_newer_versions_is_left_alone(tmp_path):
    newer = _spoilt(b'"version":1', b'"version":2')
    for name, data in (("cut", DAMAGE["cut"]), ("newer", newer)):
        with with_file(tmp_path / name, data) as profile:
            assert reviews_of(profile).complete(RECORD, Progress()).complete
    assert json.loads((tmp_path / "cut" / "reviews" / f"{KEY}.json").read_bytes())["totals"]
    assert (tmp_path / "newer" / "reviews" / f"{KEY}.json").read_bytes() == newer


def test_a_torn_index_of_totals_is_made_again(tmp_path):
    with with_file(tmp_path, SAMPLE.read_bytes()) as profile:
        totals = profile.reviews.totals()
    index = tmp_path / "reviews-index-v1.txt"
    index.write_bytes(index.read_bytes()[:-3])
    with closing(Profile(tmp_path)) as again:
        assert again.reviews.totals() == totals != {}
