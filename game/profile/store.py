"""Files that survive a kill at any moment, written without waiting for the disk.

A change is first dropped into `pending/`, under a name that gives its order, its checksum and its target. That goes
no further than the system's cache, so it is quick, and it outlives the process. A thread then syncs it to the disk
and renames it over the target. The next start finishes whatever was left, and drops a file that was cut short.
"""

from __future__ import annotations

import os
import re
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import count
from pathlib import Path
from threading import RLock
from typing import BinaryIO, NamedTuple
from zlib import crc32

from game.disk import sync_file
from game.profile.lock import take_lock

_DELETE = "delete"
_PENDING_NAME = re.compile(rf"(\d+)\.([0-9a-f]{{8}}|{_DELETE})\.((?:\w+\+)?\w[\w.-]*)")
_PRIVATE = 0o600


class _Change(NamedTuple):
    """A write or a deletion of one file."""

    name: str
    data: bytes | None  # None deletes the file


class Store:
    """Named files in one folder. Whatever cannot be written is kept in memory, so reads always see the last write."""

    def __init__(self, folder: Path | None, notify: Callable[[str], None]) -> None:
        self._folder = folder
        self._notify = notify
        self._mutex = RLock()
        self._newest: dict[str, _Change] = {}  # changes that have not reached their target
        self._waiting: dict[str, _Change] = {}  # those of them that have not even reached `pending/`
        self._stuck: dict[str, Path] = {}
        self._never_overwrite: set[str] = set()
        self._order = count()
        self._failure_reported = False
        self._writer = ThreadPoolExecutor(1, "save")
        self._lock: BinaryIO | None = None
        if folder is not None:
            self._open(folder)

    def _open(self, folder: Path) -> None:
        try:
            (folder / "pending").mkdir(parents=True, exist_ok=True)
            self._lock = take_lock(folder / "lock")
            if self._lock is None:
                self._notify("Spades is already open in another window, so nothing played in this one is saved.")
            else:
                self._recover(folder / "pending")
        except OSError as error:
            self._report_failure(error)
            self.close()

    def _recover(self, pending: Path) -> None:
        for path in sorted(pending.iterdir()):
            if not (match := _PENDING_NAME.fullmatch(path.name)):
                continue
            self._order = count(int(match[1]) + 1)
            change = _Change(match[3].replace("+", "/"), None if match[2] == _DELETE else path.read_bytes())
            if _checksum(change.data) == match[2]:
                self._newest[change.name] = change
                self._commit(path, change)
            else:
                path.unlink()

    def _path(self, name: str) -> Path:
        if self._folder is None:
            raise FileNotFoundError(name)
        return self._folder / name

    def read(self, name: str, limit: int = -1) -> bytes | None:
        """Up to `limit` bytes of a file, or None if there is none. Raises `OSError` if it cannot be read."""
        if change := self._newest.get(name):
            return change.data
        try:
            with self._path(name).open("rb") as file:
                return file.read(limit)
        except (FileNotFoundError, NotADirectoryError):
            return None

    def names(self, subfolder: str) -> set[str]:
        """The files in a subfolder, without its own name."""
        with self._mutex:
            changes = list(self._newest.values())
        found: set[str] = set()
        with suppress(OSError):
            found.update(os.listdir(self._path(subfolder)))
        for name, data in changes:
            parent, _, file = name.rpartition("/")
            if parent == subfolder:
                (found.discard if data is None else found.add)(file)
        return found

    def write(self, name: str, data: bytes | None) -> None:
        """Replace a file, or delete it if `data` is None. Changes reach the disk in the order made."""
        with self._mutex:
            self._newest[name] = change = _Change(name, data)
            if name not in self._never_overwrite:
                self._waiting.pop(name, None)
                self._waiting[name] = change
                self._stage_waiting()

    def append(self, name: str, data: bytes) -> None:
        """Add to a cache, whose reader must expect gaps and torn lines."""
        if self._lock is not None:
            with suppress(OSError), self._path(name).open("ab") as file:
                file.write(data)

    def move(self, name: str, to: str) -> bool:
        """Keep a file under another name. If that fails, it stays where it is and is never overwritten."""
        with self._mutex:
            if change := self._newest.get(name):
                self.write(to, change.data)
                self.write(name, None)
                return True
            if self._lock is not None:
                try:
                    self._path(to).parent.mkdir(exist_ok=True)
                    self._path(name).rename(self._path(to))
                    return True
                except OSError as error:
                    self._report_failure(error)
            self._never_overwrite.add(name)
            self.write(name, None)
            return False

    def close(self) -> None:
        """Wait for the disk, and let go of the folder."""
        with self._mutex:
            self._stage_waiting()
            lock, self._lock = self._lock, None
        self._writer.shutdown()
        if lock is not None:
            lock.close()

    def _stage_waiting(self) -> None:
        # Stopping at the first failure means that a game is never overwritten before its copy is safe.
        while self._lock is not None and self._waiting:
            change = next(iter(self._waiting.values()))
            label = f"{next(self._order):012}.{_checksum(change.data)}.{change.name.replace('/', '+')}"
            path = self._path("pending") / label
            try:
                with open(path, "wb", opener=lambda target, flags: os.open(target, flags, _PRIVATE)) as file:
                    file.write(change.data or b"")
            except OSError as error:
                with suppress(OSError):
                    path.unlink()
                self._report_failure(error)
                return
            del self._waiting[change.name]
            # While Python exits it starts no more work, and the next start finishes this change.
            with suppress(RuntimeError):
                self._writer.submit(self._commit, path, change)

    def _commit(self, path: Path, change: _Change) -> None:
        target = self._path(change.name)
        try:
            # Left in `pending/`, an older change would undo this one at the next start.
            if older := self._stuck.pop(change.name, None):
                older.unlink(missing_ok=True)
            with self._mutex:
                overtaken = self._newest[change.name] is not change and change.name not in self._waiting
            if overtaken:
                path.unlink()
            elif change.data is None:
                target.unlink(missing_ok=True)
                path.unlink()
            else:
                _sync_and_replace(path, target)
        except OSError as error:
            self._stuck[change.name] = path
            self._report_failure(error)
            return
        with self._mutex:
            if self._newest[change.name] is change:
                del self._newest[change.name]

    def _report_failure(self, error: OSError) -> None:
        with self._mutex:
            if not self._failure_reported:
                self._failure_reported = True
                self._notify(f"Your game cannot be saved ({error.strerror or error}). You can keep playing.")


def _checksum(data: bytes | None) -> str:
    return _DELETE if data is None else f"{crc32(data):08x}"


def _sync_and_replace(path: Path, target: Path) -> None:
    with path.open("ab") as file:
        sync_file(file.fileno())
    target.parent.mkdir(exist_ok=True)
    # Windows refuses while a reader, such as a virus scanner, has the target open.
    for pause in (0.01, 0.05, 0.2):
        with suppress(PermissionError):
            path.replace(target)
            return
        time.sleep(pause)
    path.replace(target)
