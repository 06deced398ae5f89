"""The finished hands of a record: the only ones that may be seen face up. Hands and actions count from 1."""

from __future__ import annotations

from dataclasses import replace
from itertools import takewhile
from statistics import fmean

from game.engine import HandResult, Record, Rules, Seat, SpadesError, replay
from game.engine.record import Moment, moments
from game.profile.setup import Setup
from game.profile.summary import FIRST_HAND
from game.text.numbers import counted
from game.wire.people import PEOPLE


class HandNotFinished(SpadesError):
    """Raised for a look at a hand whose cards are still hidden."""


def finished_hands(record: Record) -> range:
    """The numbers of the hands that have been scored."""
    return range(1, len(replay(record).history) + 1)


def first_own_hand(record: Record, seat: Seat) -> int:
    """The first hand that is a seat's own, which is a later one for a player who took over from a bot."""
    first = record.extra.get(FIRST_HAND)
    return first if type(first) is int and first > 0 and seat is Setup.of(record).seat else 1


def names_in(record: Record) -> dict[Seat, str]:
    """What the player calls each seat: by the names in a server's record, or else by the bots' portraits."""
    setup, players = Setup.of(record), record.extra.get("players")
    names = {setup.seat: "You"}
    for seat, face in zip(setup.seat.clockwise()[1:], setup.people, strict=True):
        name = players.get(seat) if isinstance(players, dict) else None
        names[seat] = name if isinstance(name, str) else PEOPLE[face]
    return names


def hand_steps(record: Record, hand: int) -> list[Moment]:
    """A finished hand's steps: the deal at index 0, then action N at index N, each with the positions around it."""
    steps: list[Moment] = []
    for step in takewhile(lambda step: step.hand <= hand, moments(record)):
        if step.hand == hand:
            steps.append(step)
            if len(step.after.history) == hand:
                return steps
    if not 1 <= hand <= len(record.hands):
        raise HandNotFinished(f"there is no hand {hand}: the record has {counted(len(record.hands), 'hand')}")
    raise HandNotFinished(f"hand {hand} is not finished, and only a finished hand can be reviewed")


def margin(rules: Rules, result: HandResult, seat: Seat) -> int:
    """A side's points in a hand less the other's; in solo, less the average of the other three."""
    team = rules.team(seat)
    return round(result.teams[team].total - fmean(result.teams[rival].total for rival in rules.rivals(team)))


def try_again(record: Record, hand: int, action: int) -> Record:
    """A practice game that stands just before an action. A profile never saves it."""
    if not 1 <= action < len(hand_steps(record, hand)):
        raise SpadesError(f"hand {hand} has no action {action}")
    played = record.hands[hand - 1]
    cut = replace(record, hands=(*record.hands[: hand - 1], replace(played, actions=played.actions[: action - 1])))
    # With the seed, playing on would deal the real game's later hands.
    return replace(Setup.of(record), practice=True, seed=None, playouts=None, daily=None, par=()).onto(cut)
