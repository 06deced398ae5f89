"""Real touches, which reach the window through XInput2 as a touchscreen's do."""

import json
import os
import subprocess
import sys
from pathlib import Path

from tests.client.input.touchscreen import touch_display


def test_each_gesture_on_a_touchscreen_does_what_it_does_with_a_mouse():
    with touch_display() as (display, touchscreen):
        done = subprocess.run(
            [sys.executable, "-m", "tests.client.input.touch_run", touchscreen],
            env=os.environ | {"DISPLAY": display, "ALSOFT_DRIVERS": "null"},
            cwd=Path(__file__).parents[3],
            capture_output=True,
            text=True,
            timeout=240,
        )
    assert done.returncode == 0, done.stderr
    assert json.loads(done.stdout) == {
        "button": "SettingsScreen",
        "tap": {"raised": ["here"]},
        "tap_within_one_frame": {"raised": ["here"]},
        "tap_on_each_of_two_cards": {"raised": ["there"]},
        "double_tap": {"played": ["here"]},
        "later_tap": {"played": ["here"]},
        "slide": {"raised": ["there"]},
        "drag_past_the_line": {"played": ["here"]},
        "drag_short_of_the_line": {},
        "slide_out_of_the_window": {"raised": ["here"]},
        "second_finger_during_a_drag": {},
        "lift_and_a_stray_touch_in_one_frame": {},
        "rest": {"fan open at": ["here"]},
    }
