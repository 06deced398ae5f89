"""A rig whose pointer and keys are real X events."""

from panda3d.core import WindowProperties
from Xlib import XK, X
from Xlib.ext import xtest

from tools.harness.rig import Rig

KEYSYMS = {
    "arrow_left": "Left",
    "arrow_right": "Right",
    "arrow_up": "Up",
    "arrow_down": "Down",
    "enter": "Return",
    "page_up": "Prior",
    "page_down": "Next",
    "escape": "Escape",
    "tab": "Tab",
    "home": "Home",
    "end": "End",
    **{f"f{n}": f"F{n}" for n in (1, 2, 3)},
    "backspace": "BackSpace",
    "shift": "Shift_L",
    "control": "Control_L",
}


class X11Rig(Rig):
    """A rig driven by real X events. As on a touchscreen, the pointer jumps and presses at once, and never hovers."""

    def __init__(self, base, folder, display, size=(800, 360), **options):
        self.display = display
        super().__init__(base, folder, **options)
        self.resize(*size)
        self.window = display.create_resource_object("window", base.win.get_window_handle().get_int_handle())
        self.window.set_input_focus(X.RevertToPointerRoot, X.CurrentTime)
        self._flush()

    def resize(self, width, height):
        self.base.win.request_properties(WindowProperties(size=(width, height), origin=(0, 0)))
        self.until(lambda: (self.base.win.get_x_size(), self.base.win.get_y_size()) == (width, height), 0)
        self._flush()

    def _flush(self):
        """One turn of the loop reads the events, and the next delivers them."""
        self.display.sync()
        self.step(0)
        self.step()

    def _warp(self, point):
        scale = self.ctx.metrics.scale
        pixel = (max(0, round(point.x * scale)), max(0, round(point.y * scale)))
        xtest.fake_input(self.display, X.MotionNotify, x=pixel[0], y=pixel[1])

    def down(self, point):
        self._warp(point)
        xtest.fake_input(self.display, X.ButtonPress, 1)
        self._flush()
        self.until(lambda: self.app.loop.pointer.down, 0)

    def move(self, point):
        self._warp(point)
        self._flush()

    def up(self, point):
        self._warp(point)
        xtest.fake_input(self.display, X.ButtonRelease, 1)
        self._flush()
        self.until(lambda: not self.app.loop.pointer.down, 0)

    def _strike(self, keysyms):
        for event, ordered in ((X.KeyPress, keysyms), (X.KeyRelease, keysyms[::-1])):
            for keysym in ordered:
                xtest.fake_input(self.display, event, self.display.keysym_to_keycode(keysym))
            self._flush()

    def key(self, name):
        self._strike([XK.string_to_keysym(KEYSYMS.get(part, part)) for part in name.split("-")])

    def type(self, text):
        for letter in text:
            _, level = next(iter(self.display.keysym_to_keycodes(ord(letter))))
            self._strike([XK.XK_Shift_L, ord(letter)] if level % 2 else [ord(letter)])

    def hold_shift(self, held):
        event = X.KeyPress if held else X.KeyRelease
        xtest.fake_input(self.display, event, self.display.keysym_to_keycode(XK.XK_Shift_L))

    def lose_focus(self):
        self.display.set_input_focus(X.NONE, X.RevertToNone, X.CurrentTime)
        self.display.sync()

    def close(self):
        xtest.fake_input(self.display, X.ButtonRelease, 1)
        self._flush()
        super().close()
