"""Rewrites the JSON of a record that a person typed as the JSON that the game writes.

A value of the wrong kind passes through unchanged, for `record_from_json` to refuse.
"""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import Any

from game.engine.cards import STANDARD_CARDS, Card, format_cards
from game.engine.errors import InvalidRecord, quoted, within
from game.engine.hand_notation import parse_deal, parse_hand, with_fourth_hand
from game.engine.options import RELEASED_KEYS
from game.engine.record import RECORD_VERSION
from game.engine.record_keys import Shape, fold, known_keys, unique
from game.engine.rules import OPTIONS, Rules, find_game, is_game, option_word
from game.engine.seats import TEAMS, is_seat, parse_seat
from game.engine.typed_numbers import typed_number

_TOP_KINDS: dict[str, type | tuple[type, ...]] = {
    "version": (int, float, str),
    "rules": (dict, str),
    "start": dict,
    "hands": list,
}
_TEAM_NAMES = {"".join(team.seats): str(team) for team in TEAMS}


def _team(key: str) -> str:
    """`N/S` and `North-South` are `ns`."""
    letters = re.sub(r"[\s/&_–-]", "", key.lower())
    return letters if letters in TEAMS else _TEAM_NAMES.get(letters, key)


def _seat(key: str) -> str:
    """`N` and `North` are `north`."""
    return parse_seat(key) if is_seat(key) else key


def _object_with(is_key: Callable[[str], bool]) -> Shape:
    return lambda value: isinstance(value, dict) and any(map(is_key, value))


def _text_like(pattern: str) -> Shape:
    return lambda value: isinstance(value, str) and re.match(pattern, value, re.IGNORECASE) is not None


def _list_with(shape: Shape) -> Shape:
    return lambda value: isinstance(value, list) and any(map(shape, value))


def _either(one: Shape, other: Shape) -> Shape:
    return lambda value: one(value) or other(value)


_BY_TEAM = _object_with(lambda key: _team(key) in TEAMS)
_BY_SEAT = _object_with(is_seat)
_HEX = _text_like(r"[\da-f ]{16,}$")
_START: dict[str, Shape] = {
    "scores": _BY_TEAM,
    "bags": _BY_TEAM,
    "dealer": lambda value: isinstance(value, str) and is_seat(value),
}
_HAND: dict[str, Shape] = {
    "deal": _either(_object_with(is_seat), _text_like(r"\s*\w+\s*:")),
    "actions": _list_with(_text_like(r"\s*\w+\s+(bid|play|pass|reveal|blind|concede)\b")),
    "salt": _HEX,
    "fingerprint": _HEX,
}
_TOP: dict[str, Shape] = {
    "version": lambda value: type(value) is int,
    "rules": _either(
        _object_with(lambda key: fold(key) in ("preset", *OPTIONS)),
        lambda value: isinstance(value, str) and is_game(value),
    ),
    "start": _object_with(lambda key: fold(key) in _START),
    "hands": _list_with(_object_with(lambda key: fold(key) in _HAND)),
}


def plain_record(data: object) -> object:
    """The record with the game's spelling of every key, number and card. Raises `InvalidRecord`."""
    if not isinstance(data, dict):
        return data
    own = _own_keys(data)
    top = known_keys({key: value for key, value in data.items() if key not in own}, _TOP)
    top = {key: value for key, value in data.items() if key in own or key in top} | top
    top["version"] = typed_number("version", top.get("version", RECORD_VERSION))
    if top["version"] != RECORD_VERSION:
        return top
    with within("rules"):
        rules = _rules(top.get("rules", {}))
    with within("start"):
        start = _start(top.get("start", {}), rules)
    hands = top.get("hands")
    if isinstance(hands, list):
        hands = [_hand(hand, number, rules) for number, hand in enumerate(hands, 1)]
    return top | {"rules": rules.options(), "start": start, "hands": hands}


def _own_keys(top: dict[str, Any]) -> set[str]:
    """The keys that are the user's own though they differ from ours only in spelling, as `"Start": "7 pm"` does."""
    # The game writes each of our keys and the first release's options, and beside them the user's own keys.
    saved = top.keys() >= _TOP.keys() and isinstance(top["rules"], dict) and top["rules"].keys() >= {*RELEASED_KEYS}
    alike = (key for key in top if key not in _TOP and fold(key) in _TOP)
    return {key for key in alike if saved or not isinstance(top[key], _TOP_KINDS[fold(key)])}


def _rules(data: object) -> Rules:
    if isinstance(data, str):
        return find_game(data)
    if not isinstance(data, dict):
        raise InvalidRecord(f"this must be an object or a game's name, not {quoted(data)}")
    options = unique(data.items(), fold)
    game = find_game(options.pop("preset", "classic"))
    return game.with_options({key: _option(key, value) for key, value in options.items()})


def _option(key: str, value: object) -> object:
    value = typed_number(key, value) if key in OPTIONS else value
    if not isinstance(value, str):
        return value
    return option_word(key, fold(value))


def _start(data: object, rules: Rules) -> object:
    if not isinstance(data, dict):
        return data
    counted = ("scores", "bags", "sets") if rules.sets_to_lose else ("scores", "bags")
    start = known_keys(data, _START | dict.fromkeys(counted, _BY_SEAT if rules.solo else _BY_TEAM))
    for key in counted:
        if isinstance(start.get(key), dict):
            counts = unique(start[key].items(), _seat if rules.solo else _team)
            start[key] = {team: typed_number(f"one of the {key}", count) for team, count in counts.items()}
    return start


def _hand(data: object, number: int, rules: Rules) -> object:
    if not isinstance(data, dict):
        return data
    with within(f"hand {number}"):
        hand = known_keys(data, _HAND)
        deal = hand.get("deal")
        if isinstance(deal, str):
            hands = parse_deal(deal)
        elif isinstance(deal, dict):
            hands = {seat: _cards(cards) for seat, cards in unique(deal.items(), parse_seat).items()}
        else:
            raise InvalidRecord("deal must be an object with each seat's cards, or a PBN deal string")
        return hand | {"deal": {seat: format_cards(cards) for seat, cards in with_fourth_hand(hands, rules).items()}}


def _cards(data: object) -> tuple[Card, ...]:
    """One seat's cards: text, a list of texts, or an object of ranks by suit."""
    if isinstance(data, dict) and all(isinstance(ranks, str) for ranks in data.values()):
        data = [f"{suit} {ranks}" for suit, ranks in data.items()]
    parts: list[Any] = [] if data is None else data if isinstance(data, list) else [data]
    if not all(isinstance(part, str) for part in parts):
        raise InvalidRecord(f"a seat's cards must be text, not {quoted(data)}")
    if len(parts) > len(STANDARD_CARDS):
        raise InvalidRecord(f"a seat's list of cards has {len(parts)} entries")
    return tuple(card for part in parts for card in parse_hand(part))
