from game.client.learning.lessons import FIRST_LESSON, NIL_LESSON
from game.client.learning.tutor import start_lesson
from game.client.menus.title import TitleScreen
from game.client.table.mode import Mode
from game.engine import Phase, parse_card
from tests.client.actions import press
from tests.client.test_every_screen import faults
from tools.harness.positions import my_turn, position


def follow_the_advice(rig, lesson):
    """Play a lesson to its end screen, and return the headings of the talks."""
    talks, targets = [], lambda: rig.ctx.stack.targets
    waits = (Mode.BIDDING, Mode.PLAYING, Mode.SCORE_SHEET, Mode.GAME_OVER)
    while rig.session.mode is not Mode.GAME_OVER:
        rig.until(lambda: "got-it" in targets() or rig.session.mode in waits, 0.3)
        rig.step()
        assert not list(faults(rig))
        if "got-it" in targets():
            talks.append(rig.table.features[0].talk.heading)
            rig.press("got-it")
        elif rig.session.mode is Mode.BIDDING:
            press(rig, f"bid.{lesson.prompt_for(rig.session.view).action.bid}", "bid")
        elif rig.session.mode is Mode.PLAYING:
            move, _, firm = lesson.prompt_for(rig.session.view)
            assert not (firm and "any card" in rig.words)
            rig.play(move.card) if lesson is FIRST_LESSON else rig.session.submit(move)
        elif rig.session.mode is Mode.SCORE_SHEET:
            rig.press("go-on")
    return talks


def test_a_newcomer_can_follow_both_lessons_to_the_end_and_the_saved_game_is_untouched(fingers):
    rig = fingers(speed="instant")
    rig.ctx.profile.save_game(saved := position(my_turn))
    start_lesson(rig.ctx, FIRST_LESSON)
    assert follow_the_advice(rig, FIRST_LESSON)[-3:] == ["Over to you", "We have enough", "Contract made"]
    assert "You win!" in rig.words
    rig.press("lesson-2")
    talks = follow_the_advice(rig, NIL_LESSON)
    assert talks.count("Nil made") == 2 and talks.index("Nil made") + 1 == talks.index("Now cover mine")
    assert "practice" in rig.ctx.stack.targets
    assert rig.ctx.profile.load_game().hands == saved.hands and not rig.ctx.profile.history.games()
    rig.press("play-a-real-game")
    assert rig.session.offline.record().hands == saved.hands


def test_the_opening_lets_only_its_own_bid_and_cards_through_and_can_be_skipped(fingers):
    rig = fingers(speed="instant")
    rig.ctx.navigator.start_guided_hand()
    press(rig, "got-it", "got-it", "bid.nil", "bid")
    assert rig.ctx.messages.line.words == "For this lesson, bid 4" and rig.session.view.phase is Phase.BIDDING
    press(rig, "bid.4", "bid", "got-it")
    rig.reach(Mode.PLAYING)
    rig.play(parse_card("4H"))
    assert rig.ctx.messages.line.words == "For this lesson, play the ace of hearts" and len(rig.table.hand.cards) == 13
    rig.press("skip")
    assert isinstance(rig.ctx.stack.top, TitleScreen)
    assert "play" in rig.ctx.stack.targets and "new-to-spades" not in rig.ctx.stack.targets
    assert rig.ctx.stack.targets["play"].label == "Play"
