"""Finds the cards that are sure to make a seat's bid, and prices the gamble of playing any other."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from game.bots.counting import count_after
from game.bots.endgame.points import Lookup
from game.bots.endgame.solver import Solver, Turn
from game.engine import SEATS, Seat, View, is_nil

# In hundredths of a point.
# A trick dodged is a bag for the rivals too. A larger gain is a set, a nil or the game, and is weighed as usual.
DEAREST_BAG = 3000
LEAST_PENALTY = 100


def bid_solver(view: View, seat: Seat, turn: Turn) -> Solver | None:
    """A solver in which only the seat's nil, or else its side's contract, counts: 1 if made, and -1 if not.

    It is None when the bid can no longer go either way.
    """
    rules, won, bids = view.rules, count_after(view.rules.deck, view.tricks).won, view.bids
    side = rules.team(seat)
    ours, on_nil = rules.seats_of(side), is_nil(bids.get(seat))
    counted = [seat] if on_nil else [each for each in ours if rules.nil_tricks_count or not is_nil(bids.get(each))]
    need = (1 if on_nil else view.contracts[side] or 0) - sum([won[each] for each in counted])
    if not 0 < need <= len(view.hand or ()):
        return None
    made = Lookup(lambda tricks: 1 if (tricks >= need) != on_nil else -1)
    missed = Lookup(lambda tricks: -made[tricks])
    counting = turn._replace(tally=0, credits=tuple([int(each in counted) for each in SEATS]))
    return Solver(counting, [made if each in ours else missed for each in SEATS], partners=False)


def is_sure(solver: Solver, card: int, layouts: Iterable[Sequence[int]]) -> bool:
    """Whether a card makes the bid of a `bid_solver` on every layout, whatever the other side does."""
    return all(solver.worth(hands, card) > 0 for hands in layouts)


def gamble_penalty(gains: Iterable[int]) -> int:
    """The worth to take from a card that risks a sure bid, so that no bag is reason enough to play it.

    `gains` are what it gains over a sure card on each layout.
    """
    return LEAST_PENALTY + max([0, *(gain for gain in gains if gain <= DEAREST_BAG)])
