"""A `spades serve` process, and what processes cost."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from subprocess import PIPE, Popen
from typing import Self

from game.own_command import own_command


class Server:
    """A `spades serve` process on a free loopback port, a new one at each start."""

    def __init__(self, database: str, log: Path, *flags: str, command: Callable[..., list[str]] = own_command) -> None:
        self.database, self.log = database, log
        self._command = command("serve", "--port", "0", "--with-parent", "--database", database, *flags)
        self.url = ""
        self.launch()

    def launch(self) -> None:
        with self.log.open("a") as log:
            self.process = Popen(self._command, stdin=PIPE, stdout=PIPE, stderr=log, text=True)

    def wait_until_listening(self) -> Self:
        assert self.process.stdout is not None
        if not (line := self.process.stdout.readline()):
            raise RuntimeError(f"The server did not start: {self.log.read_text()}")
        self.url = line.split()[-1]
        return self

    def kill(self) -> None:
        self.process.kill()
        self.process.communicate()

    def restart(self) -> None:
        self.kill()
        self.launch()
        self.wait_until_listening()

    def __enter__(self) -> Self:
        return self.wait_until_listening()

    def __exit__(self, *_: object) -> None:
        if self.process.returncode is None:
            try:
                self.process.communicate(timeout=60)
            finally:
                self.process.kill()


def children(pid: int) -> list[int]:
    """The ids of a process's children. Linux only, like the two below."""
    found = []
    for entry in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            if int(_status(entry.name)[1]) == pid:
                found.append(int(entry.name))
    return found


def _status(pid: int | str) -> list[str]:
    return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()


def cpu_seconds(pids: Iterable[int], *, with_children: bool = True) -> float:
    """The CPU time that these processes have used so far."""
    ticks = 0
    for pid in pids:
        ticks += sum(map(int, _status(pid)[11 : 15 if with_children else 13]))
        for child in children(pid) if with_children else ():
            with suppress(OSError):
                ticks += sum(map(int, _status(child)[11:15]))
    return ticks / os.sysconf("SC_CLK_TCK")


def peak_megabytes(pid: int) -> float:
    """The most memory that a process has held."""
    lines = Path(f"/proc/{pid}/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith("VmHWM")) / 1024
