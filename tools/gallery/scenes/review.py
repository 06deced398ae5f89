"""Scenes of the review: the end screen, the summary, finding a card or a bid, the better line, and trying again."""

from __future__ import annotations

from collections.abc import Iterator

from game.client.review.better_line import BetterLineScreen
from game.client.review.replay import ReplayScreen
from game.client.review.screen import ReviewScreen
from game.client.table.mode import Mode
from game.coach.findings import Judgement
from game.engine import PlayCard
from game.profile.setup import Setup
from game.tables.local import seated
from tools.harness.histories import reckless_hand
from tools.harness.reviews import answer, beginners_game, review_of, reviews_held, store_review
from tools.harness.rig import Rig


def _press(rig: Rig, *ids: str) -> None:
    for id in ids:
        rig.press(id)
    rig.settle()


def _find(rig: Rig, mistake: Judgement) -> ReplayScreen:
    """Go to a mistake on the table that is open, and ask to find its better move."""
    replay = rig.ctx.stack.top
    assert isinstance(replay, ReplayScreen)
    replay.go(replay.session.timeline.index(mistake.hand, mistake.action))
    rig.step()
    if not replay.chooser:
        _press(rig, "find")
    return replay


def scene_game(rig: Rig) -> Iterator[str]:
    record, found = beginners_game(), review_of(beginners_game)
    rig.ctx.profile.finish_game(record)
    store_review(rig.ctx.profile, record, found)
    rig.sit(record)
    _press(rig, "go-on")
    rig.until(lambda: "review-game" in rig.ctx.stack.targets, 0.2)
    rig.settle()
    yield "end"
    _press(rig, "review-game")
    yield "summary"
    _press(rig, "graph")
    yield "step"
    replay = _find(rig, mistake := next(each for each in found.mistakes if isinstance(each.played, PlayCard)))
    yield "find-the-card"
    answer(rig, mistake.played)
    yield "try-again"
    answer(rig, mistake.better)
    yield "found"
    _press(rig, "better-line")
    line = rig.ctx.stack.top
    assert isinstance(line, BetterLineScreen)
    rig.until(lambda: line.made == 1)
    rig.wait(0.3)
    yield "better-line"
    _press(rig, "to-the-end")
    yield "better-line-end"
    _press(rig, "real-game")
    for good in found.good_plays[:1]:
        replay.go(replay.session.timeline.index(good.hand, good.action))
        rig.settle()
        yield "good-play"
    _press(rig, "back")
    yield "summary-answered"


def scene_hand(rig: Rig) -> Iterator[str]:
    record, found = reckless_hand(), review_of(reckless_hand)
    players = seated(Setup.of(record))
    with reviews_held():
        rig.ctx.show(ReviewScreen(rig.ctx, record, 1, players))
        rig.settle()
        yield "judging"
        store_review(rig.ctx.profile, record, found)
        rig.ctx.show(ReviewScreen(rig.ctx, record, 1, players))
    rig.settle()
    yield "hand"
    _press(rig, "start")
    replay = _find(rig, next(each for each in found.mistakes if each.is_bid))
    _press(rig, "bid.4")
    yield "find-the-bid"
    _press(rig, "show-answer")
    yield "bid"
    card = min((each for each in found.mistakes if not each.is_bid), key=lambda each: each.action)
    _find(rig, card)
    _press(rig, "show-answer")
    yield "mistake"
    replay.go(len(replay.session.timeline.steps) - 2)
    _press(rig, "try-again-from-here")
    yield "practice"
    rig.until(lambda: rig.session.mode is Mode.SCORE_SHEET, 0.2)
    rig.settle()
    yield "practice-sheet"
