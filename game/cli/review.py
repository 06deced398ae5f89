"""`spades review`: the costliest decisions in a record's finished hands."""

from __future__ import annotations

import argparse
import json

from rich.console import Console
from rich.progress import Progress as Bar

from game.cli import CommandError
from game.cli.record_file import read_record
from game.coach.findings import Judgement
from game.coach.review import Review, review
from game.engine import SEATS, Seat
from game.jobs import Progress
from game.profile.setup import Setup
from game.text.events import better_choice
from game.text.numbers import counted


def configure(parser: argparse.ArgumentParser) -> None:
    """Add this command's arguments."""
    parser.add_argument("file", metavar="FILE", help="a game record or a PBN file")
    seats = [str(seat) for seat in SEATS]
    parser.add_argument("--seat", type=str.lower, choices=seats, help="whose decisions (default: the player's)")
    parser.add_argument("--hand", type=int, metavar="N", help="only this hand")
    parser.add_argument("--json", action="store_true", help="print a JSON list, costliest first")


def run(args: argparse.Namespace) -> int:
    """Review the record, and print its mistakes."""
    record, state = read_record(args.file)
    if not state.history:
        raise CommandError(f"{args.file}: no hand is finished, and only a finished hand can be reviewed")
    seat, console = Seat(args.seat or Setup.of(record).seat), Console(stderr=True)
    with Bar(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("Reviewing", total=1)
        found = review(record, args.hand, seat, progress=Progress(lambda done: bar.update(task, completed=done)))
    print(_json(found) if args.json else _text(found, seat))
    return 0


def _json(found: Review) -> str:
    return json.dumps([_mistake_json(each) for each in found.mistakes])


def _mistake_json(mistake: Judgement) -> dict[str, object]:
    moves = {"played": str(mistake.played), "better": str(mistake.better)}
    return {"hand": mistake.hand, "action": mistake.action, **moves, "cost": mistake.cost, "reason": mistake.reason}


def _text(found: Review, seat: Seat) -> str:
    mistakes = counted(len(found.mistakes), "clear mistake") if found.mistakes else "no clear mistake"
    lines = [f"{seat.title()} made {mistakes} in {counted(found.decisions, 'decision')}."]
    for each in found.mistakes:
        lines.append(f"\nHand {each.hand}, action {each.action} ({each.played}) cost about {each.cost} points.")
        lines.append(f"  {better_choice(each.better)} {each.reason}")
    return "\n".join(lines)
