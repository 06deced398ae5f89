"""PostgreSQL, for any number of workers. Statements run in threads, and LISTEN/NOTIFY carries the news."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from threading import Event, Thread

import psycopg
from sqlalchemy import URL, Connection, create_engine, func, select
from sqlalchemy.exc import DBAPIError, InterfaceError, OperationalError

from game.server.database import RESYNC, Database, Hear, T

CHANNEL = "spades"
CONNECTIONS = 8
SCHEMA_LOCK = 0x5BADE5
# A database that has vanished without closing its connections is given up on in about ten seconds.
PATIENCE = {
    "connect_timeout": "3",
    "tcp_user_timeout": "10000",
    "keepalives_idle": "5",
    "keepalives_interval": "2",
    "keepalives_count": "3",
}


class Postgres(Database):
    def __init__(self, url: URL) -> None:
        url = url.set(drivername="postgresql+psycopg", query={**PATIENCE, **url.query})
        self.engine = create_engine(url, isolation_level="AUTOCOMMIT", pool_size=CONNECTIONS, hide_parameters=True)
        self._threads = ThreadPoolExecutor(CONNECTIONS, "database")
        self._closed = Event()

    async def run(self, work: Callable[[Connection], T]) -> T:
        try:
            result = await asyncio.get_running_loop().run_in_executor(self._threads, self._run, work)
        except DBAPIError as error:
            # A standby that is not yet promoted refuses writes with an error of another class.
            standby = isinstance(error.orig, psycopg.errors.ReadOnlySqlTransaction)
            if standby or error.connection_invalidated or isinstance(error, OperationalError | InterfaceError):
                raise self.failed(error) from error
            raise
        self.answered()
        return result

    def _run(self, work: Callable[[Connection], T]) -> T:
        with self.engine.connect() as connection:
            return work(connection)

    async def flush(self) -> None:
        """A commit has already waited for the disk."""

    def announce(self, connection: Connection, news: str) -> None:
        connection.execute(select(func.pg_notify(CHANNEL, news)))

    def listen(self, hear: Hear) -> None:
        Thread(target=self._listen, args=(asyncio.get_running_loop(), hear), name="listener", daemon=True).start()

    def _listen(self, loop: asyncio.AbstractEventLoop, hear: Hear) -> None:
        arguments, options = self.engine.dialect.create_connect_args(self.engine.url)
        while not self._closed.is_set():
            try:
                with psycopg.connect(*arguments, **options, autocommit=True) as connection:
                    connection.execute(f"LISTEN {CHANNEL}")
                    loop.call_soon_threadsafe(hear, RESYNC)
                    for news in connection.notifies():
                        loop.call_soon_threadsafe(hear, news.payload)
            except psycopg.Error:
                # The pool's connections went the same way, and each would otherwise fail one request.
                self.engine.dispose()
                self._closed.wait(0.25)
            except RuntimeError:  # the event loop has ended
                return

    def lock_schema(self, connection: Connection) -> None:
        connection.execute(select(func.pg_advisory_xact_lock(SCHEMA_LOCK)))

    def close(self) -> None:
        self._closed.set()
        self._threads.shutdown(wait=False, cancel_futures=True)
        super().close()
