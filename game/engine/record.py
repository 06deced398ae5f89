"""A game's record, which is its rules, deals and actions, and the replaying of it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from game.engine.actions import Action
from game.engine.deal import Deal
from game.engine.errors import IllegalAction, InvalidRecord
from game.engine.events import Event
from game.engine.machine import apply
from game.engine.rules import Rules
from game.engine.state import Start, State, new_game

RECORD_VERSION = 1


@dataclass(frozen=True, slots=True)
class HandRecord:
    """One hand of a record: its deal, and the actions taken so far."""

    deal: Deal
    actions: tuple[Action, ...] = ()
    fingerprint: str | None = None  # as shown before the bids


@dataclass(frozen=True, slots=True)
class Record:
    """A whole game as it is saved: its rules, its start, and each hand's deal and actions."""

    rules: Rules = field(default_factory=Rules)
    start: Start = field(default_factory=Start)
    hands: tuple[HandRecord, ...] = ()
    extra: Mapping[str, Any] = field(default_factory=dict)  # any other top-level keys, kept as they are

    def __post_init__(self) -> None:
        # A start that is made without the rules in hand has the partnerships' zeros, which solo must not inherit.
        if self.rules.solo and self.start.scores.keys() | self.start.bags.keys() != {*self.rules.teams}:
            state = new_game(self.rules, self.start)
            object.__setattr__(self, "start", replace(self.start, scores=state.scores, bags=state.bags))

    def then(self, action: Action | Deal) -> Record:
        """This record with one more deal or action. `replay` is what checks it."""
        if isinstance(action, Deal):
            return replace(self, hands=(*self.hands, HandRecord(action, (), action.fingerprint(self.rules))))
        last = self.hands[-1]
        return replace(self, hands=(*self.hands[:-1], replace(last, actions=(*last.actions, action))))


class Moment(NamedTuple):
    """One step of a replay. Hands and actions count from 1, and action 0 is the deal."""

    hand: int
    number: int
    action: Action | Deal
    before: State
    after: State
    events: tuple[Event, ...]


def moments(record: Record) -> Iterator[Moment]:
    """Play a record through. Raises `InvalidRecord` at the first step that breaks the rules or a seal."""
    state = new_game(record.rules, record.start)
    for hand, played in enumerate(record.hands, 1):
        steps: tuple[Action | Deal, ...] = (played.deal, *played.actions)
        for number, action in enumerate(steps):
            try:
                after, events = apply(state, action)
            except IllegalAction as error:
                where = f"action {number} ({action})" if number else "the deal"
                reason = str(error)
                raise InvalidRecord(f"hand {hand}, {where}: {reason[0].lower()}{reason[1:]}") from error
            if not number and played.fingerprint not in (None, after.fingerprint):
                raise InvalidRecord(f"hand {hand}, the deal: the cards and salt do not match the fingerprint")
            yield Moment(hand, number, action, state, after, events)
            state = after


def replay(record: Record) -> State:
    """The record's last position."""
    state = new_game(record.rules, record.start)
    for moment in moments(record):
        state = moment.after
    return state
