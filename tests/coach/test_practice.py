"""Which puzzles the player is given, and in what order."""

from collections import Counter

import pytest

from game.coach import practice as module
from game.coach.findings import MISTAKE
from game.coach.practice import RETURNS_AFTER, Practice
from game.coach.puzzles import graded_entries
from game.engine import apply
from game.jobs import Progress
from game.profile import Profile
from tools.harness.histories import finished_game
from tools.harness.practice import add_reviewed_game, fill_ratings
from tools.harness.reviews import stored_review


@pytest.fixture
def profile():
    add_reviewed_game(profile := Profile(None))
    return profile


def collected(profile):
    (practice := Practice(profile)).collect(profile.history.games(), Progress())
    return practice


def test_each_mistake_above_a_slip_becomes_a_puzzle_that_its_move_does_not_solve(profile):
    profile.history.add(finished_game(1))  # which has no review
    practice, review = collected(profile), stored_review(profile, *profile.reviews.totals())
    puzzles = [practice.load(entry) for entry in practice.own()]
    assert puzzles and [each.judgement for each in puzzles] == [
        each for each in review.mistakes if each.cost >= MISTAKE
    ]
    for puzzle in puzzles:
        assert puzzle.judgement.played not in puzzle.answers
        assert all(apply(puzzle.state, action) for action in (puzzle.judgement.played, *puzzle.answers))


def test_the_themes_costs_add_up_to_the_reviews_with_the_costliest_first(profile):
    costs = collected(profile).theme_costs(profile.history.games())
    review = stored_review(profile, *profile.reviews.totals())
    points = [each.points_a_hand for each in costs]
    assert sum(points) == review.cost and points == sorted(points, reverse=True)
    assert sum(each.mistakes for each in costs) == len(review.mistakes)


def test_a_missed_puzzle_comes_back_after_a_few_others_until_it_is_solved():
    practice, entries, order = Practice(Profile(None)), graded_entries()[:10], []
    while entry := practice.next_of(entries):
        order.append(entry)
        practice.answered(entry, right=entry != entries[0] or order.count(entry) == 3)
    assert [n for n, entry in enumerate(order) if entry == entries[0]] == [0, RETURNS_AFTER + 1, 2 * RETURNS_AFTER + 2]
    assert Counter(order) == Counter([*entries, entries[0], entries[0]])


def test_a_puzzle_is_not_put_again_straight_after_its_answer_was_shown():
    practice, entries = Practice(Profile(None)), graded_entries()[:1]
    practice.answered(entries[0], right=False)
    assert practice.next_of(entries, besides=entries[0]) is None and practice.next_of(entries) == entries[0]


def test_a_mistake_whose_review_has_gone_is_struck_off(profile):
    practice = collected(profile)
    entry = practice.own()[0]
    profile.reviews.write(entry.game, None)
    assert practice.load(entry) is None and collected(profile).own() == []


def test_only_the_latest_games_are_kept_and_only_the_recent_ones_priced(profile, monkeypatch):
    practice = collected(profile)
    practice.answered(oldest := practice.own()[0], right=True)
    fill_ratings(profile, 4)
    games = sorted(profile.history.games(), key=lambda game: game.key == oldest.game)
    monkeypatch.setattr(module, "KEPT_GAMES", 3)
    monkeypatch.setattr(module, "RECENT_GAMES", 2)
    practice.collect(games, Progress())
    assert [*profile.practice.mistakes] == [game.key for game in games[:3]] and not profile.practice.attempts
    recent = sum(len(profile.practice.mistakes[game.key]) for game in games[:2])
    assert sum(each.mistakes for each in practice.theme_costs(games)) == recent
