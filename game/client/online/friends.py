"""The first online page: who you are, and the ways to a table."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from game.client.layout.metrics import TOUCH, Rect
from game.client.online.connector import HOSTED, ServerConnector
from game.client.online.entry import AddressEntry, NameEntry
from game.client.online.new_table import NewTableScreen
from game.client.online.open_tables import OpenTablesScreen
from game.client.online.portraits import PortraitPicker
from game.client.online.waiting_room import arrive
from game.client.shell.context import Context
from game.client.shell.dialog import Answer, Dialog
from game.client.shell.screen import Screen
from game.client.widgets import controls, form
from game.client.widgets import palette as p
from game.client.widgets.palette import Face
from game.client.widgets.portraits import badge, framed
from game.client.widgets.ui import Target, Ui
from game.profile.people import own_portrait
from game.tables.remote.address import display_address, plain_name


def open_friends(ctx: Context, url: str | None, code: str) -> None:
    """Open the friends screen, and go on to a server or a table if one is named."""
    ctx.stack.push(friends := FriendsScreen(ctx))
    if url and not code and url == ctx.profile.servers.table_server:
        friends.go_back()
    elif url:
        friends.go_to(url, code)


class FriendsScreen(Screen):
    """The first online page: the player's name and portrait, and buttons to host, join or use a server."""

    def go_to(self, url: str, code: str) -> None:
        """With no code, to the server's open tables."""
        connector = ServerConnector(self.ctx, url, arrive)
        browse = partial(
            connector.list_tables, lambda listings: self.ctx.stack.push(OpenTablesScreen(connector, listings))
        )
        self._named(partial(connector.join, code) if code else browse)

    def go_back(self) -> None:
        ServerConnector(self.ctx, self.ctx.profile.servers.table_server, arrive).go_back()

    def _named(self, then: Callable[[], object]) -> None:
        if plain_name(self.ctx.settings.player_name):
            then()
        else:
            self.ctx.stack.push(NameEntry(self.ctx, then))

    def _host(self) -> None:
        def set_a_table() -> None:
            self.ctx.stack.push(NewTableScreen(ServerConnector(self.ctx, HOSTED, arrive)))

        if self.ctx.profile.servers.table_server == HOSTED:
            answers = (
                Answer("go-back-to-it", "Go back to it", self.go_back, "primary"),
                Answer("set-a-new-table", "Open a new table", set_a_table),
            )
            self.ctx.stack.push(Dialog(self.ctx, "You have a table already", "It is just as you left it.", answers))
        else:
            self._named(set_a_table)

    def _ask_where(self, *, with_code: bool) -> None:
        self._named(lambda: self.ctx.stack.push(AddressEntry(self.ctx, self.go_to, with_code=with_code)))

    def draw(self, ui: Ui) -> None:
        servers = self.ctx.profile.servers
        room = form.page(ui, "Play with friends", self.close)
        card = room._replace(w=room.w * 0.26)
        rest = Rect(card.right + 12, room.y, room.w - card.w - 12, room.h)
        if servers.table_id:
            where = (
                "Hosted on this computer" if servers.table_server == HOSTED else display_address(servers.table_server)
            )
            self._way_back(ui, rest._replace(h=58), where)
            rest = Rect(rest.x, rest.y + 68, rest.w, rest.h - 68)
        ways: dict[str, tuple[str, str, str, str, controls.Action]] = {
            "host-a-game": (
                "Host a game",
                "wifi",
                "Friends on the same Wi-Fi sit down at your table",
                "Choose the rules",
                self._host,
            ),
            "join-a-game": (
                "Join a game",
                "people",
                "Play or watch, with the host’s address and code",
                "Enter a code",
                partial(self._ask_where, with_code=True),
            ),
            "use-a-server": (
                "Use a server",
                "search",
                "Find an open table, or meet friends who are far away",
                "See the tables",
                partial(self._ask_where, with_code=False),
            ),
        }
        if self.ctx.window.phone:
            del ways["host-a-game"]
        for cell, (id, way) in zip(rest.columns(len(ways), 10), ways.items(), strict=True):
            _tile(ui, cell, id, *way, default=not servers.table_id and id == next(iter(ways)))
        self._card(ui, card)

    def _way_back(self, ui: Ui, rect: Rect, where: str) -> None:
        face, ink = controls.button_face(ui, rect, "back-to-your-table", "primary")
        ui.icon("play", face.x + 30, face.cy, 24, ink)
        ui.text("Back to your table", face.x + 56, face.cy - 9, 19, ink, Face.SERIF)
        ui.text(where, face.x + 56, face.cy + 13, 13, ink, fit=face.w - 70, typed=True)
        controls.target(ui, Target("back-to-your-table", "Back to your table", rect, self.go_back, default=True))

    def _card(self, ui: Ui, card: Rect) -> None:
        ctx, size = self.ctx, min(card.w - 60, 150)
        portrait, name = own_portrait(ctx.settings), plain_name(ctx.settings.player_name)
        ui.box(card, p.WELL, 12)
        face = Rect.around(card.cx, card.cy - 48, size, size)
        framed(ui, portrait, *face.centre, size, lit=ui.pressed == "portrait")
        badge(ui, "pencil", face.cx + size * 0.36, face.cy + size * 0.36, 30)
        controls.target(
            ui, Target("portrait", "Portrait", face, lambda: ctx.stack.push(PortraitPicker(ctx, portrait))), size / 2
        )
        y = (face.bottom + card.bottom - TOUCH - 12) / 2
        with ui.spoken_as(f"You play as {name}" if name else ""):
            ui.text(name or "You", card.cx, y, 21, p.IVORY, Face.SERIF, "centre", fit=card.w - 20, typed=True)
        button = Rect(card.x + 12, card.bottom - TOUCH - 12, card.w - 24, TOUCH)
        label = "Change name" if name else "Set your name"
        controls.button(ui, button, "name", label, lambda: ctx.stack.push(NameEntry(ctx)), size=15)


def _tile(
    ui: Ui, rect: Rect, id: str, title: str, icon: str, note: str, step: str, action: controls.Action, *, default: bool
) -> None:
    face, ink = controls.button_face(ui, rect, id)
    zoom, gap = (1.12, 1.35) if face.h > 300 else (1.0, 1.0)
    size = min(124, face.h * 0.35)
    foot = 52 if face.h > 280 else 0
    emblem = Rect.around(face.cx, face.cy - size / 2 - 4 - foot * 0.4, size, size)
    ui.glow(emblem.moved(0, 3), size, 14)
    ui.box(emblem, p.FELT, size, to=p.FELT_DEEP)
    ui.outline(emblem, p.BRASS, size, 1.5)
    ui.icon(icon, *emblem.centre, size * 0.52, p.GOLD)
    ui.text(title, face.cx, emblem.bottom + 26 * gap, 20 * zoom, ink, Face.SERIF, "centre")
    ui.paragraph(
        note, Rect(face.x + 12, emblem.bottom + 43 * gap, face.w - 24, 56), 13.5 * zoom, p.MUTED, align="centre"
    )
    if foot:
        controls.rule(ui, face.x + 14, face.bottom - foot, face.w - 28)
        width = ui.text(step, face.cx - 9, face.bottom - foot / 2, 15, p.GOLD, Face.BOLD, "centre")
        ui.icon("forward", face.cx + width / 2 + 3, face.bottom - foot / 2, 16, p.GOLD)
    controls.target(ui, Target(id, title, rect, action, default=default))
