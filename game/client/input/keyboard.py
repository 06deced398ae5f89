"""Key presses by Panda3D's names, with `shift-` and `control-` in front, and the characters that they type."""

from __future__ import annotations

from collections.abc import Callable
from typing import cast

from direct.showbase.DirectObject import DirectObject
from direct.showbase.ShowBase import ShowBase
from panda3d.core import ButtonThrower, KeyboardButton, ModifierButtons, NodePath

HUSH_KEY = "control"  # the one modifier that is reported by itself: it silences every screen reader
_MODIFIERS = ("shift", "control", "alt", "meta")
_REPEATING = ("arrow_left", "arrow_right", "arrow_up", "arrow_down", "backspace", "tab")


class Keyboard(DirectObject):
    """Turns Panda3D's button events into named key presses and typed text."""

    def __init__(self, base: ShowBase, on_key: Callable[[str], None], on_text: Callable[[str], None]) -> None:
        super().__init__()
        self._watcher, self._on_key = base.mouseWatcherNode, on_key
        self._on_text = on_text
        # Not just any thrower in the data graph: on Windows each raw mouse has one too, which gets no keys.
        thrower = cast(NodePath, base.buttonThrowers[0]).node()  # the stubs mistake the path for its node
        assert isinstance(thrower, ButtonThrower)
        # Otherwise a click with shift held would be thrown under another name.
        thrower.set_modifier_buttons(ModifierButtons())
        thrower.set_button_down_event("key-down")
        thrower.set_button_repeat_event("key-repeat")
        thrower.set_keystroke_event("key-typed")
        self.accept("key-down", self._down)
        self.accept("key-repeat", self._repeat)
        self.accept("key-typed", self._typed)

    def _repeat(self, name: str) -> None:
        if name in _REPEATING:
            self._down(name)

    def _typed(self, text: str) -> None:
        if text.isprintable() and not self._command():
            self._on_text(text)

    def _command(self) -> bool:
        held = self._watcher.is_button_down
        # AltGr, which types letters, reaches Windows programs as control with alt.
        return bool((held(KeyboardButton.control()) or held(KeyboardButton.meta())) and not held(KeyboardButton.alt()))

    def _down(self, name: str) -> None:
        if name == HUSH_KEY:
            self._on_key(name)
        if name.startswith("mouse") or name.endswith(_MODIFIERS):
            return
        shift = "shift-" if self._watcher.is_button_down(KeyboardButton.shift()) else ""
        self._on_key(("control-" if self._command() else shift) + name)
