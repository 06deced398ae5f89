"""PostgreSQL, for any number of workers. Statements run in threads, and LISTEN/NOTIFY carries the news."""

from __future__ import annotations

import asyncio
import json
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from threading import Event, Thread

import psycopg
from psycopg.errors import PipelineAborted
from sqlalchemy import URL, Connection, Engine, create_engine, func, select
from sqlalchemy.exc import DBAPIError, InterfaceError, OperationalError

from game.server.encoding import encode
from game.server.storage.database import Database, T
from game.server.storage.news import (
    LobbyEvent,
    News,
    NewsMissed,
    Publishable,
    SignedOut,
    Subscriber,
    TableChanged,
    TableEvent,
)

CHANNEL = "spades"
CONNECTIONS = 8
SCHEMA_LOCK = 0x5BADE5
# A database that has vanished without closing its connections is given up on in about ten seconds.
TIMEOUTS = {
    "connect_timeout": "3",
    "tcp_user_timeout": "10000",
    "keepalives_idle": "5",
    "keepalives_interval": "2",
    "keepalives_count": "3",
}
# When one row of several is refused, psycopg raises that, and may also warn that the rest were abandoned.
logging.getLogger("psycopg").addFilter(lambda record: not isinstance(_last_argument(record), PipelineAborted))


def _last_argument(record: logging.LogRecord) -> object:
    return record.args[-1] if isinstance(record.args, tuple) and record.args else None


class PostgresNews:
    """A `NewsChannel` on LISTEN/NOTIFY, with a thread and a connection of its own for listening."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._closed = Event()

    def publish(self, connection: Connection, news: Publishable) -> None:
        connection.execute(select(func.pg_notify(CHANNEL, _dump_news(news))))

    def subscribe(self, subscriber: Subscriber) -> None:
        Thread(target=self._listen, args=(asyncio.get_running_loop(), subscriber), name="news", daemon=True).start()

    def close(self) -> None:
        self._closed.set()

    def _listen(self, loop: asyncio.AbstractEventLoop, subscriber: Subscriber) -> None:
        arguments, options = self._engine.dialect.create_connect_args(self._engine.url)
        while not self._closed.is_set():
            try:
                with psycopg.connect(*arguments, **options, autocommit=True) as connection:
                    connection.execute(f"LISTEN {CHANNEL}")
                    loop.call_soon_threadsafe(subscriber, NewsMissed())
                    for notification in connection.notifies():
                        if news := _load_news(notification.payload):
                            loop.call_soon_threadsafe(subscriber, news)
            except psycopg.Error:
                # The pool's connections went the same way, and each would otherwise fail one request.
                self._engine.dispose()
                self._closed.wait(0.25)
            except RuntimeError:  # the event loop has ended
                return


def _dump_news(news: Publishable) -> str:
    """Writes news in the words that the first release's workers use, so that both can share a database."""
    if isinstance(news, SignedOut):
        return f"logout {news.token_hash}"
    event = encode({"type": news.type, "payload": news.payload}).decode()
    return f"lobby {event}" if isinstance(news, LobbyEvent) else f"phrase {news.table_id} {event}"


def _load_news(text: str) -> News | None:
    """Reads a notification, or returns None for one that this release does not know."""
    kind, _, rest = text.partition(" ")
    table_id, _, detail = rest.partition(" ")
    try:
        match kind:
            case "change":
                return TableChanged(table_id, int(detail))
            case "lobby":
                return LobbyEvent(**json.loads(rest))
            case "phrase":
                return TableEvent(table_id, **json.loads(detail))
            case "logout":
                return SignedOut(rest)
    except (TypeError, ValueError):
        pass
    return None


class Postgres(Database):
    """A database on a PostgreSQL server."""

    news: PostgresNews

    def __init__(self, url: URL) -> None:
        url = url.set(drivername="postgresql+psycopg", query={**TIMEOUTS, **url.query})
        self.engine = create_engine(url, pool_size=CONNECTIONS, hide_parameters=True)
        self.news = PostgresNews(self.engine)
        self._threads = ThreadPoolExecutor(CONNECTIONS, "database")

    async def run(self, work: Callable[[Connection], T]) -> T:
        try:
            result = await asyncio.get_running_loop().run_in_executor(self._threads, self._run, work)
        except DBAPIError as error:
            if isinstance(error.orig, psycopg.errors.DataCorrupted | psycopg.errors.IndexCorrupted):
                raise self._note_damage(str(error.orig)) from error
            # A standby that is not yet promoted refuses writes with an error of another class.
            if isinstance(error.orig, psycopg.errors.DiskFull | psycopg.errors.ReadOnlySqlTransaction):
                raise self._note_failure(error, unwritable=True) from error
            if error.connection_invalidated or isinstance(error, OperationalError | InterfaceError):
                raise self._note_failure(error) from error
            raise
        self._note_success()
        return result

    def _run(self, work: Callable[[Connection], T]) -> T:
        with self.engine.begin() as connection:
            return work(connection)

    async def flush(self) -> None:
        """Does nothing: a commit has already waited for the disk."""

    def _lock_schema(self, connection: Connection) -> None:
        connection.execute(select(func.pg_advisory_xact_lock(SCHEMA_LOCK)))

    def close(self) -> None:
        self.news.close()
        self._threads.shutdown(wait=False, cancel_futures=True)
        super().close()
