"""Moving the keyboard's focus."""

from game.client.input.focus import next_focus
from game.client.layout.metrics import Rect


def test_arrows_move_the_focus_to_the_nearest_target_that_way():
    rects = {f"{row}{column}": Rect(50 * column, 50 * row, 44, 44) for row in range(2) for column in range(3)}
    moves = {"arrow_right": "02", "arrow_left": "00", "arrow_down": "11", "arrow_up": "01", "shift-tab": "00"}
    assert {key: next_focus(rects, "01", key) for key in moves} == moves
