"""A place in a list that is too long for one screen."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from game.client.layout.metrics import TOUCH, Rect
from game.client.widgets import controls, form
from game.client.widgets.ui import Ui

T = TypeVar("T")
_FEW = 5  # pages, beyond which the ends get buttons of their own


class Pages:
    """Remembers which page of a long list is shown, and draws the buttons that turn it."""

    def __init__(self, page: int = 0) -> None:
        self.page = page

    def cut(self, items: Sequence[T], each: int) -> tuple[Sequence[T], int]:
        """This page's items, and how many pages there are."""
        count = max(1, -(-len(items) // each))
        self.page = min(self.page, count - 1)
        return items[self.page * each : (self.page + 1) * each], count

    def draw(self, ui: Ui, rect: Rect, count: int) -> None:
        """Nothing for a single page, and buttons for the ends too if there are many."""
        if count > _FEW and rect.w > 8 * TOUCH:
            for name, icon, x, page in (("First", "first", rect.x, 0), ("Last", "last", rect.right - TOUCH, count - 1)):
                turn = partial(self._turn, page) if page != self.page else None
                controls.button(ui, Rect(x, rect.y, TOUCH, rect.h), icon, name, turn, icon=icon, icon_only=True)
            rect = rect.inset(TOUCH + 4, 0)
        if count > 1:
            form.pager(ui, rect, self.page, count, self._turn)

    def _turn(self, page: int) -> None:
        self.page = page
