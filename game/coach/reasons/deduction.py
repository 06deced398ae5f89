"""What counting proves about the other hands, beyond the voids that they have shown."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import combinations

from game.bots.standard.memory import SPADES, CardMemory
from game.engine import Seat, Suit, View


def spades_held(view: View, seat: Seat) -> int | None:
    """How many spades a seat has left, where its bid was a count of them and none were passed."""
    rules, bid = view.rules, view.bids.get(seat)
    counted_off = rules.bid_style == "mirror" or (rules.bid_style == "whiz" and isinstance(bid, int))
    if not counted_off or bid is None or rules.nil_pass:
        return None
    plays = (*(play for trick in view.tricks for play in trick.plays), *view.plays)
    played = sum(play.seat is seat and rules.suit(play.card) is SPADES for play in plays)
    return (bid if isinstance(bid, int) else 0) - played


def certain_voids(memory: CardMemory) -> set[tuple[Seat, Suit]]:
    """The suits that each other seat cannot hold, as the cards that are out would not fit into the three hands."""
    view, seats = memory.view, memory.seat.clockwise()[1:]
    sizes, pool = {seat: view.hand_size(seat) for seat in seats}, {suit: memory.unseen(suit) for suit in Suit}
    allowed = {seat: {suit for suit in Suit if (seat, suit) not in memory.voids} for seat in seats}
    held = set()
    for seat in seats:
        if (count := spades_held(view, seat)) is not None:
            sizes[seat], pool[SPADES] = sizes[seat] - count, pool[SPADES] - count
            allowed[seat].discard(SPADES)
            held |= {(seat, SPADES)} if count else set()
    if not _fits(sizes, pool, allowed):
        return set(memory.voids)  # somebody has revoked

    def may_hold(seat: Seat, suit: Suit) -> bool:
        rest = {**sizes, seat: sizes[seat] - 1}, {**pool, suit: pool[suit] - 1}
        return (seat, suit) in held or (suit in allowed[seat] and _fits(*rest, allowed))

    return {(seat, suit) for seat in seats for suit in Suit if not may_hold(seat, suit)}


def _fits(sizes: Mapping[Seat, int], pool: Mapping[Suit, int], allowed: Mapping[Seat, set[Suit]]) -> bool:
    """Whether each hand can be filled from the suits allowed to it. By Hall's theorem, every group must have enough."""
    groups = (group for count in range(1, len(sizes) + 1) for group in combinations(sizes, count))
    return min(*sizes.values(), *pool.values()) >= 0 and all(
        sum(sizes[seat] for seat in group) <= sum(pool[suit] for suit in {s for seat in group for s in allowed[seat]})
        for group in groups
    )
