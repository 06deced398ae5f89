"""The pages of How to play."""

from game.client.learning.how_to_play import PAGES


def test_enter_turns_through_how_to_play_to_the_guided_hand(rig):
    rig.ctx.navigator.go_home()
    rig.press("how-to-play")
    for page in PAGES:
        assert page.heading in rig.words
        rig.key("enter")
    rig.until(lambda: "Welcome to the table" in rig.words)


def test_arrows_turn_the_pages_of_how_to_play_and_stop_at_the_ends(rig):
    rig.ctx.navigator.go_home()
    rig.press("how-to-play")
    rig.key("arrow_left")
    for page in PAGES:
        assert page.heading in rig.words
        rig.key("arrow_right")
    for page in reversed(PAGES):
        assert page.heading in rig.words
        rig.key("arrow_left")
    rig.key("Page_Down")
    assert PAGES[1].heading in rig.words


def test_the_nil_lesson_opens_from_how_to_play(rig):
    rig.ctx.navigator.open_how_to_play()
    rig.press("lesson-2")
    rig.until(lambda: "Nil: not a single trick" in rig.words and "got-it" in rig.ctx.stack.targets)
