"""`spades` with no command."""

from __future__ import annotations

import argparse

from game.cli import play


def run(args: argparse.Namespace) -> int:
    parser = argparse.ArgumentParser()
    play.configure(parser)
    return play.run(parser.parse_args([]))
