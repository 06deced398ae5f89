from panda3d.core import ButtonThrower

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
    rig.hold_shift(True)
    try:
        rig.press("Play")
    finally:
        rig.hold_shift(False)
    assert isinstance(rig.app.stack.top, TableScreen)
