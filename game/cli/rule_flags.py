"""`--rules` and `--rule`, for every command that starts games."""

from __future__ import annotations

import argparse

from game.engine import PRESETS, Rules
from game.engine.options import Span
from game.engine.rules import GAMES, OPTIONS, find_game, parse_option


def add_rule_flags(parser: argparse.ArgumentParser) -> None:
    """Add `--rules` and `--rule` to a command. Their help lists every game and every option."""
    options = ", ".join(f"{key}={_values(key)}" for key in OPTIONS)
    parser.add_argument("--rules", metavar="PRESET", help=f"a preset or named game: {', '.join(GAMES)}")
    parser.add_argument(
        "--rule", metavar="KEY=VALUE", action="append", default=[], help=f"change one option: {options}"
    )


def chosen_rules(args: argparse.Namespace, default: Rules = PRESETS["classic"]) -> Rules:
    """The rules that the flags ask for. Raises `InvalidRules`."""
    rules = default if args.rules is None else find_game(args.rules)
    return rules.with_options(dict(map(parse_option, args.rule)))


def _values(key: str) -> str:
    kind = OPTIONS[key]
    if isinstance(kind, Span):
        return f"{kind.low}..{kind.high}" + ("|null" if kind.nullable else "")
    return "|".join(map(str, kind)) if isinstance(kind, tuple) else "true|false"
