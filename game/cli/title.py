"""`spades` with no command."""

from __future__ import annotations

import argparse
from typing import TYPE_CHECKING

from game.cli.window import run_window
from game.profile import Profile
from game.profile.folder import player_folder

if TYPE_CHECKING:
    from game.client.app import App


def run(args: argparse.Namespace) -> int:
    def begin(app: App) -> None:
        from game.client.menus.title import show_title

        show_title(app)

    run_window(args, Profile(player_folder()), begin)
    return 0
