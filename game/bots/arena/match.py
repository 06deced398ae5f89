"""Playing a match. Every sequence of deals is played once for each side, with the first team as that side.

In solo the first team is one player, and the second takes the other three seats.
"""

from __future__ import annotations

import signal
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from itertools import repeat
from multiprocessing import get_context
from random import Random
from time import perf_counter, thread_time

from game.bots.arena.program import ProgramBot
from game.bots.arena.report import Pair, Report, Totals, report
from game.bots.arena.teams import BotSpec, parse_team
from game.bots.bot import Bot
from game.bots.levels import make_bot
from game.engine import (
    SEATS,
    IllegalAction,
    PlayCard,
    Reveal,
    Rules,
    Seat,
    Side,
    SpadesError,
    Start,
    State,
    apply,
    new_game,
    shuffle,
    view_for,
)

DEFAULT_PLAYOUTS = 200


@dataclass(frozen=True, slots=True)
class Match:
    """The settings of a match: who plays, under which rules, and for how long.

    It has `pairs` of games, or of `single_hands` from a level score, in which a bag costs its share of a penalty.
    In solo each pair is four, one from each seat.
    """

    teams: tuple[str, str]
    rules: Rules = field(default_factory=Rules)
    pairs: int = 50
    single_hands: bool = False
    seed: int = 0
    playouts: int = DEFAULT_PLAYOUTS
    timeout: float = 30  # seconds that a program may take over an answer


def play_match(match: Match, *, jobs: int = 1, progress: Callable[[int], None] = lambda done: None) -> Report:
    """Play a match and report on it.

    It runs on `jobs` processes, which changes only the timings. `progress` is told how many pairs are done.
    """
    if match.rules.solo and any(first != second for first, second in map(parse_team, match.teams)):
        raise SpadesError("solo has no partners to join with +: A takes one seat, and B the other three")
    pairs = []
    for pair in _in_parallel(match, jobs) if min(jobs, match.pairs) > 1 else _pairs(match, range(match.pairs)):
        pairs.append(pair)
        progress(len(pairs))
    return report(match.teams, pairs, len(match.rules.teams))


def _in_parallel(match: Match, jobs: int) -> Iterator[Pair]:
    # Each batch starts the programs afresh, which a longer batch pays for.
    programs = any(spec.command for team in match.teams for spec in parse_team(team))
    size = min((5 if programs else 1) * (10 if match.single_hands else 1), -(-match.pairs // jobs))
    batches = [range(match.pairs)[start : start + size] for start in range(0, match.pairs, size)]
    # Ctrl-C ends a worker at once and silently, and the parent reports it.
    pool = ProcessPoolExecutor(
        min(jobs, len(batches)), get_context("spawn"), signal.signal, (signal.SIGINT, signal.SIG_DFL)
    )
    try:
        for batch in pool.map(_batch, repeat(match), batches):
            yield from batch
    except BrokenProcessPool as error:
        raise SpadesError("one of the arena's processes ended unexpectedly") from error
    finally:
        pool.shutdown(cancel_futures=True)


def _batch(match: Match, numbers: range) -> list[Pair]:
    return list(_pairs(match, numbers))


def _pairs(match: Match, numbers: range) -> Iterator[Pair]:
    teams = [parse_team(team) for team in match.teams]
    commands = dict.fromkeys(spec.command for team in teams for spec in team if spec.command)
    with ExitStack() as stack:
        programs = {command: stack.enter_context(closing(ProgramBot(command, match.timeout))) for command in commands}
        for number in numbers:
            yield _pair(match, number, teams, programs)


def _pair(match: Match, number: int, teams: list[tuple[BotSpec, BotSpec]], programs: Mapping[str, ProgramBot]) -> Pair:
    rules, pair = match.rules, (Totals(), Totals())
    seeds = Random(f"bots {match.seed} {number}")
    seed_of = {seat: seeds.getrandbits(32) for seat in SEATS}
    for first in rules.teams:
        entrants = {side: int(side is not first) for side in rules.teams}
        bots = {
            seat: programs.get(spec.command)
            or make_bot(spec.level, seed_of[seat], playouts=spec.playouts or match.playouts)
            for side, entrant in entrants.items()
            for seat, spec in zip(rules.seats_of(side), teams[entrant], strict=False)
        }
        _game(match, number, bots, {side: pair[entrant] for side, entrant in entrants.items()})
    return pair


def _game(match: Match, number: int, bots: Mapping[Seat, Bot], all_totals: Mapping[Side, Totals]) -> None:
    rules, deals = match.rules, Random(f"deals {match.seed} {number}")
    state = new_game(rules, Start(dealer=SEATS[number % len(SEATS)]))
    while state.winner is None and not (match.single_hands and state.history):
        state, _ = apply(state, shuffle(rules, deals))
        while (seat := state.turn) is not None:
            state = _turn(state, seat, bots[seat], all_totals[rules.team(seat)])
    for team, totals in all_totals.items():
        for result in state.history:
            totals.add_hand(rules, result, team)
        if not match.single_hands:
            totals.counts["games won"] += state.winner is team
        elif rules.bag_limit:
            totals.points -= state.bags[team] * rules.bag_penalty / rules.bag_limit


def _turn(state: State, seat: Seat, bot: Bot, totals: Totals) -> State:
    view = view_for(state, seat)
    if len(view.legal_cards) == 1 and not isinstance(bot, ProgramBot):
        return apply(state, PlayCard(seat, view.legal_cards[0]))[0]
    clock = perf_counter if isinstance(bot, ProgramBot) else thread_time
    started = clock()
    action = bot.act(view)
    if len(view.legal_cards) != 1:
        totals.seconds += clock() - started
        totals.counts["decisions"] += 1
    try:
        if isinstance(action, Reveal) and view.hand is not None:
            raise IllegalAction("Your cards are already face up")
        return apply(state, action)[0]
    except IllegalAction as error:
        if isinstance(bot, ProgramBot):
            raise bot.error(f"broke the rules in hand {state.hand_number} ({action}): {error}") from error
        raise
