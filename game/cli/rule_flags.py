"""`--rules` and `--rule`, for every command that starts games."""

from __future__ import annotations

import argparse

from game.engine import PRESETS, Rules
from game.engine.rules import GAMES, find_game, parse_option


def add_rule_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--rules", metavar="PRESET", help=f"a preset or named game: {', '.join(GAMES)}")
    parser.add_argument("--rule", metavar="KEY=VALUE", action="append", default=[], help="change one option")


def chosen_rules(args: argparse.Namespace, default: Rules = PRESETS["classic"]) -> Rules:
    rules = default if args.rules is None else find_game(args.rules)
    return rules.with_options(dict(map(parse_option, args.rule)))
