"""The small values that views, actions and events are made of."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Mapping
from enum import StrEnum
from typing import Any, TypeVar

from game.engine import BLIND_NIL, NIL, SEATS, TEAMS, Bid, Card, Play, Seat, Side, Suit, Trick
from game.engine.cards import BIG_JOKER, LITTLE_JOKER, RANK_TEXT, STANDARD_CARDS
from game.engine.errors import quoted
from game.wire.errors import WireError

Json = dict[str, Any]
T = TypeVar("T")
Name = TypeVar("Name", bound=StrEnum)

_KINDS = {dict: "an object", list: "a list", str: "text", int: "a whole number", bool: "true or false"}
_CARDS = {(card.suit.value, RANK_TEXT[card.rank]): card for card in (*STANDARD_CARDS, BIG_JOKER, LITTLE_JOKER)}
_PRINTED = {card: {"suit": suit, "rank": rank} for (suit, rank), card in _CARDS.items()}
_LARGEST = 10**9


def expect(value: object, kind: type[T], what: str) -> T:
    """Returns `value` if it is of this JSON kind, and refuses it otherwise. `true` is not a number."""
    if not isinstance(value, kind) or (kind is int and isinstance(value, bool)):
        raise WireError(f"{what} must be {_KINDS[kind]}")
    if isinstance(value, int) and abs(value) > _LARGEST:
        raise WireError(f"{what} is too large a number")
    return value


def field(data: Mapping[str, object], key: str, kind: type[T]) -> T:
    """Reads a key that must be present and of this kind."""
    if key not in data:
        raise WireError(f"{key} is missing")
    return expect(data[key], kind, key)


def optional(data: Mapping[str, object], key: str, kind: type[T]) -> T | None:
    """Reads a key that may be missing or null."""
    return None if data.get(key) is None else expect(data[key], kind, key)


def named(value: object, names: type[Name], what: str) -> Name:
    """Reads the member of an enum that `value` names."""
    try:
        return names(value if isinstance(value, str) else "")
    except ValueError:
        raise WireError(f"{what} must be one of {', '.join(names)}") from None


def seat_from_json(value: object, what: str = "seat") -> Seat:
    return named(value, Seat, what)


def side_from_json(value: object, what: str, sides: Iterable[Side] = (*TEAMS, *SEATS)) -> Side:
    """Reads one of these sides: a team, or in solo a seat."""
    names = {side.value: side for side in sides}
    if not isinstance(value, str) or value not in names:
        raise WireError(f"{what} must be one of {', '.join(names)}")
    return names[value]


def seats_from_json(value: object, what: str) -> tuple[Seat, ...]:
    return tuple(seat_from_json(seat, f"each of {what}") for seat in expect(value, list, what))


def card_to_json(card: Card) -> Json:
    return _PRINTED[card].copy()


def cards_to_json(cards: Iterable[Card]) -> list[Json]:
    return list(map(dict.copy, map(_PRINTED.__getitem__, cards)))


def card_from_json(value: object) -> Card:
    if not isinstance(value, dict) or not isinstance(value.get("rank"), str):
        raise WireError('A card is an object such as {"suit": "spades", "rank": "10"}')
    suit = value.get("suit")
    if not isinstance(suit, str) or (card := _CARDS.get((suit, value["rank"]))) is None:
        suit = named(suit, Suit, "A card's suit")
        raise WireError(f"There is no card of rank {quoted(value['rank'])} in {suit}")
    return card


def cards_from_json(value: object, what: str) -> tuple[Card, ...]:
    return tuple(map(card_from_json, expect(value, list, what)))


def bid_from_json(value: object) -> Bid:
    if value == NIL:
        return NIL
    if value == BLIND_NIL:
        return BLIND_NIL
    if type(value) is int and 0 <= value <= 13:
        return value
    raise WireError('A bid must be a whole number from 0 to 13, "nil" or "blind_nil"')


def bids_to_json(bids: Mapping[Seat, Bid]) -> Json:
    """Writes each seat's bid, or null."""
    return {seat: bids.get(seat) for seat in SEATS}


def bids_from_json(value: object, order: Iterable[Seat] = SEATS) -> dict[Seat, Bid]:
    """Reads the bids that are not null, in this order of seats."""
    bids = expect(value, dict, "bids")
    return {seat: bid_from_json(bids[seat]) for seat in order if bids.get(seat) is not None}


def plays_to_json(plays: Iterable[Play]) -> list[Json]:
    return [{"seat": seat, "card": _PRINTED[card].copy()} for seat, card in plays]


def plays_from_json(value: object, what: str) -> tuple[Play, ...]:
    plays = [expect(play, dict, f"each of {what}") for play in expect(value, list, what)]
    return tuple(Play(seat_from_json(play.get("seat")), card_from_json(play.get("card"))) for play in plays)


def trick_to_json(trick: Trick) -> Json:
    return {"winner": trick.winner, "plays": plays_to_json(trick.plays)}


def trick_from_json(value: object) -> Trick:
    trick = expect(value, dict, "a trick")
    plays = plays_from_json(trick.get("plays"), "plays")
    if sorted(play.seat for play in plays) != sorted(SEATS):
        raise WireError("A finished trick has one card from each seat")
    return Trick(seat_from_json(trick.get("winner"), "winner"), plays)


def by_team(value: Callable[[Side], object], sides: Iterable[Side] = TEAMS) -> Json:
    """Builds an object with a value for each side."""
    return {side: value(side) for side in sides}


def sides_from_json(data: Mapping[str, object], key: str, sides: Collection[Side]) -> tuple[Side, ...]:
    """Reads a list of sides, which may be missing."""
    return tuple(side_from_json(side, f"each of {key}", sides) for side in optional(data, key, list) or ())


def counts_from_json(data: Mapping[str, object], key: str, names: Iterable[Name]) -> dict[Name, int]:
    """Reads an object with a number for each seat or each team."""
    counts = field(data, key, dict)
    return {name: expect(counts.get(name), int, f"{key}.{name}") for name in names}
