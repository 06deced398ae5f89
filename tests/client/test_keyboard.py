from panda3d.core import ButtonThrower
from Xlib import XK, X
from Xlib.ext import xtest

from game.client.menus.title import show_title
from game.client.table.screen import TableScreen


def test_keys_work_beside_a_device_that_has_none(window, fingers):
    raw_mouse = window[0].dataRoot.attach_new_node(ButtonThrower("a raw mouse, as Windows has"))
    try:
        rig = fingers()
        show_title(rig.app)
        rig.settle()
        rig.key("enter")
        assert isinstance(rig.app.stack.top, TableScreen)
    finally:
        raw_mouse.remove_node()


def test_a_tap_with_shift_held_is_a_tap(rig):
    show_title(rig.app)
    shift = rig.display.keysym_to_keycode(XK.XK_Shift_L)
    xtest.fake_input(rig.display, X.KeyPress, shift)
    try:
        rig.press("Play")
    finally:
        xtest.fake_input(rig.display, X.KeyRelease, shift)
    assert isinstance(rig.app.stack.top, TableScreen)
