"""`spades play`: straight to the table."""

from __future__ import annotations

import argparse
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from game.bots import LEVELS
from game.cli import CommandError
from game.cli.record_file import read_record
from game.cli.rule_flags import add_rule_flags, chosen_rules
from game.cli.window import add_window_flags, run_window
from game.engine import Record, replay
from game.profile import Profile
from game.profile.folder import player_folder
from game.profile.settings import Settings
from game.profile.setup import Setup
from game.tables.local import LocalTable, new_record
from game.text.sheet import format_score_sheet

if TYPE_CHECKING:
    from game.client.navigation import Navigation

_LEVELS = [level for level in LEVELS if level != "random"]


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "A saved game is resumed, unless a flag asks for a new one. The old record is then kept."
    parser.add_argument("--seed", type=int, metavar="N", help="a new game whose deals and bots follow from a number")
    add_rule_flags(parser)
    parser.add_argument("--from", dest="record", metavar="FILE", help="play on from a game record or a PBN file")
    parser.add_argument("--level", choices=_LEVELS, help="the opponents' level")
    parser.add_argument("--partner", choices=_LEVELS, help="your partner's level")
    add_window_flags(parser)
    parser.add_argument("--watch", action="store_true", help="a bot plays south too, and nothing is saved")
    parser.add_argument("--offscreen", action="store_true", help="with --watch: draw with no window")
    parser.add_argument("--screenshots", type=Path, metavar="DIR", help="with --watch: leave pictures of the game here")


def run(args: argparse.Namespace) -> int:
    if not args.watch and (args.offscreen or args.screenshots):
        raise CommandError("--offscreen and --screenshots need --watch")
    if args.record and (args.rules or args.rule):
        raise CommandError("a record has its own rules, so --from cannot be combined with --rules or --rule")
    if args.watch:
        return _watch(args, _new_game(args, Settings()))
    profile = Profile(player_folder())
    asked = args.seed is not None or any((args.rules, args.rule, args.record, args.level, args.partner))
    saved = None if asked else profile.load_game()
    record = saved or _new_game(
        args, profile.settings if not asked else replace(profile.settings, rules=Settings().rules)
    )

    def begin(navigation: Navigation) -> None:
        (navigation.resume_game if saved else navigation.start_game)(record)

    run_window(args, profile, begin)
    return 0


def _new_game(args: argparse.Namespace, settings: Settings) -> Record:
    if not args.record:
        partner, opponents = args.partner or settings.partner_level, args.level or settings.opponent_level
        return new_record(chosen_rules(args, settings.rules), partner=partner, opponents=opponents, seed=args.seed)
    record, _ = read_record(args.record)
    setup = Setup.of(record)
    # Whatever the record was, it goes on as an ordinary game.
    setup = replace(setup, partner=args.partner or setup.partner, opponents=args.level or setup.opponents)
    setup = replace(setup, seed=setup.seed if args.seed is None else args.seed, daily=None, par=(), practice=False)
    return setup.onto(record)


def _watch(args: argparse.Namespace, record: Record) -> int:
    if args.screenshots:
        try:
            args.screenshots.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise CommandError(f"cannot make the folder {args.screenshots}: {error.strerror}") from error
    table = LocalTable(record, watch=True)
    unwritable: list[Path] = []
    run_window(args, Profile(None), lambda navigation: navigation.watch(table, args.screenshots, unwritable.append))
    if unwritable:
        raise CommandError(f"cannot write the picture {unwritable[0]}")
    print(format_score_sheet(replay(table.record())))
    return 0
