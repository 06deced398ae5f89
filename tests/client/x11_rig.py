"""A rig whose pointer and keys are real X events."""

from Xlib import XK, X
from Xlib.ext import xtest

from tests.client.system_rig import SystemRig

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


class X11Rig(SystemRig):
    """A rig driven by real X events. As on a touchscreen, the pointer jumps and presses at once, and never hovers."""

    def __init__(self, base, folder, display, size=(800, 360), **options):
        self.display = display
        super().__init__(base, folder, **options)
        self.resize(*size)
        self.window = display.create_resource_object("window", base.win.get_window_handle().get_int_handle())
        self.window.set_input_focus(X.RevertToPointerRoot, X.CurrentTime)
        self._flush()

    def _flush(self):
        self.display.sync()
        super()._flush()

    def _warp(self, point):
        x, y = self._pixel(point)
        xtest.fake_input(self.display, X.MotionNotify, x=x, y=y)

    def _button(self, down):
        xtest.fake_input(self.display, X.ButtonPress if down else X.ButtonRelease, 1)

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
