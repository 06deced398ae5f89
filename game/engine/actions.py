"""What a seat can do, and how a record writes it."""

from __future__ import annotations

from dataclasses import dataclass

from game.engine.bidding import BLIND_NIL, NIL, Bid
from game.engine.cards import Card, format_cards, parse_card
from game.engine.errors import InvalidRecord, quoted
from game.engine.hand_notation import parse_hand
from game.engine.seats import Seat
from game.engine.seats import parse_seat as parse_seat


@dataclass(frozen=True, slots=True)
class Reveal:
    """Look at one's cards, and so give up bidding blind."""

    seat: Seat

    def __str__(self) -> str:
        return f"{self.seat} reveal"


@dataclass(frozen=True, slots=True)
class PlaceBid:
    """Bid a number of tricks, nil or blind nil."""

    seat: Seat
    bid: Bid

    def __str__(self) -> str:
        return f"{self.seat} bid {self.bid}"


@dataclass(frozen=True, slots=True)
class PassCards:
    """Give cards to one's partner, in a nil's exchange."""

    seat: Seat
    cards: tuple[Card, ...]

    def __str__(self) -> str:
        return f"{self.seat} pass {format_cards(self.cards)}"


@dataclass(frozen=True, slots=True)
class PlayCard:
    """Play a card to the trick."""

    seat: Seat
    card: Card

    def __str__(self) -> str:
        return f"{self.seat} play {self.card}"


@dataclass(frozen=True, slots=True)
class Concede:
    """Give the game to the leading other side."""

    seat: Seat

    def __str__(self) -> str:
        return f"{self.seat} concede"


@dataclass(frozen=True, slots=True)
class CallBlind:
    """Commit one's team to the blind bid, before either partner has looked or bid."""

    seat: Seat

    def __str__(self) -> str:
        return f"{self.seat} blind"


Action = Reveal | PlaceBid | PassCards | PlayCard | Concede | CallBlind


def parse_bid(typed: str) -> Bid:
    """Read a number, `nil` or `blind nil`, in lower case."""
    text = typed.replace(" ", "_").replace("-", "_")
    if text == NIL:
        return NIL
    if text == BLIND_NIL:
        return BLIND_NIL
    if text.isdecimal() and len(text) < 4:
        return int(text)
    raise InvalidRecord(f"{quoted(typed)} is not a bid (0 to 13, nil or blind_nil)")


def parse_action(text: str) -> Action:
    """Read an action as `str` writes it, in any letter case."""
    match text.lower().split():
        case [seat, "reveal"]:
            return Reveal(parse_seat(seat))
        case [seat, "blind"]:
            return CallBlind(parse_seat(seat))
        case [seat, "concede"]:
            return Concede(parse_seat(seat))
        case [seat, "bid", *words]:
            return PlaceBid(parse_seat(seat), parse_bid(" ".join(words)))
        case [seat, "pass", *cards]:
            return PassCards(parse_seat(seat), parse_hand(" ".join(cards)))
        case [seat, "play", card]:
            return PlayCard(parse_seat(seat), parse_card(card))
    raise InvalidRecord("an action is a seat, then reveal, blind, bid N, pass CARDS, play CARD or concede")
