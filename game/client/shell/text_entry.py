"""The base of the pages on which something is typed."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from game.client.input.text_line import TextLine
from game.client.layout.metrics import Rect
from game.client.platform import clipboard
from game.client.platform.audio import Effect
from game.client.shell.context import Context
from game.client.shell.screen import Screen
from game.client.widgets import form
from game.client.widgets import palette as p
from game.client.widgets.palette import Face
from game.client.widgets.soft_keyboard import SoftKeyboard
from game.client.widgets.text_field import text_field
from game.client.widgets.ui import Ui
from game.text.pronunciation import spelled

_LONGEST_PASTE = 1000


class TextEntryScreen(Screen):
    """The base of a page with text fields and an on-screen keyboard."""

    title = advice = go_label = ""

    def __init__(self, ctx: Context, lines: Sequence[TextLine]) -> None:
        super().__init__(ctx)
        self.lines, self.active = lines, lines[0]
        self.fault = ""
        self._keyboard = SoftKeyboard(self.typed, partial(self.key, "backspace"), self._paste)

    @property
    def takes_text(self) -> str:
        return self.active.id

    def go(self) -> None: ...

    def pasted(self, text: str) -> None:
        self.typed(text.strip())

    def refuse(self, fault: str, line: TextLine) -> None:
        self.fault, self.active = fault, line
        self.ctx.audio.play(Effect.THUD)
        self.ctx.speech.say(fault)  # though it may be the one on show

    def draw(self, ui: Ui) -> None:
        room = form.page(ui, self.title, self.close)
        fields = room._replace(h=52)
        keys = Rect(room.x, fields.bottom + 30, room.w, room.h - fields.h - 30)
        if form.roomy(room):
            # A screen this large mostly has a real keyboard, so the drawn one gives way to the fields.
            keys = Rect(room.cx - 330, room.bottom - 198, 660, 188)
            ui.box(keys.inset(-10), p.WELL, 16)
            fields = Rect(keys.x - 10, (room.y + keys.y) / 2 - 58, keys.w + 20, 76)
        code = Rect(fields.right - 230, fields.y, 230, fields.h)
        cells = [fields._replace(w=fields.w - 238), code] if len(self.lines) > 1 else [fields]
        for line, cell in zip(self.lines, cells, strict=True):
            text_field(ui, cell, line, partial(self._choose, line), active=line is self.active)
        y = fields.bottom + fields.h * 0.29
        if self.fault:
            ui.icon("warning", fields.x + 12, y, 17, p.WARNING)
            ui.text(self.fault, fields.x + 26, y, 14, p.WARNING, fit=room.right - fields.x - 30, typed=True)
        else:
            ui.text(self.advice, fields.x + 4, y, 14, p.MUTED, Face.REGULAR)
        self._keyboard.draw(ui, keys, self.go_label, self.go, capitals=self.active.capitals)

    def _choose(self, line: TextLine) -> None:
        self.active, line.caret = line, len(line.text)

    def _paste(self) -> None:
        if text := clipboard.paste()[:_LONGEST_PASTE]:
            self.fault = ""
            self.pasted(text)
        else:
            self.refuse("There is nothing to paste, or this system’s clipboard cannot be read.", self.active)

    def typed(self, text: str) -> None:
        self.fault = ""
        if not self.active.insert(text):
            self.refuse(f"There is room for {self.active.longest} characters.", self.active)
        else:
            self.ctx.speech.say(spelled(text) if len(text) == 1 else text)
        self.refresh()

    def key(self, name: str) -> bool:
        """Real keys type and edit. They never walk the drawn keyboard, so Enter always goes on."""
        if name in ("tab", "shift-tab", "arrow_up", "arrow_down"):
            self._choose(self.lines[self.lines.index(self.active) - 1])
        elif name in ("control-v", "shift-insert"):
            self._paste()
        elif (passed := self.active.edit(name.removeprefix("shift-"))) is not None:
            self.fault = ""
            gone = passed and name.endswith(("backspace", "delete"))
            self.ctx.speech.say(
                (spelled(passed) if len(passed) == 1 else passed or "No more") + " deleted" * bool(gone)
            )
        return name not in ("enter", "escape")
