"""`spades hint`: the advice for a record's last position, and how every choice compares."""

from __future__ import annotations

import argparse
import json
import textwrap

from game.cli.record_file import loaded_record
from game.coach.choice_words import action_name, measure_label, measure_value, shown_measures, verdict
from game.coach.hint import Compared, Hint, hint
from game.coach.real_table import last_view
from game.coach.reasons import Cause
from game.engine import View
from game.profile.setup import Setup
from game.text.names import SEAT_NAMES

WIDTH, MOST_FIGURES = 100, 5
_JSON_KEYS = {
    Cause.CONTRACT: "contract",
    Cause.SET: "set",
    Cause.NIL: "nil",
    Cause.COVER: "nil",
    Cause.BREAK_NIL: "nil",
    Cause.BAGS: "bags",
    Cause.FEED_BAGS: "bags",
    Cause.TRICKS: "tricks",
    Cause.GAME: "game",
}


def configure(parser: argparse.ArgumentParser) -> None:
    """Add this command's arguments."""
    parser.add_argument("file", metavar="FILE", help="a game record or a PBN file; one hand's cards are enough")
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(args: argparse.Namespace) -> int:
    """Advise the seat on turn."""
    with loaded_record(args.file) as record:
        view = last_view(record)
    # Only a game that was played against bots says who they were.
    setup = Setup.of(record)
    levels = setup.levels(record.rules) if "opponents" in record.extra and view.seat is setup.seat else None
    advice = hint(view, levels=levels)
    print(_json(advice) if args.json else _text(view, advice))
    return 0


def _json(advice: Hint) -> str:
    return json.dumps(
        {
            "action": str(advice.action),
            "reason": advice.reason.text,
            "cause": advice.reason.cause,
            "choices": [_choice_json(advice, each) for each in advice.choices],
        }
    )


def _choice_json(advice: Hint, each: Compared) -> dict[str, object]:
    figures: dict[str, dict[str, float]] = {}
    for (cause, subject), value in each.choice.measures.items():
        figures.setdefault(_JSON_KEYS[cause], {})[subject] = round(1 - value if cause is Cause.BREAK_NIL else value, 3)
    return {
        "action": str(each.action),
        "cost": round(each.choice.cost, 1),
        "as_good": each.choice.close,
        "equal": advice.action in each.choice.actions,
        "reason": each.reason.text,
        **figures,
    }


def _text(view: View, advice: Hint) -> str:
    measures = shown_measures(view, advice, MOST_FIGURES)
    rows = [["", "", *(measure_label(measure, SEAT_NAMES) for measure in measures)]]
    for each in advice.choices:
        figures = (measure_value(each, measure) for measure in measures)
        rows.append([action_name(view, each.action), verdict(advice, each)[1], *figures])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    table = (
        "  ".join(cell.rjust(widths[n]) if n > 1 else cell.ljust(widths[n]) for n, cell in enumerate(row))
        for row in rows
    )
    heading = f"{SEAT_NAMES[advice.action.seat]}: {action_name(view, advice.action).lower()}"
    return "\n".join((heading, textwrap.fill(advice.reason.text, WIDTH), "", *table))
