"""Publish and subscribe between workers: the messages, called news, and the interface that carries them."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from sqlalchemy import Connection

from game.wire.values import Json


@dataclass(frozen=True, slots=True)
class TableChanged:
    """Some worker has stored this table's change `seq`. PostgreSQL sends it from a trigger; one worker needs none."""

    table_id: str
    seq: int


@dataclass(frozen=True, slots=True)
class LobbyEvent:
    """An event for everyone who listens to the lobby."""

    type: str
    payload: Json


@dataclass(frozen=True, slots=True)
class TableEvent:
    """An event that is not stored, such as a phrase, for everyone who listens to one table."""

    table_id: str
    type: str
    payload: Json


@dataclass(frozen=True, slots=True)
class SignedOut:
    """A session has ended."""

    token_hash: str


@dataclass(frozen=True, slots=True)
class NewsMissed:
    """The channel has just connected, so whatever was published before now may have been missed."""


Publishable = LobbyEvent | TableEvent | SignedOut
News = Publishable | TableChanged | NewsMissed
Subscriber = Callable[[News], None]


class NewsChannel(Protocol):
    """Publish and subscribe between the workers that share a database."""

    def publish(self, connection: Connection, news: Publishable) -> None:
        """Sends `news` to every worker, this one included, if and when the connection's transaction commits."""

    def subscribe(self, subscriber: Subscriber) -> None:
        """Starts calling `subscriber` on the running event loop."""
