"""`spades join`: straight to a friend's table."""

from __future__ import annotations

import argparse
from typing import TYPE_CHECKING

from game.cli import CommandError
from game.cli.window import add_window_flags, run_window
from game.profile import Profile
from game.profile.folder import player_folder
from game.tables.remote.address import LONGEST_NAME, plain_name, read_invitation, server_url, table_code

if TYPE_CHECKING:
    from game.client.navigation import Navigation


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "With no code, you go back to your seat on that server, or else see its open tables."
    parser.add_argument("url", metavar="URL", help="the table's link, or an address such as 192.168.1.20:3000")
    parser.add_argument("code", metavar="CODE", nargs="*", help="the table's code, which a link has in it")
    parser.add_argument("--name", help="what the others call you; it is remembered")
    add_window_flags(parser)


def run(args: argparse.Namespace) -> int:
    address, code = read_invitation(" ".join([args.url, *args.code])) or (args.url, table_code("".join(args.code)))
    url = server_url(address)
    if args.name is not None and not (plain_name(args.name) and len(args.name.strip()) <= LONGEST_NAME):
        raise CommandError(f"a name must have from 1 to {LONGEST_NAME} characters")
    profile = Profile(player_folder())
    if args.name:
        profile.change(player_name=plain_name(args.name))

    def begin(navigation: Navigation) -> None:
        navigation.go_home()
        navigation.open_online(url, code)

    run_window(args, profile, begin)
    return 0
