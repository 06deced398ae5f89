"""What a missed contract costs: in points, and in the chance of winning a game that `sets_to_lose` of them end."""

from __future__ import annotations

from functools import cache

from game.engine import Rules, Side, View
from game.engine.scoring import contract_cost, contract_worth

SET_RATE, CAREFUL_SET_RATE = 0.13, 0.08  # of a team's contracts, the second when one more set loses
MOST_HANDS = 60


def set_price(rules: Rules) -> float:
    """What an ordinary contract loses when it is one trick short, as a share of what it wins when made."""
    return contract_cost(rules, 6, 5) / contract_worth(rules, 6)


def sets_left(view: View, side: Side) -> int | None:
    """How many more sets lose a side the game, or None if no number does."""
    limit = view.rules.sets_to_lose
    return None if limit is None else max(limit - view.sets.get(side, 0), 1)


def chance_with_sets(on_points: float, ours: int, theirs: int, hands: float) -> float:
    """A chance of winning `on_points` in about this many `hands`, given how many more sets each team can lose by."""
    whole, part = divmod(min(max(hands + 0.5, 1), MOST_HANDS), 1)
    sooner, later = _race(ours, theirs, int(whole)), _race(ours, theirs, int(whole) + 1)
    lost, won = (first + part * (second - first) for first, second in zip(sooner, later, strict=True))
    return won + (1 - lost - won) * on_points


@cache
def _race(ours: int, theirs: int, hands: int) -> tuple[float, float]:
    """The chances that our team, and that theirs, is alone in running out of sets within this many hands."""
    if ours <= 0 or theirs <= 0 or not hands:
        return float(ours <= 0 < theirs), float(theirs <= 0 < ours)
    our_rate, their_rate = (CAREFUL_SET_RATE if left == 1 else SET_RATE for left in (ours, theirs))
    # Two sets in one hand are rare enough to leave out.
    cases = (
        (our_rate, _race(ours - 1, theirs, hands - 1)),
        (their_rate, _race(ours, theirs - 1, hands - 1)),
        (1 - our_rate - their_rate, _race(ours, theirs, hands - 1)),
    )
    return sum(rate * lost for rate, (lost, _) in cases), sum(rate * won for rate, (_, won) in cases)
