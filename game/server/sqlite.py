"""SQLite, for one worker.

Statements run on the event loop: in WAL mode a commit is one short write, cheaper than a hand-over to a thread. The
slow part, waiting for the disk, is left to `flush`, where one fsync in a thread serves every waiting request.
"""

from __future__ import annotations

import asyncio
import os
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from time import monotonic, sleep

import sqlalchemy.dialects.sqlite  # noqa: F401  (a frozen build holds only what is imported by name)
from sqlalchemy import URL, Connection, create_engine
from sqlalchemy.exc import OperationalError

from game.server.database import Database, Hear, T
from game.server.refusals import CannotStart

BUSY_SECONDS = 2


class Sqlite(Database):
    begin = "BEGIN IMMEDIATE"

    def __init__(self, url: URL) -> None:
        if url.database in (None, "", ":memory:"):
            raise CannotStart("an SQLite URL needs a file, as in sqlite:///spades.db")
        self._path = Path(url.database or "").expanduser().resolve()
        self.engine = create_engine(url, creator=self._connect, isolation_level="AUTOCOMMIT", hide_parameters=True)
        self._connection: Connection | None = None
        self._hear: Hear | None = None
        self._syncing = asyncio.Lock()
        self._flushed = 0
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            if not self._path.exists():
                self._path.touch(0o600)  # it holds hidden cards and password hashes
        except OSError as error:
            raise CannotStart(f"cannot make the database {self._path}: {error.strerror}") from error

    def _connect(self) -> sqlite3.Connection:
        self._driver = connection = sqlite3.connect(self._path, timeout=BUSY_SECONDS)
        # Turning WAL on does not wait for a lock as other statements do.
        give_up = monotonic() + BUSY_SECONDS
        while monotonic() < give_up:
            with suppress(sqlite3.OperationalError):
                connection.execute("PRAGMA journal_mode=WAL")
                break
            sleep(0.05)
        connection.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=NORMAL; PRAGMA foreign_keys=ON")
        return connection

    async def run(self, work: Callable[[Connection], T]) -> T:
        try:
            self._connection = self._connection or self.engine.connect()
            result = work(self._connection)
        except OperationalError as error:
            raise self.failed(error) from error
        self.answered()
        return result

    async def flush(self) -> None:
        wanted = self._driver.total_changes
        if self._flushed >= wanted:
            return
        async with self._syncing:
            if self._flushed < wanted:
                written = self._driver.total_changes
                try:
                    await asyncio.get_running_loop().run_in_executor(None, self._sync)
                except OSError as error:
                    raise self.failed(error) from error
                self._flushed = written

    def _sync(self) -> None:
        # SQLite keeps no lock on this file, so closing it here releases none.
        log = os.open(f"{self._path}-wal", os.O_RDWR)
        try:
            os.fsync(log)
        finally:
            os.close(log)

    def announce(self, connection: Connection, news: str) -> None:
        if self._hear:
            asyncio.get_running_loop().call_soon(self._hear, news)

    def listen(self, hear: Hear) -> None:
        self._hear = hear

    def lock_schema(self, connection: Connection) -> None:
        """BEGIN IMMEDIATE has already locked the whole file."""

    def close(self) -> None:
        if self._connection:
            self._connection.close()
        super().close()
