"""Records that stop at a wanted position, played out by the bots."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import reduce
from itertools import count

from game.bots import make_bot
from game.engine import (
    Action,
    Deal,
    Phase,
    Record,
    Rules,
    Seat,
    Start,
    State,
    Team,
    apply,
    new_game,
    view_for,
)
from game.profile.setup import Setup
from game.tables.local import new_record

PEOPLE = (3, 0, 5)
_MOST_GAMES = 2000
_found: dict[object, tuple[int, list[Action | Deal]]] = {}


def fresh(
    rules: Rules | None = None, *, seed: int = 1, scores: tuple[int, int] = (0, 0), bags: tuple[int, int] = (0, 0)
) -> Record:
    """A seeded game among `standard` bots, not yet dealt. Scores and bags are the player's team's first."""
    record = new_record(rules or Rules(), partner="standard", seed=seed, people=PEOPLE, playouts=60)
    if record.rules.solo:
        return record
    return replace(record, start=Start(dict(zip(Team, scores, strict=True)), dict(zip(Team, bags, strict=True))))


def position(wanted: Callable[[State], object], start: Record | None = None) -> Record:
    """The first position that is wanted, in `start`'s game or in the same with later seeds.

    Scenes are walked at several sizes, so the answer for a plain function, which depends only on its code, is kept.
    """
    start = start or fresh()
    setup = Setup.of(start)
    plain = not (wanted.__closure__ or wanted.__defaults__)
    key = wanted.__module__, wanted.__code__, start.rules, repr(start.start), setup.seed
    if not plain or key not in _found:
        _found[key] = _search(wanted, start)
    seed, moves = _found[key]
    return reduce(Record.then, moves, replace(setup, seed=seed).onto(start))


def _search(wanted: Callable[[State], object], start: Record) -> tuple[int, list[Action | Deal]]:
    for seed in count(Setup.of(start).seed or 0):
        setup, moves = replace(Setup.of(start), seed=seed), list[Action | Deal]()
        state, bot = new_game(start.rules, start.start), make_bot("standard", seed)
        while state.phase is not Phase.GAME_OVER:
            moves.append(
                bot.act(view_for(state, state.turn)) if state.turn else setup.deal(state.rules, state.hand_number + 1)
            )
            state, _ = apply(state, moves[-1])
            if wanted(state):
                return seed, moves
        if seed > _MOST_GAMES:
            break
    raise LookupError("no game reached the position")


def my_turn(state: State, phase: Phase = Phase.PLAYING) -> bool:
    """Whether the player, at south, is to move in this phase."""
    return state.phase is phase and state.turn is Seat.SOUTH


def before_last_action(record: Record, actions: int = 1) -> Record:
    """The record with its last actions taken off."""
    *earlier, hand = record.hands
    return replace(record, hands=(*earlier, replace(hand, actions=hand.actions[:-actions])))
