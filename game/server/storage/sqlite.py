"""SQLite, for one worker.

Statements run on the event loop: in WAL mode a commit is one short write, cheaper than a hand-over to a thread. The
slow part, waiting for the disk, is left to `flush`, where one fsync in a thread serves every waiting request.
"""

from __future__ import annotations

import asyncio
import sqlite3
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from time import monotonic, sleep
from typing import Any, BinaryIO

from sqlalchemy import URL, Connection, create_engine
from sqlalchemy.dialects import sqlite
from sqlalchemy.exc import OperationalError

from game.disk import sync_file
from game.server.database import Database, Hear, Statement, T, Values, Write
from game.server.refusals import CannotStart

BUSY_SECONDS = 2
# A checkpoint waits for the disk on the event loop, so the log may grow to 16 MB first, four times SQLite's default.
CHECKPOINT_PAGES = 4000
# As in SQLite itself: the log's size matters, and the time of its last change does not.
_sync_file = partial(sync_file, data_only=True)


@cache
def _compile(statement: Statement, *given: str) -> tuple[str, list[str], dict[str, object]]:
    """The SQL, its parameters' names in order, and the values that the statement itself holds."""
    compiled = statement.compile(dialect=sqlite.dialect(paramstyle="qmark"), column_keys=list(given))
    constants = {name: value for name, value in compiled.params.items() if name not in given}
    return str(compiled), [*(compiled.positiontup or ())], constants


class Sqlite(Database):
    begin = "BEGIN IMMEDIATE"

    def __init__(self, url: URL) -> None:
        if url.database in (None, "", ":memory:"):
            raise CannotStart("an SQLite URL needs a file, as in sqlite:///spades.db")
        self._path = Path(url.database or "").expanduser().resolve()
        self.engine = create_engine(url, creator=self._connect, isolation_level="AUTOCOMMIT", hide_parameters=True)
        self._connection: Connection | None = None
        self._hear: Hear | None = None
        self._waiting: list[asyncio.Future[Exception | None]] = []
        self._syncing: asyncio.Task[None] | None = None
        self._log: BinaryIO | None = None
        self._flushed = 0
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            if not self._path.exists():
                self._path.touch(0o600)  # it holds hidden cards and password hashes
        except OSError as error:
            raise CannotStart(f"cannot make the database {self._path}: {error.strerror}") from error

    def _connect(self) -> sqlite3.Connection:
        self._driver = connection = sqlite3.connect(self._path, timeout=BUSY_SECONDS)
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
            self._connection = self._connection or self.engine.connect()
            result = work(self._connection)
        except OperationalError as error:
            raise self.failed(error) from error
        self.answered()
        return result

    def _execute(self, statement: Statement, values: Values) -> sqlite3.Cursor:
        """Every move comes this way, and SQLAlchemy's part in it would cost several times SQLite's."""
        text, names, constants = _compile(statement, *values)
        return self._driver.execute(text, [*map((constants | values if constants else values).__getitem__, names)])

    async def read(self, query: Statement, values: Values) -> Sequence[Sequence[Any]]:
        try:
            return self._execute(query, values).fetchall()
        except sqlite3.OperationalError as error:
            raise self.failed(error) from error

    async def write(self, writes: Sequence[Write], news: str | None = None) -> bool:
        try:
            if len(writes) == 1:
                self._execute(*writes[0])
            else:
                with self._driver:  # commits, or rolls back
                    self._driver.execute(self.begin)
                    for write in writes:
                        self._execute(*write)
        except sqlite3.IntegrityError:
            return False
        except sqlite3.OperationalError as error:
            raise self.failed(error) from error
        self.answered()
        if news:
            self._tell(news)
        return True

    async def flush(self) -> None:
        if self._flushed < self._driver.total_changes:
            self._waiting.append(flushed := asyncio.get_running_loop().create_future())
            self._syncing = self._syncing or asyncio.create_task(self._sync_for_all())
            if error := await flushed:
                raise self.failed(error) from error

    async def _sync_for_all(self) -> None:
        while self._waiting:
            waiting, self._waiting = self._waiting, []
            error = await self._sync()
            for flushed in waiting:
                if not flushed.cancelled():
                    flushed.set_result(error)
        self._syncing = None

    async def _sync(self) -> Exception | None:
        try:
            if (written := self._driver.total_changes) > self._flushed:
                # SQLite keeps no lock on this file, and keeps the file itself for as long as our connection is open.
                self._log = self._log or open(f"{self._path}-wal", "r+b", buffering=0)  # noqa: SIM115
                await asyncio.get_running_loop().run_in_executor(None, _sync_file, self._log.fileno())
                self._flushed = written
        except Exception as error:  # whatever it is, those who wait must be told
            return error
        return None

    def announce(self, connection: Connection, news: str) -> None:
        self._tell(news)

    def _tell(self, news: str) -> None:
        if self._hear:
            asyncio.get_running_loop().call_soon(self._hear, news)

    def listen(self, hear: Hear) -> None:
        self._hear = hear

    def lock_schema(self, connection: Connection) -> None:
        """BEGIN IMMEDIATE has already locked the whole file."""

    def close(self) -> None:
        if self._log:
            self._log.close()
        if self._connection:
            self._connection.close()
        super().close()
