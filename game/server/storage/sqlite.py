"""SQLite, for one worker.

Statements run on the event loop: in WAL mode a commit is one short write, cheaper than a hand-over to a thread. The
slow part, waiting for the disk, is left to `flush`, where one fsync in a thread serves every waiting request.
"""

from __future__ import annotations

import asyncio
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from time import monotonic, sleep
from typing import BinaryIO, cast

from sqlalchemy import URL, Connection, create_engine
from sqlalchemy.exc import DatabaseError, OperationalError

from game.disk import sync_file
from game.profile.lock import take_lock
from game.server.errors import CannotStart
from game.server.storage.database import Database, T
from game.server.storage.group_commit import GroupCommit
from game.server.storage.news import Publishable, Subscriber

BUSY_SECONDS = 2
_UNWRITABLE = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_READONLY)
_DAMAGED = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
# A checkpoint waits for the disk on the event loop, so the log may grow to 16 MB first, four times SQLite's default.
CHECKPOINT_PAGES = 4000
# As in SQLite itself: the log's size matters, and the time of its last change does not.
_sync_file = partial(sync_file, data_only=True)


class LocalNews:
    """A `NewsChannel` within one process, which holds news back until its transaction has ended."""

    def __init__(self) -> None:
        self._subscriber: Subscriber | None = None
        self._held: list[Publishable] = []

    def publish(self, connection: Connection, news: Publishable) -> None:
        self._held.append(news)

    def subscribe(self, subscriber: Subscriber) -> None:
        self._subscriber = subscriber

    def deliver(self) -> None:
        if self._subscriber:
            for news in self._held:
                asyncio.get_running_loop().call_soon(self._subscriber, news)

    def clear(self) -> None:
        self._held.clear()


class Sqlite(Database):
    """A database in one SQLite file."""

    news: LocalNews

    def __init__(self, url: URL, *, locked: bool = False) -> None:
        if url.database in (None, "", ":memory:"):
            raise CannotStart("an SQLite URL needs a file, as in sqlite:///spades.db")
        self._path = Path(url.database or "").expanduser().resolve()
        self.engine = create_engine(url, creator=self._connect, hide_parameters=True)
        self.news = LocalNews()
        self._connection: Connection | None = None
        self._wal: BinaryIO | None = None
        self._syncs = GroupCommit(self._sync)
        self._rows_written = self._rows_synced = 0
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            if not self._path.exists():
                self._path.touch(0o600)  # it holds hidden cards and password hashes
            self._lock = self._take_lock() if locked else None
        except OSError as error:
            raise CannotStart(f"cannot make the database {self._path}: {error.strerror}") from error

    def _take_lock(self) -> BinaryIO:
        """Shuts out a second server, which would miss this one's news. One that is just stopping is waited for."""
        give_up = monotonic() + BUSY_SECONDS
        while (lock := take_lock(Path(f"{self._path}-lock"))) is None:
            if monotonic() > give_up:
                raise CannotStart(f"another server is using {self._path}; stop it, or give another --database")
            sleep(0.05)
        return lock

    def _connect(self) -> sqlite3.Connection:
        # The driver begins a transaction at the first write, so a read takes no lock.
        connection = sqlite3.connect(self._path, timeout=BUSY_SECONDS, isolation_level="IMMEDIATE")
        connection.execute("PRAGMA fullfsync=ON")  # for checkpoints on macOS, as in `sync_file`
        # Turning WAL on does not wait for a lock as other statements do.
        give_up = monotonic() + BUSY_SECONDS
        while monotonic() < give_up:
            with suppress(sqlite3.OperationalError):
                connection.execute("PRAGMA journal_mode=WAL")
                break
            sleep(0.05)
        connection.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=NORMAL; PRAGMA foreign_keys=ON")
        connection.execute(f"PRAGMA wal_autocheckpoint={CHECKPOINT_PAGES}")
        return connection

    async def run(self, work: Callable[[Connection], T]) -> T:
        try:
            connection = self._connection = self._connection or self.engine.connect()
            with connection.begin():
                result = work(connection)
            self.news.deliver()
        except DatabaseError as error:
            code = getattr(error.orig, "sqlite_errorcode", 0) & 0xFF
            if code in _DAMAGED:
                raise self._note_damage(str(error.orig)) from error
            if not isinstance(error, OperationalError):
                raise
            if not code:  # the driver's own error, which quotes the text
                raise self._note_damage("it holds text that is not UTF-8") from error
            raise self._note_failure(error, unwritable=code in _UNWRITABLE) from error
        finally:
            self.news.clear()
        self._rows_written = cast(sqlite3.Connection, connection.connection.driver_connection).total_changes
        self._note_success()
        return result

    async def flush(self) -> None:
        if self._rows_synced < self._rows_written:
            await self._syncs.submit(self._rows_written)

    async def _sync(self, wanted: list[int]) -> None:
        """Syncs the write-ahead log, unless the last sync covered all these counts of rows."""
        if max(wanted) <= self._rows_synced:
            return
        written = self._rows_written
        try:
            # SQLite keeps no lock on this file, and keeps the file itself for as long as our connection is open.
            self._wal = self._wal or open(f"{self._path}-wal", "r+b", buffering=0)  # noqa: SIM115
            await asyncio.get_running_loop().run_in_executor(None, _sync_file, self._wal.fileno())
        except OSError as error:
            raise self._note_failure(error, unwritable=True) from error
        self._rows_synced = written

    def _lock_schema(self, connection: Connection) -> None:
        connection.exec_driver_sql("BEGIN IMMEDIATE")

    def close(self) -> None:
        if self._wal:
            self._wal.close()
        if self._connection:
            self._connection.close()
        super().close()
        if self._lock:
            self._lock.close()
