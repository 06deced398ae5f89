"""`spades arena A B`: two teams of bots on duplicate deals."""

from __future__ import annotations

import argparse
import json
import os
from dataclasses import asdict

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress
from rich.table import Table
from rich.text import Text

from game.bots import LEVELS
from game.bots.arena import Estimate, Match, Report, parse_team, play_match
from game.bots.arena.match import DEFAULT_PLAYOUTS
from game.cli import CommandError
from game.cli.bot import whole_number
from game.cli.rule_flags import add_rule_flags, chosen_rules
from game.cli.terminal import printable

ROWS = (
    ("Points a hand", "points_a_hand", ".1f"),
    ("Tricks bid a hand", "bid_a_hand", ".2f"),
    ("Contracts made", "contracts_made", ".1%"),
    ("Bags a hand", "bags_a_hand", ".2f"),
    ("Nils bid", "nil_rate", ".1%"),
    ("Nils made", "nils_made", ".1%"),
    ("Blind nils bid", "blind_nil_rate", ".1%"),
    ("Blind nils made", "blind_nils_made", ".1%"),
    ("Blind bids called", "blind_call_rate", ".1%"),
    ("Blind bids made", "blind_calls_made", ".1%"),
    ("ms a decision", "ms_a_decision", ".3f"),
)


def configure(parser: argparse.ArgumentParser) -> None:
    """Add the command's arguments to its parser."""
    team = f"a level ({', '.join(LEVELS)}), expert:PLAYOUTS, cmd:COMMAND, or two of these joined by +"
    parser.add_argument("first", metavar="A", help=team)
    parser.add_argument("second", metavar="B", help="the other team; in solo, A takes one seat and B the other three")
    length = parser.add_mutually_exclusive_group()
    most = whole_number(10_000_000)
    length.add_argument(
        "--games", type=most, metavar="N", help="whole games, an even number, or in solo a multiple of 4 (default 100)"
    )
    length.add_argument("--hands", type=most, metavar="N", help="single hands instead, for tuning on points a hand")
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="picks the deals (default 0)")
    parser.add_argument(
        "--playouts", type=most, default=DEFAULT_PLAYOUTS, metavar="N", help="an expert's budget (default %(default)s)"
    )
    parser.add_argument("--jobs", type=whole_number(256), metavar="N", help="processes (default: one for each core)")
    parser.add_argument(
        "--timeout", type=whole_number(3600), default=30, metavar="SECONDS", help="for a program's answer (default 30)"
    )
    add_rule_flags(parser)
    parser.add_argument("--json", action="store_true", help="print the figures as one line of JSON")


def run(args: argparse.Namespace) -> int:
    """Play the match and print its report."""
    count, unit = (args.hands, "hands") if args.hands else (args.games or 100, "games")
    rules = chosen_rules(args)
    sides = len(rules.teams)
    if count % sides and rules.solo:
        raise CommandError(f"--{unit} must be a multiple of 4 in solo, because every deal is played from each seat")
    if count % sides:
        raise CommandError(f"--{unit} must be even, because every deal is played both ways")
    teams = (args.first, args.second)
    for team in teams:
        parse_team(team)
    match = Match(teams, rules, count // sides, bool(args.hands), args.seed, args.playouts, args.timeout)
    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task(unit.title(), total=count)
        jobs = args.jobs or os.cpu_count() or 1
        report = play_match(match, jobs=jobs, progress=lambda pairs: bar.update(task, completed=sides * pairs))
    if args.json:
        estimates = {"won": report.won and report.won._asdict(), "margin": report.margin._asdict()}
        settings = {"seed": match.seed, "playouts": match.playouts, "rules": match.rules.options()}
        print(json.dumps(asdict(report) | estimates | settings))
    else:
        _show(report, solo=rules.solo)
    return 0


def _show(report: Report, *, solo: bool) -> None:
    if solo:
        print("A took each seat in turn against three of B, so an even share of the games is 25%")
    if report.won:
        print(f"A won {report.teams[0].games_won} of {report.games} games: {_interval(report.won, '.1%')}")
    print(f"A's lead in points a hand, over {report.hands} hands: {_interval(report.margin, '+.1f')}")
    print(f"The table bid {report.table_bid:.2f} tricks a hand")
    table = Table("", box=None, pad_edge=False)
    for letter, team in zip("AB", report.teams, strict=True):
        table.add_column(Text(f"{letter}: {printable(team.name)}"), justify="right", overflow="fold")
    for label, name, style in ROWS:
        values = (getattr(team, name) for team in report.teams)
        table.add_row(label, *("-" if value is None else format(value, style) for value in values))
    Console().print(table)


def _interval(estimate: Estimate, style: str) -> str:
    value, low, high = estimate
    return format(value, style) + ("" if low is None else f" (95% interval {low:{style}} to {high:{style}})")
