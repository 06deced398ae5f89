"""`spades review`: a record's finished hands from one seat, with its accuracy, mistakes and good plays."""

from __future__ import annotations

import argparse
import json
from collections.abc import Iterator, Mapping
from itertools import groupby

from rich.console import Console
from rich.progress import Progress as Bar

from game.cli import CommandError
from game.cli.record_file import read_record
from game.coach.accuracy import accuracy, luck_sentence, verdict
from game.coach.better_line import Line, better_line
from game.coach.findings import GameReview, Grade, Judgement
from game.coach.key_moments import key_moments
from game.coach.review import review
from game.coach.review_json import hand_json
from game.engine import SEATS, PlayCard, Record, Seat
from game.jobs import Progress
from game.profile.setup import Setup
from game.text.events import advice, better_choice
from game.text.names import SEAT_NAMES
from game.text.numbers import counted


def configure(parser: argparse.ArgumentParser) -> None:
    """Add this command's arguments."""
    parser.add_argument("file", metavar="FILE", help="a game record or a PBN file")
    seats = [str(seat) for seat in SEATS]
    parser.add_argument("--seat", type=str.lower, choices=seats, help="whose decisions (default: the player's)")
    parser.add_argument("--hand", type=int, metavar="N", help="only this hand")
    parser.add_argument("--json", action="store_true", help="print a JSON list of the mistakes, costliest first")
    about = "also play out each key mistake's better line; with --json, print the whole review as one object"
    parser.add_argument("--full", action="store_true", help=about)


def run(args: argparse.Namespace) -> int:
    """Review the record, and print what was found."""
    record, state = read_record(args.file)
    if not state.history:
        raise CommandError(f"{args.file}: no hand is finished, and only a finished hand can be reviewed")
    seat, console = Seat(args.seat or Setup.of(record).seat), Console(stderr=True)
    with Bar(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("Reviewing", total=1)
        found = review(record, args.hand, seat, progress=Progress(lambda done: bar.update(task, completed=done)))
        key = [moment.judgement for moment in key_moments(found, record)] if args.full else []
        lines = {each: better_line(record, each) for each in key if each and each.cost}
    if not args.json:
        print("\n".join(_text(found, record, lines)))
    else:
        print(json.dumps(_json(found, record, lines) if args.full else list(map(_mistake_json, found.mistakes))))
    return 0


def _mistake_json(mistake: Judgement) -> dict[str, object]:
    moves = {"played": str(mistake.played), "better": str(mistake.better)}
    return {"hand": mistake.hand, "action": mistake.action, **moves, "cost": mistake.cost, "reason": mistake.reason}


def _json(found: GameReview, record: Record, lines: Mapping[Judgement, Line]) -> dict[str, object]:
    figures, moments = accuracy(found.totals), []
    for moment in key_moments(found, record, SEAT_NAMES):
        fields = moment._asdict()
        line = lines.get(fields.pop("judgement"))
        moments.append(fields | {"line": line and [str(action) for action in line.actions]})
    return {
        "seat": found.seat,
        "accuracy": figures and figures._asdict(),
        "cost": found.cost,
        "luck": found.luck,
        "verdict": verdict(found),
        "moments": moments,
        "hands": [hand_json(hand) for hand in found.hands],
    }


def _text(found: GameReview, record: Record, lines: Mapping[Judgement, Line]) -> Iterator[str]:
    mistakes = counted(len(found.mistakes), "clear mistake") if found.mistakes else "no clear mistake"
    yield f"{found.seat.title()} made {mistakes} in {counted(found.decisions, 'decision')}."
    if figures := accuracy(found.totals):
        parts = (
            f"{name} {part}" for name, part in (("bids", figures.bids), ("play", figures.play)) if part is not None
        )
        yield f"Accuracy {figures.overall} of 100 ({', '.join(parts)})."
    yield verdict(found) if found.mistakes else luck_sentence(found)
    yield "\nThe chance of winning, in per cent: before the deal | at the first lead | after each trick"
    for hand in found.hands:
        first, *rest = (f"{100 * point.chance:3.0f}" for point in hand.chances)
        yield f"  Hand {hand.number:<2} {100 * hand.chance_before:3.0f} |{first} |{' '.join(rest)}"
    if moments := key_moments(found, record, SEAT_NAMES):
        yield "\nWhat mattered most"
    for moment in moments:
        what = _worth(moment.judgement) if moment.judgement else moment.text
        yield f"  Hand {moment.hand}, action {moment.action}: {moment.title}. {what}"
    for each in found.mistakes:
        yield f"\nHand {each.hand}, action {each.action} ({each.played}) cost about {each.cost} points."
        yield f"  {better_choice(each.better)} {each.reason}"
        if each in lines:
            yield from _line_text(lines[each])
    for each in found.good_plays:
        yield f"\nHand {each.hand}, action {each.action} ({each.played}) gained about {each.points} points."
        yield f"  Tempting: {advice(each.other or each.played)}. {each.reason}"


def _worth(judgement: Judgement) -> str:
    change = "cost" if judgement.grade is Grade.MISTAKE else "gained"
    return f"To {advice(judgement.played)} {change} about {judgement.points} points."


def _line_text(line: Line) -> Iterator[str]:
    """A row for each trick, after one for the bids and passes."""
    tricks = groupby(line.steps, lambda step: len(step.before.tricks) + 1 if isinstance(step.action, PlayCard) else 0)
    for trick, steps in tricks:
        moves = ", ".join(str(step.action).replace(" play ", " ") for step in steps)
        yield f"    {f'Trick {trick}' if trick else 'Bids'}: {moves}"
    yield f"  {line.summary}"
