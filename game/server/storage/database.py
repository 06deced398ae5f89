"""What the server needs from a database, whichever it is."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from sqlalchemy import Connection, Engine, Executable, Row
from sqlalchemy.exc import SQLAlchemyError

from game.server.errors import CannotStart, Unavailable
from game.server.log import log
from game.server.storage.migrations import upgrade
from game.server.storage.news import NewsChannel, Publishable

T = TypeVar("T")


class Database(ABC):
    """An SQLAlchemy engine for use from the event loop. Every query goes through `run`."""

    engine: Engine
    news: NewsChannel
    _failing = False

    @abstractmethod
    async def run(self, work: Callable[[Connection], T]) -> T:
        """Runs `work` in one transaction. Raises `Unavailable` if the database fails."""

    @abstractmethod
    async def flush(self) -> None:
        """Waits until all that has been committed would outlast a power cut."""

    @abstractmethod
    def _lock_schema(self, connection: Connection) -> None:
        """Waits for any other worker that is migrating."""

    async def rows(self, query: Executable, **values: object) -> Sequence[Row[*tuple[Any, ...]]]:
        """Runs one query, and returns all its rows."""
        return await self.run(lambda connection: connection.execute(query, values).all())

    async def execute(self, statement: Executable) -> None:
        """Runs one statement that returns no rows."""
        await self.run(lambda connection: connection.execute(statement))

    async def publish(self, news: Publishable) -> None:
        """Sends every worker news that goes with no write."""
        await self.run(lambda connection: self.news.publish(connection, news))

    def migrate(self) -> None:
        """Brings the schema up to date."""
        try:
            with self.engine.begin() as connection:
                self._lock_schema(connection)
                upgrade(connection)
        except SQLAlchemyError as error:
            raise CannotStart(f"cannot use the database {self.engine.url}: {_first_line(error)}") from error

    def close(self) -> None:
        self.engine.dispose()

    def _note_failure(self, error: Exception) -> Unavailable:
        """Logs an outage once, however many requests meet it."""
        if not self._failing:
            log.warning("The database failed: %s", _first_line(error))
        self._failing = True
        return Unavailable()

    def _note_success(self) -> None:
        if self._failing:
            log.warning("The database answers again")
        self._failing = False


def _first_line(error: Exception) -> str:
    return str(getattr(error, "orig", error)).strip().partition("\n")[0]
