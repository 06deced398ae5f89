"""Playing with friends. Only the modules inside import the network's libraries."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

from game.client.shell.dialog import Dialog

if TYPE_CHECKING:
    from game.client.app import App


def open_online(app: App, url: str | None = None, code: str = "") -> None:
    """Open the friends screen, and go on to a server or a table if one is named."""
    try:
        import_module("ssl")
        from game.client.online.friends import Friends
    except ImportError as error:
        missing = "secure connections (ssl)" if "ssl" in (error.name or "") else f"a network library ({error.name})"
        words = f"This copy of Spades was built without {missing}, so it cannot go online. Everything else works."
        app.stack.push(Dialog(app, "Playing with friends is not available", words))
        return
    app.stack.push(friends := Friends(app))
    if url and not code and url == app.settings.table_server:
        friends.go_back()
    elif url:
        friends.go_to(url, code)
