"""What the server needs from a database, whichever it is."""

from __future__ import annotations

import logging
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from typing import Any, TypeVar

from sqlalchemy import Connection, Delete, Engine, Insert, Select, Update
from sqlalchemy.exc import IntegrityError, SQLAlchemyError

from game.server.migrations import upgrade
from game.server.refusals import CannotStart, Unavailable

T = TypeVar("T")
# Made once, as a constant: a database may keep what it compiles it to.
Statement = Select[Any] | Insert | Update | Delete
Values = dict[str, object]
Write = tuple[Statement, Values]
Hear = Callable[[str], None]
# Heard after a break in which announcements may have been missed.
RESYNC = "resync"
log = logging.getLogger("spades")


class Database(ABC):
    """Connections commit each statement as it runs, unless it is within `transaction`."""

    engine: Engine
    begin = "BEGIN"
    _failing = False

    @abstractmethod
    async def run(self, work: Callable[[Connection], T]) -> T:
        """Raises `Unavailable` if the database fails."""

    async def read(self, query: Statement, values: Values) -> Sequence[Sequence[Any]]:
        return await self.run(lambda connection: connection.execute(query, values).all())

    async def write(self, writes: Sequence[Write], news: str | None = None) -> bool:
        """One transaction, announced with `news`. False if a constraint refuses it."""

        def work(connection: Connection) -> None:
            with self.transaction(connection) if news or len(writes) > 1 else nullcontext():
                for statement, values in writes:
                    connection.execute(statement, values)
                if news:
                    self.announce(connection, news)

        try:
            await self.run(work)
        except IntegrityError:
            return False
        return True

    @abstractmethod
    async def flush(self) -> None:
        """Return once all that has been committed would outlast a power cut."""

    @abstractmethod
    def announce(self, connection: Connection, news: str) -> None:
        """Have every worker, this one included, hear `news` once the connection commits."""

    @abstractmethod
    def listen(self, hear: Hear) -> None:
        """Start calling `hear` on the running event loop."""

    @abstractmethod
    def lock_schema(self, connection: Connection) -> None:
        """Wait for any other worker that is migrating."""

    def close(self) -> None:
        self.engine.dispose()

    @contextmanager
    def transaction(self, connection: Connection) -> Iterator[None]:
        connection.exec_driver_sql(self.begin)
        try:
            yield
            connection.exec_driver_sql("COMMIT")
        except BaseException:
            try:
                connection.exec_driver_sql("ROLLBACK")
            except SQLAlchemyError:
                log.debug("The database had already ended the transaction")
            raise

    def migrate(self) -> None:
        try:
            with self.engine.connect() as connection, self.transaction(connection):
                self.lock_schema(connection)
                upgrade(connection)
        except SQLAlchemyError as error:
            raise CannotStart(f"cannot use the database {self.engine.url}: {first_line(error)}") from error

    def failed(self, error: Exception) -> Unavailable:
        """An outage is logged once, however many requests meet it."""
        if not self._failing:
            log.warning("The database failed: %s", first_line(error))
        self._failing = True
        return Unavailable()

    def answered(self) -> None:
        if self._failing:
            log.warning("The database answers again")
        self._failing = False


def first_line(error: Exception) -> str:
    return str(getattr(error, "orig", error)).strip().partition("\n")[0]
