"""Turns the share of playouts that make a bid into the chance that it is made at a table of given levels.

Every seat of a playout plays alike, and bids with no regard to the others. Real levels differ, most of all in how hard
they try for a set, and in how they answer a bold bid. So each other seat adds a learned term to the log of the odds.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from math import exp, log

from game.bots.expert.weights.chances import CHANCE_TERMS
from game.engine import NIL, Bid, Seat, SpadesError, View
from game.engine.errors import quoted

PERSON = "standard"  # the level that a seat is taken for when it is not a bot's
FITTED_LEVELS = {"random": "beginner", "beginner": "beginner", "standard": "standard", "expert": "expert"}


def seat_terms(view: View, seat: Seat, levels: Mapping[Seat, str]) -> list[str]:
    """The names of the terms for the seats around a bidder: each one's role and level, and whether it is yet to bid."""
    terms = []
    for other in seat.clockwise()[1:]:
        level = levels.get(other, PERSON)
        if level not in FITTED_LEVELS:
            raise SpadesError(f"unknown level {quoted(level)}: choose from {', '.join(FITTED_LEVELS)}")
        role = "partner" if other is view.rules.partner(seat) else "rival"
        names = [role, f"{FITTED_LEVELS[level]} {role}"]
        terms += names if other in view.bids else [*names, *(f"{name} to bid" for name in names)]
    return terms


def kind_of(view: View, bid: Bid) -> str:
    """The name of the table of terms for a bid."""
    return ("solo " if view.rules.solo else "") + ("nil" if bid == NIL else "contract")


def log_odds(chance: float) -> float:
    """The logarithm of the odds of a chance between 0 and 1."""
    return log(chance / (1 - chance))


def calibrated(share: float, kind: str, terms: Sequence[str]) -> float:
    """The chance of a bid that this share of the playouts made. A share of 0 or 1 is a certainty, and stays so."""
    if share in (0, 1):
        return share
    found = [CHANCE_TERMS[kind].get(term, (0, 0)) for term in terms]
    shift, slope = sum(shift for shift, _ in found), 1 + sum(slope for _, slope in found)
    return 1 / (1 + exp(-shift - slope * log_odds(share)))
