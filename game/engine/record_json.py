"""The record's JSON as the game writes and reads it, and `load_record` for the files that people bring."""

from __future__ import annotations

import json
from typing import Any, TypeVar

from game.engine.actions import Action, parse_action
from game.engine.cards import Card, format_cards, parse_cards
from game.engine.deal import Deal
from game.engine.errors import InvalidRecord, SpadesError, quoted, within
from game.engine.options import MOST_POINTS
from game.engine.record import RECORD_VERSION as RECORD_VERSION
from game.engine.record import HandRecord, Record
from game.engine.record_keys import unique
from game.engine.rules import Rules
from game.engine.seats import SEATS, Side, parse_seat
from game.engine.state import Start, new_game
from game.engine.typed_numbers import parse_float
from game.engine.typed_numbers import typed_numbers as typed_numbers
from game.engine.typed_record import plain_record

MAX_RECORD_BYTES = 5_000_000
_OWN_KEYS = ("version", "rules", "start", "hands")
_KINDS = {dict: "an object", list: "a list", str: "text", int: "a whole number"}

T = TypeVar("T")


def record_to_json(record: Record) -> dict[str, Any]:
    start = new_game(record.rules, record.start)
    sets = {"sets": dict(start.sets)} if any(start.sets.values()) else {}
    return {
        "version": RECORD_VERSION,
        **record.extra,
        "rules": record.rules.options(),
        "start": {"scores": dict(start.scores), "bags": dict(start.bags), "dealer": start.dealer, **sets},
        "hands": [hand_to_json(hand) for hand in record.hands],
    }


def hand_to_json(hand: HandRecord) -> dict[str, Any]:
    seal = {"salt": hand.deal.salt, "fingerprint": hand.fingerprint}
    return {
        "deal": {seat: format_cards(hand.deal.hands[seat]) for seat in SEATS},
        **{key: value for key, value in seal.items() if value is not None},
        "actions": [str(action) for action in hand.actions],
    }


def dump_record(record: Record) -> str:
    return json.dumps(record_to_json(record)) + "\n"


def load_record(data: bytes | str) -> Record:
    """Read a saved record, a typed one or a PBN file. Raises `InvalidRecord`; `replay` checks the play itself."""
    if len(data) > MAX_RECORD_BYTES:
        raise InvalidRecord(f"the file is over {MAX_RECORD_BYTES // 1_000_000} MB, too large for a game record")
    data = data.removeprefix("\ufeff") if isinstance(data, str) else data
    try:
        return record_from_json(plain_record(json.loads(data, object_pairs_hook=_object, parse_float=parse_float)))
    except SpadesError:
        raise
    except (json.JSONDecodeError, UnicodeError) as error:
        # Imported here because its patterns take milliseconds to compile, which the game's start need not wait for.
        from game.engine.pbn import is_pbn, record_from_pbn

        # PBN's own encoding is Latin-1, but only in names and comments, which are not read.
        text = data if isinstance(data, str) else data.decode(json.detect_encoding(data), "replace")
        if is_pbn(text):
            return record_from_pbn(text)
        if isinstance(error, UnicodeError):
            raise InvalidRecord("the file is not UTF-8 or UTF-16 text") from error
        raise InvalidRecord(_syntax_fault(error)) from error
    except RecursionError as error:
        raise InvalidRecord("the JSON is nested too deeply for a game record") from error
    except ValueError as error:
        raise InvalidRecord("the JSON holds a number too long to read") from error


def _syntax_fault(error: json.JSONDecodeError) -> str:
    """What is wrong with text that is not JSON, in plainer words than the decoder's where the slip is a usual one."""
    before, after = error.doc[: error.pos].strip(), error.doc[error.pos :].strip()
    if not before and not after:
        return "the file is empty"
    if after.startswith(("//", "/*", "#")):
        cause = "JSON has no comments, but a key of your own can hold one"
    elif before.endswith(",") and after.startswith(("]", "}")):
        cause = f"remove the comma before {after[0]}"
    elif not before:
        cause = f"a record begins with {{ and a PBN file with a tag, not with {quoted(after.splitlines()[0])}"
    else:
        cause = error.msg
    return f"not valid JSON at line {error.lineno}, column {error.colno}: {cause}"


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    return unique(pairs, str)


def record_from_json(data: object) -> Record:
    """Read a record as the game writes it, such as a server's."""
    top = _expect(data, dict, "a game record")
    version = typed_numbers(top.get("version", RECORD_VERSION))
    if type(version) is not int or version != RECORD_VERSION:
        raise InvalidRecord(f"this is a version {quoted(version)} record, and only version {RECORD_VERSION} is known")
    with within("rules"):
        rules = Rules.from_options(_expect(typed_numbers(top.get("rules", {})), dict, "this"))
    with within("start"):
        start = _start(_expect(top.get("start", {}), dict, "this"), rules)
    hands = tuple(hand_from_json(hand, n) for n, hand in enumerate(_expect(top.get("hands"), list, "hands"), 1))
    return Record(rules, start, hands, {key: value for key, value in top.items() if key not in _OWN_KEYS})


def hand_from_json(data: object, number: int) -> HandRecord:
    with within(f"hand {number}"):
        hand = _expect(data, dict, "this")
        dealt = {parse_seat(seat): _cards(cards) for seat, cards in _expect(hand.get("deal"), dict, "deal").items()}
        salt, fingerprint = (_optional_text(hand, key) for key in ("salt", "fingerprint"))
        lines = _expect(hand.get("actions", []), list, "actions")
    actions = tuple(_action(line, f"hand {number}, action {n}") for n, line in enumerate(lines, 1))
    return HandRecord(Deal(dealt, salt), actions, fingerprint and fingerprint.replace(" ", "").lower())


def _optional_text(data: dict[str, object], key: str) -> str | None:
    return None if data.get(key) is None else _expect(data[key], str, key)


def _cards(data: object) -> tuple[Card, ...]:
    words = data if isinstance(data, list) else [data]
    return tuple(card for word in words for card in parse_cards(_expect(word, str, "a seat's cards")))


def _action(line: object, where: str) -> Action:
    try:
        return parse_action(_expect(line, str, "an action"))
    except SpadesError as error:
        raise InvalidRecord(f"{where} ({quoted(line)}): {error}") from error


def _start(data: dict[str, object], rules: Rules) -> Start:
    dealer = parse_seat(_expect(data.get("dealer", "north"), str, "dealer"))
    scores, bags = _by_side(data, "scores", -10 * MOST_POINTS, rules), _by_side(data, "bags", 0, rules)
    sets = _by_side(data, "sets", 0, rules) if rules.sets_to_lose else {}
    return Start(scores, bags, dealer, sets if any(sets.values()) else {})


def _by_side(data: dict[str, object], key: str, lowest: int, rules: Rules) -> dict[Side, int]:
    counts, sides = dict.fromkeys(rules.teams, 0), {side.value: side for side in rules.teams}
    for team, value in _expect(typed_numbers(data.get(key, {})), dict, key).items():
        if team.lower() not in sides:
            wanted = "a side in solo (north, east, south or west)" if rules.solo else "a team (ns or ew)"
            raise InvalidRecord(f"{key} names {quoted(team)}, which is not {wanted}")
        if not lowest <= _expect(value, int, f"each of {key}") <= 10 * MOST_POINTS:
            raise InvalidRecord(f"{key} must be from {lowest} to {10 * MOST_POINTS}")
        counts[sides[team.lower()]] = value
    return counts


def _expect(value: object, kind: type[T], what: str) -> T:
    if not isinstance(value, kind) or isinstance(value, bool):
        raise InvalidRecord(f"{what} must be {_KINDS[kind]}" + ("" if value is None else f", not {quoted(value)}"))
    return value
