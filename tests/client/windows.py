"""A rig whose pointer and keys come through Windows's own input queue."""

import ctypes
from ctypes import wintypes

import pytest

from tests.client.system_rig import SystemRig

LEFT_DOWN, LEFT_UP = 0x2, 0x4
KEY_EXTENDED, KEY_UP = 0x1, 0x2
KEYS = {
    "backspace": 0x08,
    "tab": 0x09,
    "enter": 0x0D,
    "shift": 0x10,
    "control": 0x11,
    "alt": 0x12,
    "escape": 0x1B,
    "space": 0x20,
    "page_up": 0x21,
    "page_down": 0x22,
    "end": 0x23,
    "home": 0x24,
    "arrow_left": 0x25,
    "arrow_up": 0x26,
    "arrow_right": 0x27,
    "arrow_down": 0x28,
    "delete": 0x2E,
} | {f"f{number}": 0x6F + number for number in range(1, 13)}


class WindowsRig(SystemRig):
    """It moves the desktop's real pointer, since Windows has no private display."""

    def __init__(self, base, folder, size=(800, 360), **options):
        self._user32 = ctypes.WinDLL("user32")
        self._user32.VkKeyScanW.restype = ctypes.c_short
        self._window = wintypes.HWND(base.win.get_window_handle().get_int_handle())
        self._need_room(*size)
        super().__init__(base, folder, **options)
        self.resize(*size)
        self._user32.SetForegroundWindow(self._window)
        self._user32.SetFocus(self._window)
        self._flush()

    def _need_room(self, width, height):
        if width > self._user32.GetSystemMetrics(0) or height > self._user32.GetSystemMetrics(1):
            pytest.skip(f"needs a desktop of {width}x{height}")

    def resize(self, width, height):
        self._need_room(width, height)
        super().resize(width, height)

    def _warp(self, point):
        pixel = wintypes.POINT(*self._pixel(point))
        self._user32.ClientToScreen(self._window, ctypes.byref(pixel))
        self._user32.SetCursorPos(pixel.x, pixel.y)

    def _button(self, down):
        self._user32.mouse_event(LEFT_DOWN if down else LEFT_UP, 0, 0, 0, None)

    def _send(self, key, event):
        extended = KEY_EXTENDED if KEYS["page_up"] <= key <= KEYS["delete"] else 0
        self._user32.keybd_event(key, self._user32.MapVirtualKeyW(key, 0), event | extended, None)

    def _strike(self, keys):
        for event, ordered in ((0, keys), (KEY_UP, keys[::-1])):
            for key in ordered:
                self._send(key, event)
            self._flush()

    def _keys_for(self, letter):
        modifiers, key = divmod(self._user32.VkKeyScanW(ord(letter)), 0x100)
        return [*(KEYS[name] for bit, name in enumerate(("shift", "control", "alt")) if modifiers >> bit & 1), key]

    def key(self, name):
        self._strike([KEYS.get(part) or self._keys_for(part)[-1] for part in name.lower().split("-")])

    def type(self, text):
        for letter in text:
            self._strike(self._keys_for(letter))

    def hold_shift(self, held):
        self._send(KEYS["shift"], 0 if held else KEY_UP)

    def lose_focus(self):
        self._user32.SetFocus(None)
