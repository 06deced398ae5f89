"""What decided a game, in a few words."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from game.engine import SEATS, TEAMS, Ending, Seat, Side, State, View, is_nil
from game.engine.endings import out_on_sets
from game.engine.scoring import contract_worth, nil_stake
from game.text.names import SEAT_NAMES, Names

_NUMBERS = ("no", "a", "two", "three", "four", "five", "six", "seven", "eight", "nine")


class _Cause(NamedTuple):
    """One thing that moved the final score, with the side that it belongs to."""

    swing: int  # toward the winners
    owner: Side  # a nil belongs to the seat that bid it, even in a team
    phrase: str


def what_decided(game: View | State, team: Side, names: Names = SEAT_NAMES) -> str:
    """The end of "Decided by ...", as `team` would say it: "their two sets and a bag penalty".

    A team's doings are "our", and only the viewer's own are "your". A nil goes by its bidder's name.
    In solo it compares the player with the winner, or a winner with the runner-up, whom it names.
    """
    rules = game.rules
    winner = game.winner or max(rules.teams, key=game.scores.__getitem__)
    loser = max(rules.rivals(team), key=game.scores.__getitem__) if winner is team else team
    own = team if rules.solo else game.seat if isinstance(game, View) else None
    whose: dict[Side, str] = {side: "our" if side is team else "their" for side in TEAMS}
    whose |= {seat: "your" if seat is own else f"{names[seat]}’s" for seat in SEATS}
    if game.conceded:
        return f"{whose[loser]} concession"
    if game.ending is Ending.BOSTON:
        return f"{whose[winner]} Boston"
    if game.ending is Ending.SETS and out_on_sets(rules, game.sets) == [loser]:
        return f"{whose[loser]} {_some(game.sets[loser], 'set', 'sets').removeprefix('a ')}"
    causes = sorted((cause for cause in _causes(game, winner, loser) if cause.swing > 0), reverse=True)
    if not causes:
        return f"{whose[winner]} extra tricks"
    first = causes[0]
    words = f"{whose[first.owner]} {first.phrase.removeprefix('a ')}"
    # A second cause is named only where it stands comparison with the first.
    if len(causes) == 1 or causes[1].swing * 3 < first.swing:
        return words
    second = causes[1]
    if second.owner is first.owner:
        return f"{words} and {second.phrase}"
    other = f"{whose[second.owner]} {second.phrase.removeprefix('a ')}"
    # After a person's name, "their" would seem to mean that person.
    after_a_name = (
        first.owner in SEATS and first.owner is not own and second.owner in TEAMS and second.owner is not team
    )
    return f"{other} and {words}" if after_a_name else f"{words} and {other}"


def _causes(game: View | State, winner: Side, loser: Side) -> Iterator[_Cause]:
    both = (winner, loser)
    scores = {team: [hand.teams[team] for hand in game.history] for team in both}
    worth = {team: sum(contract_worth(game.rules, score.contract or 0) for score in scores[team]) for team in both}
    for blind, one, many in ((False, "set", "sets"), (True, "lost blind call", "lost blind calls")):
        sets = [score for score in scores[loser] if score.missed and score.blind is blind]
        lost = sum(contract_worth(game.rules, score.contract or 0) - score.contract_points for score in sets)
        yield _Cause(lost, loser, _some(len(sets), one, many))
    calls = [score.contract_points for score in scores[winner] if score.blind and score.made]
    yield _Cause(sum(calls), winner, _some(len(calls), "blind call", "blind calls"))
    unbid = [hand.teams for hand in game.history if not hand.bids]
    yield _Cause(sum(teams[winner].total - teams[loser].total for teams in unbid), winner, "a strong first hand")
    penalties = sum(score.penalties for score in scores[loser])
    yield _Cause(penalties * game.rules.bag_penalty, loser, _some(penalties, "bag penalty", "bag penalties"))
    yield _nils(game, loser, made=False)
    yield _nils(game, winner, made=True)
    yield _Cause(worth[winner] - worth[loser], winner, "bigger contracts")
    start = game.history[0].scores_before if game.history else game.scores
    yield _Cause(start[winner] - start[loser], winner, "a head start")


def _nils(game: View | State, side: Side, *, made: bool) -> _Cause:
    """A side's made nils, or its broken ones, which swing the score by twice their stake."""
    nils: list[tuple[Seat, int]] = [
        (seat, nil_stake(game.rules, bid))
        for hand in game.history
        for seat, bid in hand.bids.items()
        if game.rules.team(seat) is side and is_nil(bid) and made != bool(hand.tricks_won[seat])
    ]
    bidders, noun = {seat for seat, _ in nils}, "nil" if made else "broken nil"
    swing = sum(stake for _, stake in nils) * (1 if made else 2)
    return _Cause(swing, bidders.pop() if len(bidders) == 1 else side, _some(len(nils), noun, f"{noun}s"))


def _some(number: int, one: str, many: str) -> str:
    return f"{_NUMBERS[number] if number < len(_NUMBERS) else number} {one if number == 1 else many}"
