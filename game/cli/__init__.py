"""The `spades` command. Each subcommand is a module with `configure` and `run`, imported only when it runs."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from game import __version__
from game.cli.terminal import OutputError, checked_output, print_error, printable
from game.engine import SpadesError

COMMANDS = {
    "play": "go straight to the table",
    "join": "join a friend's table",
    "serve": "run the table server",
    "replay": "check game records and print their score sheets",
    "review": "judge a game record's decisions, and give its accuracy",
    "hint": "advise on a record's last position, and compare every choice",
    "bot": "answer player views on standard input, one a line",
    "arena": "play two teams of bots against each other",
}


class CommandError(Exception):
    """An error that ends a command with one readable line and exit status 1."""


class _Parser(argparse.ArgumentParser):
    """An argument parser whose errors hold no control characters."""

    def error(self, message: str) -> NoReturn:
        super().error(printable(message))


def main(argv: Sequence[str] | None = None) -> int:
    """Run the `spades` command, and return its exit status."""
    try:
        with checked_output():
            args = _parse(list(sys.argv[1:] if argv is None else argv))
            return int(import_module(f"game.cli.{args.command or 'title'}").run(args))
    except (CommandError, SpadesError) as error:
        print_error(error)
        return 1
    except OutputError as error:
        # A reader that has seen enough, such as `head`, is no fault to report.
        if not isinstance(error.__cause__, BrokenPipeError):
            print_error(error)
        return 1
    except KeyboardInterrupt:
        return 130


def add_speak_flag(parser: argparse.ArgumentParser) -> None:
    # With no default, a command does not undo the flag that came before it.
    parser.add_argument(
        "--speak",
        action="store_true",
        default=argparse.SUPPRESS,
        help="speak, through a screen reader if one is running",
    )


def _parse(words: list[str]) -> argparse.Namespace:
    parser = _Parser(prog="spades", description="With no command, opens the game at its title screen.")
    parser.add_argument("--version", action="version", version=f"spades {__version__}")
    add_speak_flag(parser)
    named = next((word for word in words if not word.startswith("-")), None)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=f"{summary[0].upper()}{summary[1:]}.")
        if name == named:
            import_module(f"game.cli.{name}").configure(command)
    return parser.parse_args(words)
