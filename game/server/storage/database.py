"""What the server needs from a database, whichever it is."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar
from uuid import uuid4

from sqlalchemy import Connection, Engine, Executable, Row, delete, insert, literal, select
from sqlalchemy.exc import SQLAlchemyError

from game.server.errors import CannotStart, Damaged, Unavailable
from game.server.log import log
from game.server.storage.migrations import upgrade
from game.server.storage.news import NewsChannel, Publishable
from game.server.storage.schema import workers

T = TypeVar("T")
# More than any move writes. A full disk still takes a small write now and then.
PROBE_BYTES = 65_536


class Database(ABC):
    """An SQLAlchemy engine for use from the event loop. Every query goes through `run`."""

    engine: Engine
    news: NewsChannel
    _starting = _failing = _unwritable = _damaged = False

    @abstractmethod
    async def run(self, work: Callable[[Connection], T]) -> T:
        """Runs `work` in one transaction. Raises `Unavailable` if the database fails, or `Damaged`."""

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

    async def check(self) -> None:
        """Raises `Unavailable` unless the database answers, and takes writes."""
        await self.retry_writing()
        await self.rows(select(literal(1)))

    async def retry_writing(self) -> None:
        """Finds out whether a database that has refused writes takes them again, by writing a row and deleting it."""
        if self._unwritable:
            await self.execute(insert(workers).values(id=uuid4().hex.ljust(PROBE_BYTES), seen_at=0))
            await self.execute(delete(workers).where(workers.c.seen_at == 0))
            await self.flush()
            self._unwritable = False
            self._note_success()

    @contextmanager
    def starting(self) -> Iterator[None]:
        """Makes a failure of the database the reason that the server cannot start, in place of a line in the log."""
        self._starting = True
        try:
            yield
        except (Unavailable, Damaged) as error:
            raise self._cannot_start(error.__cause__ or error) from error
        finally:
            self._starting = False

    def migrate(self) -> None:
        """Brings the schema up to date."""
        try:
            with self.engine.begin() as connection:
                self._lock_schema(connection)
                upgrade(connection)
        except SQLAlchemyError as error:
            raise self._cannot_start(error) from error

    def close(self) -> None:
        self.engine.dispose()

    def _cannot_start(self, error: BaseException) -> CannotStart:
        return CannotStart(f"cannot use the database {self.engine.url}: {_first_line(error)}")

    def _note_failure(self, error: Exception, *, unwritable: bool = False) -> Unavailable:
        """Logs an outage once, however many requests meet it. Reads go on if it is `unwritable`, and do not end it."""
        if not (self._failing or self._starting):
            log.warning("The database failed: %s", _first_line(error))
        self._failing = True
        if not unwritable:
            return Unavailable()
        self._unwritable = True
        return Unavailable("The server cannot write to its database, whose disk may be full; try again later")

    def _note_damage(self, cause: str) -> Damaged:
        """Logs damage once. It lasts, and concerns only the requests that meet it."""
        if not (self._damaged or self._starting):
            log.warning("The database is damaged: %s; restore a backup", cause.partition("\n")[0])
        self._damaged = True
        return Damaged()

    def _note_success(self) -> None:
        if self._failing and not self._unwritable:
            log.warning("The database answers again")
            self._failing = False


def _first_line(error: BaseException) -> str:
    return str(getattr(error, "orig", error)).strip().partition("\n")[0]
