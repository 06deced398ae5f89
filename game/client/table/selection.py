"""The move that the player has picked, and not yet made."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

from game.engine import Bid, Card


@dataclass(frozen=True, slots=True)
class Selection:
    """The raised cards and the lit bid, whether the player or a hint chose them."""

    cards: frozenset[Card] = frozenset()
    hinted: bool = False  # whether a hint raised those cards
    bid: Bid | None = None
    chances: Mapping[Bid, float] = field(default_factory=dict)  # of making each bid, from a hint
