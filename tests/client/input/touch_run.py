"""Touches the real window through XInput2, and prints what each gesture did as JSON.

A process has one window, on one display, so this cannot run in the tests' own.
"""

import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from panda3d.core import load_prc_file_data
from Xlib.display import Display

from game.client.input.gestures import DOUBLE_TAP_SECONDS
from game.client.layout.metrics import Point
from game.client.platform.window import open_window
from game.client.table.mode import Mode
from game.engine import PlayCard
from tests.client.input.touchscreen import BEGIN, END, UPDATE, Touchscreen
from tools.harness.positions import my_turn, position
from tools.harness.rig import Rig

# Away from the corner, so that a place on the screen is not mistaken for one in the window.
ORIGIN, SIZE = (40, 100), (960, 540)


class Toucher(Rig):
    def __init__(self, base, folder, touchscreen, display):
        super().__init__(base, folder, speed="instant")
        self._touchscreen, self._display = touchscreen, display

    def send(self, stage, point, finger=1):
        scale = self.ctx.metrics.scale
        self._touchscreen.touch(finger, stage, ORIGIN[0] + point.x * scale, ORIGIN[1] + point.y * scale)

    def deliver(self):
        """One turn of the loop reads the events, and the next delivers them."""
        self._display.sync()
        self.step(0)
        self.step()

    def down(self, point, finger=1):
        self.send(BEGIN, point, finger)
        self.deliver()

    def move(self, point):
        self.send(UPDATE, point)
        self.deliver()

    def up(self, point, finger=1):
        self.send(END, point, finger)
        self.deliver()

    def trace(self, start, end):
        """Move the finger along a line, in steps."""
        for n in range(1, 9):
            self.move(Point(start.x + (end.x - start.x) * n / 8, start.y + (end.y - start.y) * n / 8))


def tap(rig, here, there):
    rig.tap(here)


def tap_within_one_frame(rig, here, there):
    rig.send(BEGIN, here)
    rig.up(here)


def tap_on_each_of_two_cards(rig, here, there):
    rig.tap(here)
    rig.tap(there)


def double_tap(rig, here, there):
    rig.tap(here)
    rig.tap(Point(here.x + 6, here.y - 5))


def later_tap(rig, here, there):
    rig.tap(here)
    rig.wait(2 * DOUBLE_TAP_SECONDS)
    rig.tap(here)


def rest(rig, here, there):
    rig.down(here)


def slide(rig, here, there):
    rig.down(here)
    rig.trace(here, there)
    rig.up(there)


def drag_past_the_line(rig, here, there):
    rig.down(here)
    rig.trace(here, rig.ctx.layout.centre)
    rig.up(rig.ctx.layout.centre)


def drag_short_of_the_line(rig, here, there):
    rig.down(here)
    rig.trace(here, end := here._replace(y=rig.ctx.layout.play_line + 10))
    rig.up(end)


def slide_out_of_the_window(rig, here, there):
    rig.down(here)
    rig.trace(here, end := here._replace(y=rig.ctx.metrics.height + 50))
    rig.up(end)


def second_finger_during_a_drag(rig, here, there):
    rig.down(here)
    rig.trace(here, end := here._replace(y=rig.ctx.layout.play_line + 10))
    rig.down(rig.ctx.layout.centre, finger=2)
    rig.up(rig.ctx.layout.centre, finger=2)
    rig.up(end)


def lift_and_a_stray_touch_in_one_frame(rig, here, there):
    rig.down(here)
    rig.trace(here, end := here._replace(y=rig.ctx.layout.play_line + 10))
    rig.send(END, end)
    rig.down(rig.ctx.layout.centre)
    rig.up(rig.ctx.layout.centre)


GESTURES = (
    tap,
    tap_within_one_frame,
    tap_on_each_of_two_cards,
    double_tap,
    later_tap,
    slide,
    drag_past_the_line,
    drag_short_of_the_line,
    slide_out_of_the_window,
    second_finger_during_a_drag,
    lift_and_a_stray_touch_in_one_frame,
    rest,  # last, since its finger stays down
)


def outcome(rig, gesture, record):
    """What became of the first and last cards that may be played: the ones `here` and `there`."""
    rig.sit(record, Mode.PLAYING)
    rig.wait(2 * DOUBLE_TAP_SECONDS)
    legal = [card for card in rig.table.hand.cards if card in rig.session.view.legal_cards]
    names, held = {legal[0]: "here", legal[-1]: "there"}, set(rig.session.view.hand)
    gesture(rig, rig.point_of(legal[0]), rig.point_of(legal[-1]))
    rig.settle()
    piles, actions = rig.ctx.stage.piles, rig.session.table.record().hands[-1].actions
    cards = {
        "played": [action.card for action in actions if isinstance(action, PlayCard) and action.card in held],
        "raised": piles.raised,
        "fan open at": [piles.touched.card] if piles.touched else [],
        "dragged": [piles.dragged.card] if piles.dragged else [],
    }
    return {what: [names.get(card, str(card)) for card in which] for what, which in cards.items() if which}


def main():
    load_prc_file_data("touch", f"win-origin {ORIGIN[0]} {ORIGIN[1]}")
    with TemporaryDirectory() as folder:
        rig = Toucher(open_window(SIZE), Path(folder), Touchscreen(sys.argv[1]), Display())
        rig.ctx.navigator.go_home()
        rig.press("settings")
        seen = {"button": type(rig.ctx.stack.top).__name__}
        record = position(lambda state: my_turn(state) and len(state.legal_cards()) >= 4)
        seen |= {gesture.__name__: outcome(rig, gesture, record) for gesture in GESTURES}
        rig.close()
    print(json.dumps(seen))


if __name__ == "__main__":
    main()
