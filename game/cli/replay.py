"""`spades replay`: check records against the rules and their fingerprints, and print what they come to."""

from __future__ import annotations

import argparse
import json

from game.cli import CommandError
from game.cli.record_file import read_record
from game.cli.terminal import print_error, printable
from game.engine import Record, State
from game.text.numbers import counted
from game.text.sheet import format_score_sheet


def configure(parser: argparse.ArgumentParser) -> None:
    """Add this command's arguments."""
    parser.add_argument("files", metavar="FILE", nargs="+", help="a game record or a PBN file")
    parser.add_argument("--json", action="store_true", help="print each record's last position as one line of JSON")


def run(args: argparse.Namespace) -> int:
    """Print each file's score sheet or position. Returns 1 if any could not be read."""
    failed = False
    for number, name in enumerate(args.files):
        try:
            record, state = read_record(name)
        except CommandError as error:
            failed = True
            if args.json:
                print(json.dumps({"error": printable(str(error))}))
            else:
                print_error(error)
            continue
        if args.json:
            print(json.dumps(_position(state)))
            continue
        if len(args.files) > 1:
            print(f"\n== {printable(name)}" if number else f"== {printable(name)}")
        print(format_score_sheet(state), _fingerprints(record), sep="\n")
    return int(failed)


def _position(state: State) -> dict[str, object]:
    return {
        "phase": state.phase,
        "turn": state.turn,
        "legal": [str(card) for card in state.legal_cards()],
        "scores": state.scores,
        "bags": state.bags,
        "winner": state.winner,
        "tricks": [hand.tricks_won for hand in state.history],
    }


def _fingerprints(record: Record) -> str:
    """The lines that list the verified fingerprints. A record in which one does not match is refused before this."""
    sealed = {number: hand.fingerprint for number, hand in enumerate(record.hands, 1) if hand.fingerprint}
    if not sealed:
        return "No deal in this record has a fingerprint to check."
    return "\n".join(
        [
            f"\nFingerprints match for {len(sealed)} of {counted(len(record.hands), 'deal')}:",
            *(f"  Hand {number:<4}{fingerprint}" for number, fingerprint in sealed.items()),
            "If the table showed the same fingerprint before the bids, nobody changed that deal afterwards.",
        ]
    )
