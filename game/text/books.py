"""The tricks that each seat has won, as books, which of them are bags, and how many are owed. All of it is public."""

from __future__ import annotations

from typing import NamedTuple

from game.engine import SEATS, Phase, Seat, Side, View
from game.engine.scoring import TeamScore, score_hand, team_order
from game.engine.trick import TRICKS_IN_A_HAND, count_tricks


class Book(NamedTuple):
    """A won trick: its number in the hand, from 1, and whether it gave its side a bag."""

    number: int
    bag: bool


def score_after(view: View, tricks: int) -> dict[Side, TeamScore]:
    """What each side would score if the hand ended after its first so many tricks. The bidding must be over."""
    return score_hand(view.rules, view.dealer, view.bids, count_tricks(view.tricks[:tricks]), view.bags)


def books(view: View) -> dict[Seat, tuple[Book, ...]]:
    """Each seat's books in this hand, oldest first."""
    found: dict[Seat, tuple[Book, ...]] = dict.fromkeys(SEATS, ())
    bags = dict.fromkeys(view.rules.teams, 0)
    for number, trick in enumerate(view.tricks, 1):
        side = view.rules.team(trick.winner)
        before, bags[side] = bags[side], score_after(view, number)[side].new_bags
        found[trick.winner] += (Book(number, bags[side] > before),)
    return found


def owed(view: View) -> dict[Seat, int]:
    """The tricks that each side still needs, shared between its seats by how far each is short of its own bid."""
    short = dict.fromkeys(SEATS, 0)
    if view.phase is Phase.BIDDING or len(view.bids) < len(SEATS):
        return short
    won = view.tricks_won
    for side, score in score_after(view, len(view.tricks)).items():
        need = tricks_needed(score)
        order = team_order(view.rules, view.dealer, side)
        bidders = [(seat, bid) for seat in order if isinstance(bid := view.bids[seat], int)]
        for n, (seat, bid) in enumerate(bidders, 1):
            short[seat] = need if n == len(bidders) else min(need, max(0, bid - won[seat]))
            need -= short[seat]
    return short


def set_seats(view: View) -> list[Seat]:
    """The seats of each side that can no longer make its contract."""
    if not view.tricks:
        return []
    left, scores = TRICKS_IN_A_HAND - len(view.tricks), score_after(view, len(view.tricks))
    return [seat for seat in SEATS if tricks_needed(scores[view.rules.team(seat)]) > left]


def tricks_needed(score: TeamScore) -> int:
    """How many more tricks would make a side's contract."""
    return max(0, (score.contract or 0) - score.counted_tricks)
