import pytest

from game.client.input.gestures import GestureIntent, HandGesture
from game.client.layout.metrics import Point
from game.engine import parse_cards

ACE, KING = parse_cards("AS KS")
LINE = 224


def stroke(gesture, path, now=0.0, *, under=(ACE,), armed=False, live=(True, True)):
    """Returns the meaning, and the card that it is about."""
    points, cards = [Point(*point) for point in path], [*under, *[under[-1]] * len(path)]
    gesture.press(points[0], now, cards[0], live=live[0])
    for point, card in zip(points[1:], cards[1:], strict=False):
        gesture.move(point, card)
    card = gesture.card
    return gesture.release(points[-1], now + 0.05, armed=armed, play_line=LINE, live=live[1]), card


@pytest.mark.parametrize("end", [(100, 300), (108, 300), (100, 291), (94, 306)])
def test_a_press_that_moves_under_ten_dp_is_a_tap_on_the_card_first_touched(end):
    assert stroke(HandGesture(), [(100, 300), end], under=(ACE, KING)) == (GestureIntent.SELECT, ACE)
    assert stroke(HandGesture(), [(100, 300), end], under=(ACE, KING), armed=True) == (GestureIntent.PLAY, ACE)


def test_a_second_tap_that_wobbles_onto_the_next_card_still_plays_the_first():
    gesture = HandGesture()
    stroke(gesture, [(100, 300)])
    assert stroke(gesture, [(108, 300), (116, 300)], 0.2, under=(KING,), armed=True) == (GestureIntent.PLAY, ACE)


def test_a_slide_selects_the_card_that_it_ends_on_and_never_plays():
    path = [(100, 300), (130, 298), (160, 297)]
    assert stroke(HandGesture(), path, under=(ACE, ACE, KING), armed=True) == (GestureIntent.SELECT, KING)


def test_a_throw_from_the_end_of_the_hand_plays_the_card_that_it_began_on():
    path = [(100, 300), (130, 288), (250, 240), (330, 200)]
    assert stroke(HandGesture(), path, under=(ACE, KING)) == (GestureIntent.PLAY, ACE)


def test_a_slide_that_turns_upward_drags_the_card_that_it_reached():
    path = [(100, 300), (160, 300), (165, 285), (170, 260), (172, 200)]
    assert stroke(HandGesture(), path, under=(ACE, KING, ACE)) == (GestureIntent.PLAY, KING)


def test_a_drag_let_go_short_of_the_line_springs_back():
    assert stroke(HandGesture(), [(100, 300), (100, 200), (100, 240)])[0] is GestureIntent.RETURN


@pytest.mark.parametrize("live", [(False, True), (True, False), (False, False)])
def test_a_gesture_that_was_partly_out_of_turn_never_plays(live):
    assert stroke(HandGesture(), [(100, 300)], armed=True, live=live)[0] is GestureIntent.SELECT
    assert stroke(HandGesture(), [(100, 300), (100, 200)], live=live)[0] is GestureIntent.RETURN


def test_a_run_of_taps_begun_out_of_turn_never_plays_but_a_later_tap_does():
    gesture = HandGesture()
    stroke(gesture, [(100, 300)], live=(False, False))
    assert {stroke(gesture, [(100, 300)], 0.2 * n, armed=True)[0] for n in range(1, 6)} == {GestureIntent.SELECT}
    assert stroke(gesture, [(100, 300)], 2.0, armed=True)[0] is GestureIntent.PLAY
