"""The warning that the hand in play can end the game. It reads only scores, bids and tricks."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from game.engine import Bid, Phase, Rules, Side, View, is_nil
from game.engine.blind_call import BLIND_MULTIPLIER
from game.engine.endings import game_winner
from game.engine.options import LONGEST_GAME
from game.engine.scoring import contract_cost, contract_worth, nil_stake, score_team, team_order
from game.engine.trick import TRICKS_IN_A_HAND
from game.text.names import Names

CAN_END = "This hand can end the game"
# Before a side has bid, its contract is taken to be as high as this: a team's, and one player's in solo.
_LIKELY_MOST = {False: 9, True: 5}
# Where a Boston wins, any hand might end the game, so one is warned of only after so many tricks in a row.
_BOSTON_IN_SIGHT = 7


class _Position(NamedTuple):
    """How one side stands. Its bids and tricks are in bidding order."""

    score: int
    bags: int
    sets: int
    blind: bool
    bids: tuple[Bid, ...]
    tricks: tuple[int, ...]


def ending_warning(view: View, names: Names) -> str:
    """That this hand can end the game, and for whom if only one side can win it. It is empty if the hand cannot.

    Once the bids are in, every way in which the tricks left can fall is scored.
    """
    rules = view.rules
    if view.phase in (Phase.DEALING, Phase.GAME_OVER):
        return ""
    if view.hand_number == (rules.hand_limit or LONGEST_GAME):
        return "This is the last hand"
    positions = tuple(_position(view, side) for side in rules.teams)
    if view.phase is Phase.BIDDING:
        within_reach = any(_within_reach(view, *pair) for pair in zip(rules.teams, positions, strict=True))
        return CAN_END if within_reach or view.hand_number > (rules.hand_limit or LONGEST_GAME) else ""
    winners = _possible_winners(rules, positions, view.hand_number)
    if len(winners) != 1:
        return CAN_END if winners else ""
    seats = rules.seats_of(*winners)
    if view.seat in seats:
        return f"{'You' if rules.solo else 'We'} can win the game this hand"
    if rules.solo:
        return f"{names[seats[0]]} can win the game this hand"
    return "They can win the game this hand" if view.seat else CAN_END


def _position(view: View, side: Side) -> _Position:
    seats, won = team_order(view.rules, view.dealer, side), view.tricks_won
    bids = tuple(view.bids[seat] for seat in seats if seat in view.bids)
    blind, tricks = side in view.blind_calls, tuple(won[seat] for seat in seats)
    return _Position(view.scores[side], view.bags[side], view.sets.get(side, 0), blind, bids, tricks)


def _within_reach(view: View, side: Side, position: _Position) -> bool:
    """Whether a side's bids so far, or a good bid still to come, would end the game if made or if missed."""
    rules = view.rules
    tricks = (rules.blind_bid if position.blind else view.contracts[side]) or 0
    if len(position.bids) < len(position.tricks) and not position.blind:
        tricks = max(tricks, _LIKELY_MOST[rules.solo])
    times = BLIND_MULTIPLIER if position.blind else 1
    nils = sum(nil_stake(rules, bid) for bid in position.bids)
    best = position.score + times * contract_worth(rules, tricks) + nils + max(0, rules.bag_points) * 3
    worst = position.score - times * contract_cost(rules, tricks, 0) - nils
    sinks = rules.lose_at is not None and worst <= rules.lose_at
    return best >= rules.target or sinks or position.sets + 1 == rules.sets_to_lose


@lru_cache(maxsize=64)  # it is asked for each time that the table is drawn
def _possible_winners(rules: Rules, positions: tuple[_Position, ...], hand: int) -> frozenset[Side]:
    """The sides that win the game in at least one fall of the tricks left."""
    played = sum(sum(position.tricks) for position in positions)
    left, sides = TRICKS_IN_A_HAND - played, rules.teams
    outcomes = [[_outcomes(rules, position, more) for more in range(left + 1)] for position in positions]
    winners: set[Side | None] = set()
    if rules.boston_wins and played >= _BOSTON_IN_SIGHT:
        winners.update(side for side, each in zip(sides, positions, strict=True) if sum(each.tricks) == played)
    if hand < (rules.hand_limit or LONGEST_GAME) and not _any_ends(rules, outcomes):
        return frozenset(filter(None, winners))
    for shares in _shares(left, len(sides)):
        for ending in product(*(each[share] for each, share in zip(outcomes, shares, strict=True))):
            scores, sets = (dict(zip(sides, column, strict=True)) for column in zip(*ending, strict=True))
            winners.add(game_winner(rules, scores, hand, sets))
    return frozenset(filter(None, winners))


def _any_ends(rules: Rules, outcomes: Sequence[Sequence[set[tuple[int, int]]]]) -> bool:
    """Whether any side can reach a score or a count of sets that ends a game. In most hands none can."""
    return any(
        score >= rules.target or (rules.lose_at is not None and score <= rules.lose_at) or sets == rules.sets_to_lose
        for side in outcomes
        for share in side
        for score, sets in share
    )


def _outcomes(rules: Rules, position: _Position, more: int) -> set[tuple[int, int]]:
    """Each score and count of sets that a side can have after the hand, if it takes so many more tricks."""
    splits = list(_shares(more, len(position.tricks)))
    found = set()
    # Which partner takes a trick matters only to a nil.
    for split in splits if any(map(is_nil, position.bids)) else splits[:1]:
        tricks = [taken + extra for taken, extra in zip(position.tricks, split, strict=True)]
        score = score_team(rules, position.bids, tricks, position.bags, position.blind)
        found.add((position.score + score.total, position.sets + score.missed))
    return found


def _shares(total: int, among: int) -> Iterator[tuple[int, ...]]:
    """Every way to share out some tricks."""
    if among == 1:
        yield (total,)
        return
    for first in range(total + 1):
        for rest in _shares(total - first, among - 1):
            yield (first, *rest)
