"""The page that lists the keys."""

from __future__ import annotations

from game.client.shell.screen import Screen
from game.client.widgets import form
from game.client.widgets import palette as p
from game.client.widgets.palette import Face
from game.client.widgets.ui import Ui
from game.text.questions import QUESTIONS, REPEAT_KEY

ALWAYS = {
    "Tab, arrows": "Move the focus",
    "Enter": "Press, play a card, or hurry",
    "Escape": "Menu, or go back",
    "Left, Right": "Raise the next card",
    "Digits, N": "Choose a bid, or nil",
    "Shift+Enter": "Slap a winning trump down",
    "H": "Hint",
    "U": "Undo",
    "L": "The last trick",
    "F2": "Speech on or off",
    "F11": "Full screen",
}
WITH_SPEECH = {
    "Up, Down": "Next suit, or next line",
    "Home, End": "First or last card, or line",
    **{question.key.upper(): question.asks for question in QUESTIONS.values()},
    REPEAT_KEY.upper(): "Repeat what was said",
    "F3": "Read the whole screen",
    "Control": "Stop speaking",
}


class KeyList(Screen):
    """Lists the keys that always work, and beside them those of speech, which come first while it is on."""

    def draw(self, ui: Ui) -> None:
        room = form.page(ui, "Keys", self.close)
        lists = [("Always", ALWAYS), ("With speech on", WITH_SPEECH)][:: -1 if self.ctx.speech.on else 1]
        size = 16 if form.roomy(room) else 14
        for column, (heading, keys) in zip(room.inset(4, 0).columns(2, 16), lists, strict=True):
            top, *rows = column.rows(1 + max(len(ALWAYS), len(WITH_SPEECH)), 0)
            ui.text(heading, top.x, top.cy, size, p.MUTED, Face.BOLD)
            for row, (key, does) in zip(rows, keys.items(), strict=False):
                with ui.spoken_as(f"{key}: {does}"):
                    ui.text(key, row.x, row.cy, size, p.GOLD, Face.BOLD)
                    ui.text(does, row.x + size * 6.6, row.cy, size, face=Face.REGULAR, fit=row.w - size * 6.6)
