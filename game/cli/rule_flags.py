"""`--rules` and `--rule`, for every command that starts games."""

from __future__ import annotations

import argparse

from game.engine import NAMED_GAMES, PRESETS, InvalidRules, Rules
from game.engine.errors import quoted
from game.engine.rules import parse_option

GAMES = {name.lower().replace(" ", "-"): rules for name, rules in NAMED_GAMES.items()} | PRESETS


def add_rule_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--rules", metavar="PRESET", help=f"a preset or named game: {', '.join(GAMES)}")
    parser.add_argument("--rule", metavar="KEY=VALUE", action="append", default=[], help="change one option")


def chosen_rules(args: argparse.Namespace, default: Rules = PRESETS["classic"]) -> Rules:
    rules = default if args.rules is None else GAMES.get(args.rules.strip().lower().replace(" ", "-"))
    if rules is None:
        raise InvalidRules(f"unknown preset {quoted(args.rules)}: choose from {', '.join(GAMES)}")
    return rules.with_options(dict(map(parse_option, args.rule)))
