"""The `spades` command. Each subcommand is a module with `configure` and `run`, imported only when it runs."""

from __future__ import annotations

import argparse
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from game import __version__
from game.engine import SpadesError

COMMANDS = {
    "play": "go straight to the table",
    "join": "join a friend's table",
    "serve": "run the table server",
    "replay": "check game records and print their score sheets",
    "review": "list the costliest decisions in a game record",
    "bot": "answer player views on standard input, one a line",
    "arena": "play two teams of bots against each other",
}


class CommandError(Exception):
    """Ends a command with one readable line and exit status 1."""


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    parser = argparse.ArgumentParser(prog="spades", description="With no command, opens the game at its title screen.")
    parser.add_argument("--version", action="version", version=f"spades {__version__}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=f"{summary[0].upper()}{summary[1:]}.")
        if words[:1] == [name]:
            import_module(f"game.cli.{name}").configure(command)
    args = parser.parse_args(words)
    try:
        return int(import_module(f"game.cli.{args.command or 'title'}").run(args))
    except (CommandError, SpadesError) as error:
        print(f"spades: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # Python flushes standard output once more as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
