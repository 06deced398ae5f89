"""A table server on this computer: a child `spades serve` that ends when the game does."""

from __future__ import annotations

import os
import subprocess
from contextlib import suppress
from pathlib import Path
from threading import Lock, Thread
from urllib.parse import quote, urlsplit

from game.network import local_addresses
from game.own_command import START_AGAIN, own_command
from game.tables.remote.api import NetworkError

EVERYWHERE = "0.0.0.0"
_STOP_SECONDS = 5
_CANNOT_LISTEN = 69  # the exit status that the child is asked for: EX_UNAVAILABLE in sysexits.h


class _CannotListen(NetworkError):
    """The server's process could not bind its port."""


def listening_address() -> str:
    """The address on which a hosted server listens."""
    return os.environ.get("SPADES_LISTEN") or EVERYWHERE


class HostedServer:
    """Starts and stops a child `spades serve` for games hosted on this computer.

    Its database is in the player's folder, so its games outlast it.
    """

    def __init__(self, folder: Path, port: int) -> None:
        self._folder, self._host = folder, listening_address()
        self.child: subprocess.Popen[bytes] | None = None
        self._starting = Lock()
        self._stopped = False
        self.port = port
        self.addresses: list[str] = []  # what friends type; none if this computer is on no network

    @property
    def died(self) -> bool:
        return not self._starting.locked() and self.child is not None and self.child.poll() is not None

    def start(self) -> str:
        """Wait until it is listening, and return the host's own URL for it. The last port is kept if it is free."""
        with self._starting:
            if self.child is None or self.child.poll() is not None:
                try:
                    self._launch(self.port)
                except _CannotListen:
                    self._launch(0)
            hosts = local_addresses() if self._host == EVERYWHERE else [self._host]
            self.addresses = [f"{host}:{self.port}" for host in hosts]
            return f"http://{'127.0.0.1' if self._host == EVERYWHERE else self._host}:{self.port}"

    def _launch(self, port: int) -> None:
        self._end_child()
        database, log = quote(str(self._folder / "hosted.db"), safe="/:\\ "), self._folder / "hosted.log"
        flags = ("--host", self._host, "--port", str(port), "--database", f"sqlite:///{database}", "--with-parent")
        failure = NetworkError
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            with log.open("wb") as errors:
                child = self.child = subprocess.Popen(
                    own_command("serve", *flags, "--listen-status", str(_CANNOT_LISTEN)),
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    stderr=errors,
                    creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
                )
            assert child.stdout is not None
            with child.stdout as output:
                words = output.readline().decode(errors="replace").split()
            if self._stopped:
                self._end_child()
            if words and (listening := urlsplit(words[-1]).port):
                self.port = listening
                Thread(target=self._restart_if_asked, args=[child], name="hosting", daemon=True).start()
                return
            self._end_child()
            if child.returncode == _CANNOT_LISTEN:
                failure = _CannotListen
            reason = (log.read_text(errors="replace").strip().splitlines() or ["it gave no reason"])[-1]
        except OSError as error:
            reason = error.strerror or str(error)
        raise failure(f"The server could not start: {reason.removeprefix('spades: ')[:200].rstrip('.')}.")

    def _restart_if_asked(self, child: subprocess.Popen[bytes]) -> None:
        """Friends may be playing while the host is in the menus, where nothing else would notice."""
        if child.wait() == START_AGAIN and not self._stopped:
            with suppress(NetworkError):  # the host's next visit to the table tries again, and gives the reason
                self.start()

    def stop(self) -> None:
        self._stopped = True
        self._end_child()

    def _end_child(self) -> None:
        if (child := self.child) is None:
            return
        if child.stdin:
            child.stdin.close()
        try:
            child.wait(_STOP_SECONDS)
        except subprocess.TimeoutExpired:
            child.kill()
            child.wait()
