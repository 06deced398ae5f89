"""Finished games for a profile, so that the history and the daily deal have something to show."""

from __future__ import annotations

from dataclasses import replace
from datetime import date, datetime, timedelta
from functools import cache
from itertools import count

from game.bots import make_bot
from game.coach.daily import daily_record
from game.engine import Action, Deal, Phase, PlaceBid, Record, Rules, Seat, apply, parse_cards, replay, view_for
from game.profile import Profile
from game.profile.setup import Setup
from tools.harness.positions import fresh, my_turn, position

FEW_PLAYOUTS = 20
_LEVELS = ("standard", "expert", "beginner", "standard")


def played_on(record: Record, *, hands: int | None = None, own: str = "standard") -> Record:
    """The record to the end of its game, or of that many hands, with a bot of level `own` in the player's seat."""
    setup, state = Setup.of(record), replay(record)
    bots = {seat: make_bot(own if seat is setup.seat else "standard", setup.seed) for seat in Seat}
    while state.phase is not Phase.GAME_OVER and len(state.history) != hands:
        turn = state.turn
        action: Action | Deal = (
            bots[turn].act(view_for(state, turn)) if turn else setup.deal(state.rules, state.hand_number + 1)
        )
        record, (state, _) = record.then(action), apply(state, action)
    return record


@cache
def reckless_hand() -> Record:
    """One hand in which the player bid seven on strong cards, and then played them at random."""
    tops = set(parse_cards("AS KS QS AH"))
    seed = next(seed for seed in count(1) if tops <= set(Setup(seed=seed).deal(Rules(), 1).hands[Seat.SOUTH]))
    start = position(lambda s: my_turn(s, Phase.BIDDING), fresh(seed=seed))
    return played_on(start.then(PlaceBid(Seat.SOUTH, 7)), hands=1, own="random")


@cache
def finished_game(seed: int) -> Record:
    """A whole seeded game among standard bots."""
    return played_on(fresh(seed=seed))


def relabelled(record: Record, **changes: object) -> Record:
    """The record with fields of its `Setup` changed."""
    return replace(Setup.of(record), **changes).onto(record)  # type: ignore[arg-type]


def fill_history(profile: Profile, games: int) -> None:
    """Add finished games to a profile: two a day, from a few games played over and over."""
    for n in range(games):
        day = (datetime(2026, 3, 1) - timedelta(hours=12 * n)).isoformat()
        help_had = {"hinted": n % 5 == 2, "undone": n % 4 == 2}
        record = finished_game(1 + n * n % 11)
        profile.finish_game(relabelled(record, date=day, opponents=_LEVELS[n % len(_LEVELS)], **help_had))


def quick_daily(day: date) -> Record:
    """The day's deals, with an expert that hardly thinks."""
    return relabelled(daily_record(day), playouts=FEW_PLAYOUTS)
