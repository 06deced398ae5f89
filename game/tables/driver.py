"""Decides what a table does without a person: when to deal, and which bot moves next.

`LocalTable` and the server both ask here. Each has its own randomness for `shuffle`, which deals again after
a misdeal, and its own way to let a bot think.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from game.engine import Phase, Rules, Seat, State, View, view_for


class DealDue(NamedTuple):
    """The table is waiting for the deal of this hand."""

    rules: Rules
    hand_number: int


class BotTurn(NamedTuple):
    """A bot of this level is to move for the seat on turn."""

    level: str
    state: State

    def view(self) -> View:
        """All that the bot may know."""
        return view_for(self.state, self.state.turn)


def next_due(state: State, bot_level: Callable[[Seat], str | None]) -> DealDue | BotTurn | None:
    """What the table must do next, or None if it waits for a person or the game is over.

    `bot_level` gives the level of the bot that plays a seat just now, or None where a person does.
    """
    if state.phase is Phase.DEALING:
        return DealDue(state.rules, state.hand_number + 1)
    if state.turn is None or (level := bot_level(state.turn)) is None:
        return None
    return None if state.face_down and awaited(state, bot_level) else BotTurn(level, state)


def awaited(state: State, bot_level: Callable[[Seat], str | None]) -> Seat | None:
    """The person whom the table waits for, if any.

    That is the one on turn, or the partner of a bot on turn while they may still call blind: the bot's look or bid
    would take the choice from them.
    """
    turn = state.turn
    if turn is None or bot_level(turn) is None:
        return turn
    partner = state.rules.partner(turn)
    return partner if partner and state.can_call_blind(partner) and bot_level(partner) is None else None
