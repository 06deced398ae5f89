"""Practice, by touch."""

from game.client.review.puzzle import PuzzleScreen
from game.client.review.puzzle_list import PuzzleListScreen
from game.coach.puzzles import graded_entries
from game.coach.themes import Theme
from tests.client.test_every_screen import faults
from tools.harness.practice import add_reviewed_game, wrong_answer
from tools.harness.reviews import answer


def opened(rig, *ids):
    for id in ids:
        rig.press(id)
    rig.settle()
    return rig.ctx.stack.top


def test_a_mistake_comes_back_after_a_restart_until_it_is_put_right(fingers):
    rig = fingers(speed="instant")
    add_reviewed_game(rig.ctx.profile)
    rig.ctx.navigator.go_home()
    first = opened(rig, "practice", "your-mistakes")
    assert not first.shown.face_up
    answer(rig, first.puzzle.judgement.played)
    assert "Not quite" in rig.words and first.shown.face_up
    rig = fingers(speed="instant")
    rig.ctx.navigator.go_home()
    screen, met = opened(rig, "practice", "your-mistakes"), []
    while isinstance(screen, PuzzleScreen):
        met.append(screen.entry)
        assert not list(faults(rig))
        answer(rig, screen.puzzle.answers[-1])
        assert "Right" in rig.words and not list(faults(rig))
        screen = opened(rig, "next-puzzle")
    assert met[0] != first.entry and sorted(met) == sorted(screen.practice.own())
    assert "All put right" in rig.words


def test_the_better_line_of_a_mistake_is_played_to_the_end_of_the_hand(fingers):
    rig = fingers(speed="instant")
    add_reviewed_game(rig.ctx.profile)
    rig.ctx.reviews.playouts = 10
    rig.ctx.navigator.open_practice()
    screen = opened(rig, "your-mistakes")
    answer(rig, wrong_answer(screen.puzzle))
    rig.press("watch-best")
    rig.until(lambda: screen.shown.state.history)
    assert "The better line" in rig.words


def test_a_solved_theme_can_be_started_again(fingers):
    rig = fingers(speed="instant")
    entries = [entry for entry in graded_entries() if entry.theme is Theme.COUNTING_A_BID]
    for entry in entries:
        rig.ctx.profile.practice.answered(entry.id, right=True)
    rig.ctx.navigator.open_practice()
    screen = opened(rig, "theme.counting-a-bid", "start-again")
    assert screen.entry == entries[0]
    answer(rig, screen.puzzle.answers[0])
    assert isinstance(opened(rig, "back"), PuzzleListScreen)
    assert rig.ctx.stack.targets["theme.counting-a-bid"].value == f"1 of {len(entries)} puzzles solved"
