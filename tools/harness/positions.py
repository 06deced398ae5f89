"""Records that stop at a wanted position, played out by the bots."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from itertools import count

from game.bots import make_bot
from game.engine import Action, Deal, Phase, Record, Rules, Seat, Start, State, Team, apply, new_game, view_for
from game.profile.setup import Setup
from game.tables.local import new_record

PEOPLE = (3, 0, 5)
_MOST_GAMES = 2000


def fresh(
    rules: Rules | None = None, *, seed: int = 1, scores: tuple[int, int] = (0, 0), bags: tuple[int, int] = (0, 0)
) -> Record:
    """A seeded game among `standard` bots, not yet dealt. Scores and bags are the player's team's first."""
    record = new_record(rules or Rules(), partner="standard", seed=seed, people=PEOPLE, playouts=60)
    if record.rules.solo:
        return record
    return replace(record, start=Start(dict(zip(Team, scores, strict=True)), dict(zip(Team, bags, strict=True))))


def position(wanted: Callable[[State], object], start: Record | None = None) -> Record:
    """The first position that is wanted, in `start`'s game or in the same with later seeds."""
    start = start or fresh()
    for seed in count(Setup.of(start).seed or 0):
        setup = replace(Setup.of(start), seed=seed)
        record, state, bot = setup.onto(start), new_game(start.rules, start.start), make_bot("standard", seed)
        while state.phase is not Phase.GAME_OVER:
            action: Action | Deal = (
                bot.act(view_for(state, state.turn)) if state.turn else setup.deal(state.rules, state.hand_number + 1)
            )
            record, (state, _) = record.then(action), apply(state, action)
            if wanted(state):
                return record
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
