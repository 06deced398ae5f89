"""Pages on which something is typed: a name, or a server's address and a table's code."""

from __future__ import annotations

from collections.abc import Callable

from game.client.input.text_line import TextLine
from game.client.shell.context import Context
from game.client.shell.text_entry import TextEntryScreen
from game.tables.remote import address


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
