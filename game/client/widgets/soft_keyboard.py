"""A keyboard drawn on the screen, as Panda3D cannot raise Android's."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from game.client.layout.metrics import Rect
from game.client.widgets import controls
from game.client.widgets.controls import Action
from game.client.widgets.ui import Ui

_PLAIN = ("1234567890-", "qwertyuiop:", "asdfghjkl./", "zxcvbnm")
_ACCENTED = ("áàâäãåæçćčß", "éèêëęíìîïıł", "óòôöõøœñńş'", "úùûüýšž")
_ACROSS, _GAP = 13, 4


class SoftKeyboard:
    """A keyboard of buttons, with shift and a page of accents. A letter's id is `key.x`, in lower case."""

    def __init__(self, write: Callable[[str], object], erase: Action, paste: Action) -> None:
        self._write, self._erase, self._paste = write, erase, paste
        self.shifted = self._accented = False

    def draw(self, ui: Ui, rect: Rect, go: str, on_go: Action, *, capitals: bool) -> None:
        rows = [row.columns(_ACROSS, _GAP) for row in rect.rows(4, _GAP)]

        def span(row: int, first: int, last: int, down: int = 0) -> Rect:
            start, end = rows[row][first], rows[row + down][last]
            return Rect(start.x, start.y, end.right - start.x, end.bottom - start.y)

        for n, letters in enumerate(_ACCENTED if self._accented else _PLAIN):
            for cell, letter in zip(rows[n][1 if n == 3 else 0 :], letters, strict=False):
                shown = letter.upper() if (self.shifted or capitals) and letter != "ß" else letter
                controls.button(ui, cell, f"key.{letter}", shown, partial(self._strike, shown), size=19)
        lit: controls.Kind = "primary" if self.shifted else "glass"
        controls.button(ui, rows[3][0], "shift", "Shift", self._shift, lit, icon="shift", icon_only=True)
        controls.button(ui, rows[3][8], "accents", "abc" if self._accented else "àéñ", self._turn, "glass")
        controls.button(ui, span(3, 9, 10), "key. ", "space", partial(self._strike, " "), size=14)
        controls.button(
            ui, span(0, 11, 12), "backspace", "Backspace", self._erase, "glass", icon="backspace", icon_only=True
        )
        controls.button(ui, span(1, 11, 12), "paste", "Paste", self._paste, "glass", icon="copy", size=15)
        controls.button(ui, span(2, 11, 12, 1), "go", go, on_go, "primary", size=18, default=True)

    def _strike(self, letter: str) -> None:
        self.shifted = False
        self._write(letter)

    def _shift(self) -> None:
        self.shifted = not self.shifted

    def _turn(self) -> None:
        self._accented = not self._accented
