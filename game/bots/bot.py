"""What every level has in common."""

from __future__ import annotations

from collections.abc import Callable
from typing import Protocol

from game.engine import Action, OutOfTurn, Seat, View


def never() -> bool:
    return False


class Bot(Protocol):
    def act(self, view: View, cancelled: Callable[[], bool] = never) -> Action:
        """The action for a seat on turn. After a `Reveal` it is asked again. Thinking stops once `cancelled()`."""


def seat_on_turn(view: View) -> Seat:
    if view.seat is None or not view.my_turn:
        raise OutOfTurn("It is not this seat's turn")
    return view.seat
