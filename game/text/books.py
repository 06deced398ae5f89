"""The tricks that each seat has won, as books, and which of them are bags. All of it is public."""

from __future__ import annotations

from typing import NamedTuple

from game.engine import SEATS, Seat, Side, View
from game.engine.scoring import TeamScore, score_hand
from game.engine.trick import count_tricks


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
