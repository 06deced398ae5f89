"""What a seat can do, and how a record writes it."""

from __future__ import annotations

from dataclasses import dataclass

from game.engine.bidding import BLIND_NIL, NIL, Bid
from game.engine.cards import Card, format_cards, parse_card, parse_cards
from game.engine.errors import InvalidRecord, quoted
from game.engine.seats import SEATS, Seat


@dataclass(frozen=True, slots=True)
class Reveal:
    """Look at one's cards, and so give up blind nil."""

    seat: Seat

    def __str__(self) -> str:
        return f"{self.seat} reveal"


@dataclass(frozen=True, slots=True)
class PlaceBid:
    seat: Seat
    bid: Bid

    def __str__(self) -> str:
        return f"{self.seat} bid {self.bid}"


@dataclass(frozen=True, slots=True)
class PassCards:
    seat: Seat
    cards: tuple[Card, ...]

    def __str__(self) -> str:
        return f"{self.seat} pass {format_cards(self.cards)}"


@dataclass(frozen=True, slots=True)
class PlayCard:
    seat: Seat
    card: Card

    def __str__(self) -> str:
        return f"{self.seat} play {self.card}"


@dataclass(frozen=True, slots=True)
class Concede:
    """Give the game to the other team."""

    seat: Seat

    def __str__(self) -> str:
        return f"{self.seat} concede"


Action = Reveal | PlaceBid | PassCards | PlayCard | Concede


def parse_seat(text: str) -> Seat:
    name = text.strip().lower()
    if name not in SEATS:
        raise InvalidRecord(f"{quoted(text)} is not a seat (north, east, south or west)")
    return Seat(name)


def _parse_bid(words: list[str]) -> Bid:
    text = "_".join(words).replace("-", "_")
    if text == NIL:
        return NIL
    if text == BLIND_NIL:
        return BLIND_NIL
    if text.isdecimal() and len(text) < 4:
        return int(text)
    raise InvalidRecord(f"{quoted(' '.join(words))} is not a bid (0 to 13, nil or blind_nil)")


def parse_action(text: str) -> Action:
    """Read an action as `str` writes it, in any letter case."""
    match text.lower().split():
        case [seat, "reveal"]:
            return Reveal(parse_seat(seat))
        case [seat, "concede"]:
            return Concede(parse_seat(seat))
        case [seat, "bid", *words]:
            return PlaceBid(parse_seat(seat), _parse_bid(words))
        case [seat, "pass", *cards]:
            return PassCards(parse_seat(seat), parse_cards(" ".join(cards)))
        case [seat, "play", card]:
            return PlayCard(parse_seat(seat), parse_card(card))
    raise InvalidRecord("an action is a seat, then reveal, bid N, pass CARDS, play CARD or concede")
