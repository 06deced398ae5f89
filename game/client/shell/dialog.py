"""A question or a message, with a button for each answer."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from game.client.layout.metrics import TOUCH, Rect
from game.client.shell.context import Context
from game.client.shell.screen import Screen
from game.client.widgets import controls
from game.client.widgets.canvas import LINE_SPACING
from game.client.widgets.ui import Ui

WIDTH = 460


class Answer(NamedTuple):
    """One button of a dialog, and what it does after the dialog has closed."""

    id: str
    label: str
    action: controls.Action | None = None
    kind: controls.Kind = "plain"


class Dialog(Screen):
    """A message or a question, with a button for each answer.

    The first answer is the harmless one: it has the focus, and Escape gives it.
    """

    def __init__(self, ctx: Context, title: str, text: str, answers: Sequence[Answer] = (Answer("ok", "OK"),)) -> None:
        super().__init__(ctx)
        self._title, self._text, self._answers = title, text, answers

    def draw(self, ui: Ui) -> None:
        lines = len(ui.wrap(self._text, WIDTH - 36, 15))
        room = controls.sheet(ui, self._title, WIDTH, 84 + lines * 15 * LINE_SPACING + TOUCH)
        ui.paragraph(self._text, room.inset(2, -4), 15)
        row = Rect(room.x, room.bottom - TOUCH, room.w, TOUCH)
        for rect, answer in zip(row.columns(len(self._answers), 8), self._answers, strict=True):
            controls.button(ui, rect, answer.id, answer.label, partial(self._give, answer), answer.kind)

    def back(self) -> None:
        self._give(self._answers[0])

    def _give(self, answer: Answer) -> None:
        self.close()
        if answer.action:
            answer.action()
