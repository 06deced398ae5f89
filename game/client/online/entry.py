"""Pages on which something is typed: a name, or a server's address and a table's code."""

from __future__ import annotations

from collections.abc import Callable, Sequence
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
from game.tables.remote import address

_LONGEST_PASTE = 1000


class TextEntryScreen(Screen):
    """The base of a page with text fields and an on-screen keyboard."""

    title = advice = go_label = ""

    def __init__(self, ctx: Context, lines: Sequence[TextLine]) -> None:
        super().__init__(ctx)
        self.lines, self.active = lines, lines[0]
        self.fault = ""
        self._keyboard = SoftKeyboard(self.typed, partial(self.key, "backspace"), self._paste)

    def go(self) -> None: ...

    def pasted(self, text: str) -> None:
        self.typed(text.strip())

    def refuse(self, fault: str, line: TextLine) -> None:
        self.fault, self.active = fault, line
        self.ctx.audio.play(Effect.THUD)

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
        self.refresh()

    def key(self, name: str) -> bool:
        """Real keys type and edit. They never walk the drawn keyboard, so Enter always goes on."""
        if name in ("tab", "shift-tab", "arrow_up", "arrow_down"):
            self._choose(self.lines[self.lines.index(self.active) - 1])
        elif name in ("control-v", "shift-insert"):
            self._paste()
        elif self.active.edit(name.removeprefix("shift-")):
            self.fault = ""
        return name not in ("enter", "escape")


class NameEntry(TextEntryScreen):
    """Asks for the name that friends will see."""

    title, go_label = "What is your name?", "Done"
    advice = "Your friends see it at the table. There is no account, and nothing to sign up to."

    def __init__(self, ctx: Context, then: Callable[[], object] | None = None) -> None:
        super().__init__(ctx, [TextLine("name", "Name", "Your name", address.LONGEST_NAME, ctx.settings.player_name)])
        self._then = then
        self._keyboard.shifted = not self.active.text

    def go(self) -> None:
        if not (name := address.plain_name(self.active.text)):
            self.refuse("Type a name first.", self.active)
            return
        self.ctx.change_settings(player_name=name)
        self.close()
        if self._then:
            self._then()


class AddressEntry(TextEntryScreen):
    """Asks for a server's address, and perhaps a table's code.

    It stays open under what it leads to, so that a slip can be put right.
    """

    def __init__(self, ctx: Context, then: Callable[[str, str], object], *, with_code: bool) -> None:
        last = address.display_address(ctx.profile.servers.server) if ctx.profile.servers.server else ""
        self._address = TextLine(
            "address", "Address or link", "such as 192.168.1.20:3000", address.LONGEST_ADDRESS, last
        )
        self._code = TextLine("code", "Code", "6 letters and digits", 12, capitals=True)
        super().__init__(ctx, [self._address, self._code] if with_code else [self._address])
        self._then, self.active = then, self.lines[-1 if last else 0]
        self.title, self.go_label = ("Join a game", "Join") if with_code else ("Which server?", "Connect")
        self.advice = (
            "Paste the host’s link, or type the address and code. With no code, you see the open tables."
            if with_code
            else "Anyone can run one, with “spades serve”."
        )

    def _take_invitation(self, text: str) -> bool:
        if both := address.read_invitation(text):
            self._address.set(both[0])
            self._code.set(both[1])
        return both is not None

    def pasted(self, text: str) -> None:
        if not self._take_invitation(text):
            self.active.set("")
            super().pasted(text)

    def go(self) -> None:
        self._take_invitation(self._address.text)
        try:
            url = address.server_url(self._address.text)
        except address.BadAddress as error:
            self.refuse(str(error), self._address)
            return
        self._then(url, address.table_code(self._code.text))
