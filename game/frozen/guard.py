"""Runs a command for someone who may have no terminal: faults go to a log, and a crash gets a readable message."""

from __future__ import annotations

import faulthandler
import io
import platform
import sys
import traceback
from contextlib import redirect_stderr, suppress
from datetime import datetime
from pathlib import Path
from typing import TextIO

from game import __version__, cli
from game.profile.folder import player_folder

LOG_NAME = "spades.log"
LOG_BYTES = 500_000
CRASHED = 70


class Log(io.TextIOBase):
    """A standard error that keeps a copy in the player's folder. A folder that cannot be written costs only that."""

    def __init__(self, terminal: TextIO, command: str) -> None:
        self._terminal = terminal
        self.path = player_folder() / LOG_NAME
        self.file: TextIO | None = None
        self.last_line = ""
        with suppress(OSError):
            if self.path.stat().st_size > LOG_BYTES:
                self.path.replace(self.path.with_suffix(".old.log"))
        with suppress(OSError):
            self.path.parent.mkdir(parents=True, exist_ok=True)
            file = self.path.open("a", buffering=1, encoding="utf-8", errors="replace")
            system = f"{sys.platform} {platform.machine()}"
            file.write(f"{datetime.now():%Y-%m-%d %H:%M:%S} spades {__version__} on {system}: {command}\n")
            self.file = file

    def keep(self, text: str) -> None:
        """Write to the log file alone."""
        if self.file:
            with suppress(OSError):
                self.file.write(text)

    def write(self, text: str) -> int:
        self.keep(text)
        self.last_line = text.strip() or self.last_line
        self._terminal.write(text)
        return len(text)

    def flush(self) -> None:
        self._terminal.flush()


def run_guarded(words: list[str]) -> int:
    """Run `spades WORDS` and return its exit status, with any crash logged and explained."""
    # Only the command's name is logged: its flags may hold a database's password.
    command = words[0] if words else "title"
    windowed = command in ("title", "play", "join")
    log = Log(sys.stderr, command) if windowed else None
    try:
        if log is None:
            return cli.main(words)
        _log_native_faults(log)
        with redirect_stderr(log):
            status = cli.main(words)
        if status == 1 and not words:
            _show("Spades cannot go on", log.last_line)
        return status
    except Exception:
        log = log or Log(sys.stderr, command)
        log.keep(traceback.format_exc())
        details = f"The details are in {log.path}" if log.file else traceback.format_exc(limit=0).strip()
        print(f"spades: stopped by a fault of its own. {details}", file=sys.stderr)
        if windowed and "--watch" not in words:
            _show("Sorry, Spades has stopped", f"Start it again to go on from your last saved move.\n\n{details}")
        return CRASHED


def _log_native_faults(log: Log) -> None:
    if log.file:
        faulthandler.enable(log.file)
        _log_panda3d(log.path)


def _log_panda3d(path: Path) -> None:
    from panda3d.core import Filename, MultiplexStream, Notify

    stream = MultiplexStream()
    stream.add_file(Filename.from_os_specific(str(path)))
    Notify.ptr().set_ostream_ptr(stream, True)


def _show(title: str, text: str) -> None:
    # The window may be the very thing that is broken, and the message has already been printed and logged.
    with suppress(Exception):
        from game.client.platform.crash_screen import show_crash_screen

        show_crash_screen(title, text)
