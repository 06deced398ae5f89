"""`spades bot LEVEL`: a view on each line of standard input, an action on each line of standard output."""

from __future__ import annotations

import argparse
import json
import sys
from collections.abc import Callable, Iterator
from typing import BinaryIO

from game.bots import LEVELS, Bot, make_bot
from game.bots.bot import check_decision
from game.cli import CommandError
from game.engine import SpadesError
from game.engine.errors import quoted
from game.wire.actions import action_to_json
from game.wire.views import view_from_json

LONGEST_LINE = 1_000_000


def whole_number(most: int) -> Callable[[str], int]:
    """An argparse type for a whole number from 1 to `most`."""

    def read(text: str) -> int:
        if not (text.isdecimal() and len(text) < 20 and 1 <= int(text) <= most):
            raise argparse.ArgumentTypeError(f"{quoted(text)} is not a whole number from 1 to {most:,}")
        return int(text)

    return read


def configure(parser: argparse.ArgumentParser) -> None:
    """Add the command's arguments to its parser."""
    parser.add_argument("level", type=str.lower, choices=LEVELS, metavar="LEVEL", help=", ".join(LEVELS))
    parser.add_argument("--seed", type=int, metavar="N", help="with --playouts, makes every answer repeatable")
    parser.add_argument(
        "--playouts", type=whole_number(10_000_000), metavar="N", help="the expert's budget, in place of time"
    )


def run(args: argparse.Namespace) -> int:
    """Answer each line of standard input, until it ends."""
    if sys.stdin is None:
        raise CommandError("standard input is closed, and the views are read from it")
    bot = make_bot(args.level, args.seed, playouts=args.playouts)
    for line in _lines(sys.stdin.buffer):
        print(json.dumps(_answer(bot, line)), flush=True)
    return 0


def _lines(stream: BinaryIO) -> Iterator[bytes]:
    """Each line, with an overlong one cut just past the limit."""
    while line := stream.readline(LONGEST_LINE + 1):
        yield line
        while line and not line.endswith(b"\n"):
            line = stream.readline(LONGEST_LINE)


def _answer(bot: Bot, line: bytes) -> dict[str, object]:
    if len(line) > LONGEST_LINE:
        return {"error": f"The line is longer than {LONGEST_LINE:,} bytes"}
    try:
        data = json.loads(line.decode("utf-8-sig"))
    except (ValueError, RecursionError):
        return {"error": "The line is not JSON in UTF-8"}
    try:
        view = view_from_json(data)
        check_decision(view)
        return action_to_json(bot.act(view))
    except SpadesError as error:
        return {"error": str(error)}
