"""What the client needs from a game, wherever it is played. No method waits."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import Protocol, runtime_checkable

from game.engine import Action, Event, Record, Seat, View


@dataclass(frozen=True, slots=True)
class Player:
    name: str
    portrait: int
    is_bot: bool = False
    away: bool = False


@dataclass(frozen=True, slots=True)
class Update:
    """One deal or action, and the view after it. With no events, the view is to be drawn afresh."""

    events: tuple[Event, ...]
    view: View


@dataclass(frozen=True, slots=True)
class Refusal:
    """A submitted action was not applied."""

    action: Action
    reason: str


@dataclass(frozen=True, slots=True)
class Notice:
    """Something that the player should be told once, such as a save that failed."""

    text: str


@dataclass(frozen=True, slots=True)
class Phrase:
    seat: Seat
    text: str


@dataclass(frozen=True, slots=True)
class PlayersChanged:
    """`players()` has a new answer."""


class Link(Enum):
    CONNECTED = auto()
    RECONNECTING = auto()
    CLOSED = auto()


@dataclass(frozen=True, slots=True)
class LinkChanged:
    link: Link
    reason: str = ""


Message = Update | Refusal | Notice | Phrase | PlayersChanged | LinkChanged


class Table(Protocol):
    def view(self) -> View:
        """The newest position."""

    def players(self) -> Mapping[Seat, Player]: ...

    def record(self) -> Record | None:
        """The game so far. A remote table has only finished hands, and each a moment after it is scored."""

    def submit(self, action: Action) -> None:
        """Ask for an action. The answer comes through `poll`, as an `Update` or a `Refusal`."""

    def poll(self) -> list[Message]:
        """All that has happened since the last call, in order."""

    def close(self) -> None: ...


@runtime_checkable
class Offline(Protocol):
    """What only a table on this device offers."""

    @property
    def finishing(self) -> bool:
        """Whether `finish_hand` is still under way."""

    @property
    def never_blind(self) -> bool:
        """Whether the player asked not to be offered blind nil again in this game."""

    @never_blind.setter
    def never_blind(self, value: bool) -> None: ...

    def record(self) -> Record: ...

    def advance(self, shown: View) -> None:
        """The client has begun to show `shown`. Bots stay at most one action ahead of it."""

    def deal(self) -> None:
        """Start the next hand, once the score sheet has been read."""

    def can_undo(self) -> bool: ...

    def undo(self) -> None: ...

    def can_claim(self) -> bool: ...

    def claim(self) -> None: ...

    def finish_hand(self) -> None:
        """A bot plays the player's seat until this hand is scored."""
