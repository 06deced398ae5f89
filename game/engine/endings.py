"""How a game ends: by a Boston, by too many sets or on points, tested in that order."""

from __future__ import annotations

from collections.abc import Mapping
from enum import StrEnum

from game.engine.options import LONGEST_GAME
from game.engine.rules import Rules
from game.engine.seats import Seat, Side
from game.engine.trick import TRICKS_IN_A_HAND


class Ending(StrEnum):
    """What ended a game."""

    POINTS = "points"
    BOSTON = "boston"
    SETS = "sets"
    CONCESSION = "concession"


def boston(rules: Rules, tricks_won: Mapping[Seat, int]) -> Side | None:
    """The side that wins the game by taking every trick of this hand, if the rules have that and one did."""
    for side in rules.teams if rules.boston_wins else ():
        if sum(tricks_won[seat] for seat in rules.seats_of(side)) == TRICKS_IN_A_HAND:
            return side
    return None


def out_on_sets(rules: Rules, sets: Mapping[Side, int]) -> list[Side]:
    """The sides that have missed as many contracts as lose the game."""
    return [side for side, count in sets.items() if rules.sets_to_lose and count >= rules.sets_to_lose]


def game_winner(
    rules: Rules,
    scores: Mapping[Side, int],
    hands_played: int,
    sets: Mapping[Side, int] | None = None,
    boston: Side | None = None,
) -> Side | None:
    """The winner, if a hand that leaves these scores and sets ends the game. A tie for the lead plays on."""
    if boston:
        return boston
    out = out_on_sets(rules, sets) if sets else ()
    if len(out) == 1:
        return rules.rivals(out[0])[0]
    ranked = sorted(scores.values())
    low, runner_up, high = ranked[0], ranked[-2], ranked[-1]
    ended = (
        out
        or high >= rules.target
        or (rules.lose_at is not None and low <= rules.lose_at)
        or hands_played >= (rules.hand_limit or LONGEST_GAME)
    )
    return max(rules.teams, key=scores.__getitem__) if ended and high > runner_up else None


def ending_after(rules: Rules, tricks_won: Mapping[Seat, int], sets: Mapping[Side, int]) -> Ending:
    """What ended a game whose last hand had these tricks and left these sets."""
    return Ending.BOSTON if boston(rules, tricks_won) else Ending.SETS if out_on_sets(rules, sets) else Ending.POINTS
