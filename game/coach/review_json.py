"""A hand's review as JSON, for the player's files and for `spades review`."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from game.coach.findings import ChancePoint, Grade, HandReview, Judgement
from game.engine import SpadesError, parse_action

_MOST_POINTS = 10**7


def judgement_json(judgement: Judgement) -> dict[str, Any]:
    """A judgement, with its moves written as in a record. A sound decision has only its first five keys."""
    fields = judgement._asdict() | {"played": str(judgement.played), "grade": str(judgement.grade)}
    if judgement.grade is Grade.SOUND:
        return {key: fields[key] for key in ("hand", "action", "trick", "played", "grade")}
    return fields | {"other": str(judgement.other), "answers": [str(each) for each in judgement.answers]}


def hand_json(hand: HandReview) -> dict[str, Any]:
    """A hand's review. `chances` has an action's number and a chance for each trick from 0."""
    return hand._asdict() | {
        "judgements": [judgement_json(each) for each in hand.judgements],
        "chances": [[point.action, point.chance] for point in hand.chances],
    }


def dump_hands(hands: Mapping[str, HandReview]) -> dict[str, Any]:
    """Reviews of hands to store, each under its `hand_digests` entry."""
    return {digest: hand_json(hand) for digest, hand in hands.items()}


def load_hands(stored: Any) -> dict[str, HandReview]:
    """The reviews that `dump_hands` wrote, less any that are damaged."""
    hands = {}
    for digest, fields in stored.items() if isinstance(stored, dict) else ():
        with suppress(AttributeError, KeyError, TypeError, ValueError, SpadesError):
            hands[digest] = _hand(fields)
    return hands


def _hand(fields: Any) -> HandReview:
    number, points = _whole(fields["number"]), enumerate(fields["chances"])
    chances = tuple(ChancePoint(number, trick, _whole(action), _chance(chance)) for trick, (action, chance) in points)
    judgements = tuple(map(_judgement, fields["judgements"]))
    before, margin = _chance(fields["chance_before"]), _whole(fields["margin"], -_MOST_POINTS)
    return HandReview(number, judgements, before, chances, margin, bool(fields["own"]))


def _judgement(fields: Any) -> Judgement:
    hand, action, trick = (_whole(fields[key]) for key in ("hand", "action", "trick"))
    judgement = Judgement(hand, action, trick, parse_action(fields["played"]), Grade(fields["grade"]))
    if judgement.grade is Grade.SOUND:
        return judgement
    return judgement._replace(
        other=parse_action(fields["other"]),
        points=_whole(fields["points"]),
        win_chance=_chance(fields["win_chance"]),
        reason=str(fields["reason"]),
        answers=tuple(map(parse_action, fields["answers"])),
    )


def _whole(value: Any, least: int = 0) -> int:
    if type(value) is not int or not least <= value <= _MOST_POINTS:
        raise ValueError(value)
    return value


def _chance(value: Any) -> float:
    if not 0 <= value <= 1:
        raise ValueError(value)
    return float(value)
