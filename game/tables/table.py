"""The `Table` interface: what the client needs from a game, wherever it is played, and the messages it gets."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import Protocol, runtime_checkable

from game.engine import Action, Event, Record, Seat, View


@dataclass(frozen=True, slots=True)
class Player:
    """The person or bot in a seat, as the screen shows them."""

    name: str
    portrait: int
    is_bot: bool = False
    away: bool = False
    has_stand_in: bool = False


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
    """One of the set phrases, said by the player in a seat."""

    seat: Seat
    text: str


@dataclass(frozen=True, slots=True)
class SpectatorPhrase:
    """One of the set phrases, said by someone who is watching."""

    player_id: str
    name: str
    text: str


@dataclass(frozen=True, slots=True)
class PlayersChanged:
    """Someone has come, gone or changed, so `Table.players` has a new answer."""


class Link(Enum):
    """The state of the connection to a table's server."""

    CONNECTED = auto()
    RECONNECTING = auto()
    CLOSED = auto()


@dataclass(frozen=True, slots=True)
class LinkChanged:
    """The connection to the server has dropped, come back or closed for good."""

    link: Link
    reason: str = ""


Message = Update | Refusal | Notice | Phrase | SpectatorPhrase | PlayersChanged | LinkChanged


class Table(Protocol):
    """A game as one seat sees and plays it, on this device or on a server. No method waits."""

    def view(self) -> View:
        """The newest position."""

    def players(self) -> Mapping[Seat, Player]:
        """Who sits in each seat."""

    def record(self) -> Record | None:
        """The game so far. A remote table has only finished hands, and each a moment after it is scored."""

    def submit(self, action: Action) -> None:
        """Ask for an action. The answer comes through `poll`, as an `Update` or a `Refusal`."""

    def poll(self) -> list[Message]:
        """All that has happened since the last call, in order."""

    def close(self) -> None:
        """Stop the table's background work."""


@runtime_checkable
class Offline(Protocol):
    """The extra controls of a table on this device: dealing, undo, claim and finishing a hand."""

    @property
    def finishing(self) -> bool:
        """Whether `finish_hand` is still under way."""

    @property
    def never_blind(self) -> bool:
        """Whether the player asked not to be offered a blind bid or blind nil again in this game."""

    @never_blind.setter
    def never_blind(self, value: bool) -> None: ...

    def record(self) -> Record:
        """The whole game so far."""

    def advance(self, shown: View) -> None:
        """Tell the table that the client has begun to show `shown`. Bots stay at most one action ahead of it."""

    def deal(self) -> None:
        """Start the next hand, once the score sheet has been read."""

    def can_undo(self) -> bool:
        """Whether the player has a bid or a card to take back."""

    def undo(self) -> None:
        """Take back the player's last bid or card, and all that followed it."""

    def can_claim(self) -> bool:
        """Whether the player is sure to win every trick left."""

    def claim(self) -> None:
        """Play out the hand at once, if `can_claim`."""

    def finish_hand(self) -> None:
        """A bot plays the player's seat until this hand is scored."""
