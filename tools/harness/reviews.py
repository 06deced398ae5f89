"""Reviewed games for the gallery and the tests. Each is judged once, and then stored in any profile that asks."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from threading import Event

from game.client.layout.fan import touch_point
from game.client.layout.metrics import Point
from game.client.layout.position import held_hand
from game.client.review.position import PositionScreen, cards_of
from game.coach.findings import GameReview
from game.coach.hands import names_in
from game.coach.review import review
from game.coach.stored_reviews import ReviewedGame
from game.engine import BLIND_NIL, Action, CallBlind, Card, InvalidRecord, PassCards, PlaceBid, PlayCard, Record
from game.jobs import Job, Progress
from game.profile import Profile
from tools.harness.histories import played_on
from tools.harness.positions import fresh
from tools.harness.rig import PATIENCE, REVIEW_PLAYOUTS, Rig


@cache
def beginners_game() -> Record:
    """A short game in which a beginner has the player's seat."""
    return played_on(fresh(seed=10), own="beginner")


@cache
def review_of(game: Callable[[], Record]) -> GameReview:
    """The review of the record that a function gives."""
    return review(game(), names=names_in(game()), playouts=REVIEW_PLAYOUTS)


def store_review(profile: Profile, record: Record, found: GameReview) -> None:
    """Put a record's review where the game will find it."""
    game = ReviewedGame(profile, record)
    game.hands = {hand.number: hand for hand in found.hands}
    game.save()


def stored_review(profile: Profile, key: str) -> GameReview | None:
    """The whole review of a game in the history, or None if it has yet to be made."""
    with suppress(InvalidRecord):
        if (review := ReviewedGame(profile, profile.history.record(key)).review).complete:
            return review
    return None


@contextmanager
def reviews_held() -> Iterator[None]:
    """Keep every review waiting, as it does while a bot thinks."""
    running, release = Event(), Event()

    def think(progress: Progress) -> None:
        running.set()
        release.wait(PATIENCE)

    Job(think, pausable=True)
    running.wait(PATIENCE)
    try:
        yield
    finally:
        release.set()


def point_of(screen: PositionScreen, card: Card) -> Point:
    """Where a finger touches a card on a screen that asks for a move."""
    assert screen.chooser is not None
    cards = screen.chooser.cards
    return touch_point(held_hand(screen.layout, len(cards)), len(cards), cards.index(card))


def answer(rig: Rig, move: Action) -> None:
    """Make a move by touch on the screen that asks for one, and run until nothing is moving."""
    screen = rig.ctx.stack.top
    assert isinstance(screen, PositionScreen)
    rig.settle()
    for card in cards_of(move) * (2 if isinstance(move, PlayCard) else 1):
        rig.step(0.5)
        rig.tap(point_of(screen, card))
    match move:
        case PlayCard():
            pass
        case PassCards():
            rig.press("pass")
        case PlaceBid() if move.bid != BLIND_NIL:
            rig.press(f"bid.{move.bid}")
            rig.press("bid")
        case _:
            rig.press({PlaceBid: "blind-nil", CallBlind: "blind-call"}.get(type(move), "see-cards"))
    rig.settle()
