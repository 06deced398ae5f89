"""Reviewed games for a profile, and answers to puzzles by touch."""

from __future__ import annotations

from dataclasses import replace
from datetime import datetime, timedelta
from functools import cache
from random import Random

from game.coach.puzzles import Puzzle
from game.coach.review_jobs import Reviews
from game.coach.themes import Theme
from game.engine import SEATS, Action, PlaceBid, PlayCard, Record
from game.jobs import Progress
from game.profile import Profile
from game.profile.practice import SavedMistake
from game.profile.reviews import Totals
from tools.harness.histories import reckless_hand, relabelled
from tools.harness.rig import REVIEW_PLAYOUTS

_COMMON = (Theme.DUCKING_BAGS, Theme.COUNTING_A_BID, Theme.COVERING_A_NIL, Theme.DRAWING_TRUMPS, Theme.TRUMPING)


def reckless_game() -> Record:
    """A finished game of one badly played hand."""
    record = reckless_hand()
    return relabelled(replace(record, rules=replace(record.rules, hand_limit=1)), date="2026-03-03T20:00:00")


@cache
def _review_of_the_reckless_game() -> tuple[object, Totals]:
    profile = Profile(None)
    key, reviews = profile.history.add(reckless_game()).key, Reviews(profile)
    reviews.playouts = REVIEW_PLAYOUTS
    review = reviews.complete(reckless_game(), Progress())
    reviews.close()
    return profile.reviews.read(key), review.totals


def add_reviewed_game(profile: Profile) -> None:
    """Add the reckless game to a profile, with a real review."""
    profile.reviews.write(profile.history.add(reckless_game()).key, *_review_of_the_reckless_game())


def fill_ratings(profile: Profile, games: int) -> None:
    """Add games with the made-up totals and mistakes of a player who is improving. They make no puzzles that open."""
    random, mistakes = Random(games), {}
    for n in range(games):
        day = datetime(2026, 3, 1) - timedelta(days=games - n)
        key = profile.history.add(
            relabelled(reckless_game(), date=day.isoformat(), people=(10, n * n % 7, 11), seat=SEATS[n % 3])
        ).key
        themes = random.choices(_COMMON, (5, 4, 3, 2, 1), k=round(random.uniform(0.7, 1.3) * (14 - 10 * n / games)))
        mistakes[key] = [SavedMistake(1, at, theme, random.randint(4, 26)) for at, theme in enumerate(themes, 1)]
        bids = sum(each.cost for each in mistakes[key] if each.theme == Theme.COUNTING_A_BID)
        profile.reviews.write(key, None, Totals(6, 6, bids, 50, sum(each.cost for each in mistakes[key]) - bids, 0))
    profile.practice.keep_mistakes({**profile.practice.mistakes, **mistakes})


def wrong_answer(puzzle: Puzzle) -> Action:
    """A legal bid or card that is not one of a puzzle's answers."""
    state = puzzle.state
    assert state.turn is not None
    moves: list[Action] = [PlayCard(state.turn, card) for card in state.legal_cards()]
    moves += [PlaceBid(state.turn, bid) for bid in reversed(state.legal_bids()) if isinstance(bid, int)]
    return next(move for move in moves if move not in puzzle.answers)
