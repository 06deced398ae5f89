"""What happens at the table. A field that may be None is one that `filter_events` can hide."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from game.engine.bidding import Bid
from game.engine.cards import Card
from game.engine.scoring import HandResult
from game.engine.seats import Seat, Side
from game.engine.trick import Trick


@dataclass(frozen=True, slots=True)
class HandDealt:
    """A new hand has been dealt."""

    number: int
    dealer: Seat
    fingerprint: str | None
    redeals: int = 0  # how many misdeals were thrown in first


@dataclass(frozen=True, slots=True)
class HandShown:
    """A seat sees its cards: at the deal, or once it can no longer bid blind. Only that seat is told."""

    seat: Seat
    cards: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class BidPlaced:
    """A seat has bid. `bid` is None to others while bids are sealed."""

    seat: Seat
    bid: Bid | None


@dataclass(frozen=True, slots=True)
class BiddingClosed:
    """All four bids are in. Sealed bids turn over here."""

    bids: Mapping[Seat, Bid]


@dataclass(frozen=True, slots=True)
class CardsPassed:
    """A seat gives cards to its partner."""

    seat: Seat
    count: int
    cards: tuple[Card, ...] | None


@dataclass(frozen=True, slots=True)
class CardPlayed:
    """A seat has played a card to the trick."""

    seat: Seat
    card: Card


@dataclass(frozen=True, slots=True)
class SpadesBroken:
    """A seat has played the spade that lets spades be led."""

    seat: Seat


@dataclass(frozen=True, slots=True)
class TrickWon:
    """The fourth card has completed a trick."""

    trick: Trick


@dataclass(frozen=True, slots=True)
class NilBroken:
    """A nil bidder takes their first trick."""

    seat: Seat


@dataclass(frozen=True, slots=True)
class HandScored:
    """The last trick is over, and the hand has been scored."""

    result: HandResult


@dataclass(frozen=True, slots=True)
class GameOver:
    """A side has won the game, by the rules or by concession."""

    winner: Side
    conceded: bool


@dataclass(frozen=True, slots=True)
class BlindCalled:
    """A seat has called the blind bid for its team."""

    seat: Seat


@dataclass(frozen=True, slots=True)
class Looked:
    """A seat has chosen to look at its cards. Only a game with a blind bid tells the table so."""

    seat: Seat


Event = (
    HandDealt
    | HandShown
    | BidPlaced
    | BiddingClosed
    | CardsPassed
    | CardPlayed
    | SpadesBroken
    | TrickWon
    | NilBroken
    | HandScored
    | GameOver
    | BlindCalled
    | Looked
)
