"""`spades` with no command."""

from __future__ import annotations

import argparse

from game.cli.window import run_window
from game.profile import Profile
from game.profile.folder import player_folder


def run(args: argparse.Namespace) -> int:
    run_window(args, Profile(player_folder()), lambda navigation: navigation.go_home())
    return 0
