from panda3d.core import ButtonThrower

from game.client.table.screen import TableScreen


def test_keys_work_beside_a_device_that_has_none(window, fingers):
    raw_mouse = window[0].dataRoot.attach_new_node(ButtonThrower("a raw mouse, as Windows has"))
    try:
        rig = fingers()
        rig.ctx.navigator.go_home()
        rig.settle()
        rig.key("enter")
        assert isinstance(rig.ctx.stack.top, TableScreen)
    finally:
        raw_mouse.remove_node()


def test_a_tap_with_shift_held_is_a_tap(rig):
    rig.ctx.navigator.go_home()
    rig.hold_shift(True)
    try:
        rig.press("play")
    finally:
        rig.hold_shift(False)
    assert isinstance(rig.ctx.stack.top, TableScreen)
