"""A private PostgreSQL cluster in a temporary folder, on a free loopback port."""

from __future__ import annotations

import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from importlib.util import find_spec
from pathlib import Path
from typing import Any, Self
from uuid import uuid4

PROGRAMS = max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=Path("initdb")).parent


def missing() -> str | None:
    """Why no cluster can be started here."""
    if not PROGRAMS.is_absolute():
        return "needs PostgreSQL in /usr/lib/postgresql"
    return None if find_spec("psycopg") else "needs psycopg"


class PostgresCluster:
    """A PostgreSQL server of its own, which runs for the length of a `with` block."""

    def __init__(self) -> None:
        self._folder = tempfile.mkdtemp(prefix="spades-postgres-")
        self._quietly: dict[str, Any] = {"cwd": self._folder, "stdout": subprocess.DEVNULL}
        if os.geteuid() == 0:  # PostgreSQL refuses to run as root
            shutil.chown(self._folder, "postgres")
            self._quietly["user"] = "postgres"
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]

    def __enter__(self) -> Self:
        options = ["--username=spades", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync"]
        subprocess.run([PROGRAMS / "initdb", *options, "data"], check=True, **self._quietly)
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.crash()
        shutil.rmtree(self._folder)

    def start(self) -> None:
        where = ["-D", "data", "-h", "127.0.0.1", "-p", str(self.port), "-k", ""]
        self.process = subprocess.Popen([PROGRAMS / "postgres", *where], stderr=subprocess.DEVNULL, **self._quietly)
        ready = [str(PROGRAMS / "pg_isready"), "-h", "127.0.0.1", "-p", str(self.port), "-U", "spades"]
        give_up = time.monotonic() + 120
        while subprocess.run(ready, **self._quietly).returncode:
            if self.process.poll() is not None or time.monotonic() > give_up:
                raise RuntimeError("PostgreSQL did not start")
            time.sleep(0.1)

    def crash(self) -> None:
        """An immediate shutdown: no checkpoint, so the next start recovers from the log."""
        self.process.send_signal(signal.SIGQUIT)
        self.process.wait()

    def new_database(self) -> str:
        name, where = f"spades_{uuid4().hex}", ["-h", "127.0.0.1", "-p", str(self.port), "-U", "spades"]
        subprocess.run([PROGRAMS / "createdb", *where, name], check=True, **self._quietly)
        return f"postgresql://spades@127.0.0.1:{self.port}/{name}"
