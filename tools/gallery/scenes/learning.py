"""Scenes of the lessons, the puzzles, and the accuracy in the statistics."""

from __future__ import annotations

from collections.abc import Iterator

from game.client.learning.lessons import FIRST_LESSON, NIL_LESSON
from game.client.learning.tutor import start_lesson
from game.client.review.puzzle import PuzzleScreen
from game.client.table.mode import Mode
from game.engine import PlayCard
from tools.harness.practice import add_reviewed_game, fill_ratings, wrong_answer
from tools.harness.reviews import answer
from tools.harness.rig import Rig


def scene_guided_hand(rig: Rig) -> Iterator[str]:
    rig.ctx.navigator.go_home()
    rig.press("new-to-spades")
    rig.settle()
    yield "guided-welcome"
    rig.press("got-it")
    rig.until(lambda: "Count your winners" in rig.words)
    yield "guided-count"
    rig.press("got-it")
    rig.reach(Mode.BIDDING)
    yield "guided-bid"
    for id in ("bid.4", "bid", "got-it"):
        rig.press(id)
    rig.ctx.clock.speed = "instant"
    opening = len(FIRST_LESSON.hands[0].prompts)
    for trick in range(opening + 1):
        if trick == opening:
            rig.press("got-it")
        rig.reach(Mode.PLAYING)
        yield f"guided-trick-{trick + 1}"
        action = FIRST_LESSON.prompt_for(rig.session.view).action
        assert isinstance(action, PlayCard)
        rig.play(action.card)


def scene_nil_lesson(rig: Rig) -> Iterator[str]:
    rig.ctx.clock.speed = "instant"
    start_lesson(rig.ctx, NIL_LESSON)
    rig.press("got-it")
    rig.until(lambda: "Look for danger" in rig.words)
    rig.settle()
    yield "nil-danger"
    rig.press("got-it")
    rig.reach(Mode.BIDDING)
    yield "nil-bid"


def _puzzle(rig: Rig, id: str) -> PuzzleScreen:
    rig.press(id)
    rig.settle()
    screen = rig.ctx.stack.top
    assert isinstance(screen, PuzzleScreen)
    return screen


def scene_puzzles(rig: Rig) -> Iterator[str]:
    rig.ctx.clock.speed = "instant"
    rig.ctx.navigator.open_practice()
    rig.until(lambda: "graded-set" in rig.ctx.stack.targets)
    rig.settle()
    yield "practice-new"
    screen = _puzzle(rig, "theme.covering-a-nil")
    yield "puzzle"
    answer(rig, wrong_answer(screen.puzzle))
    yield "puzzle-wrong"
    rig.press("watch-mine")
    rig.settle()
    yield "puzzle-watched"
    answer(rig, _puzzle(rig, "next-puzzle").puzzle.answers[0])
    yield "puzzle-right"
    for id in ("back", "close"):
        rig.press(id)
    add_reviewed_game(rig.ctx.profile)
    rig.ctx.navigator.open_practice()
    rig.until(lambda: "graded-set" in rig.ctx.stack.targets)
    rig.settle()
    yield "practice"
    screen = _puzzle(rig, "your-mistakes")
    yield "puzzle-own"
    answer(rig, wrong_answer(screen.puzzle))
    yield "puzzle-own-wrong"


def scene_accuracy(rig: Rig) -> Iterator[str]:
    fill_ratings(rig.ctx.profile, 16)
    rig.ctx.navigator.open_statistics()
    rig.press("tab.accuracy")
    rig.settle()
    yield "statistics-rating"
    rig.press("measure.overall")
    yield "statistics-accuracy"
    rig.press("tab.partners")
    rig.until(lambda: any(words.startswith("Won ") for words in rig.words))
    yield "statistics-partners"
