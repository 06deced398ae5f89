"""Starts an unpacked build on this system: a hand in a window, and a sign-up on its server. It needs only Python."""

from __future__ import annotations

import argparse
import json
import os
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from subprocess import PIPE, Popen
from tempfile import mkdtemp
from threading import Timer
from urllib.parse import urlsplit

PATIENCE = 300


class Failed(Exception):
    """A fault in the build that is being tried."""


@contextmanager
def started(program: Path, folder: Path, *words: str) -> Iterator[Popen[str]]:
    """Runs the build as a shell in `folder` would, and expects it to end well once its input is closed."""
    environment = os.environ | {"SPADES_HOME": str(folder / "Zoë's files"), "SPADES_DATABASE": "", "PWD": str(folder)}
    with Popen([program, *words], cwd=folder, env=environment, stdin=PIPE, stdout=PIPE, text=True) as process:
        watchdog = Timer(PATIENCE, process.kill)
        watchdog.start()
        try:
            yield process
        finally:
            process.communicate()
            watchdog.cancel()
    if process.returncode:
        raise Failed(f"`{words[0]}` ended with status {process.returncode}")


def play_a_hand(program: Path, folder: Path) -> None:
    """Have the build play a hand in a window.

    The pictures' path is relative, which a Mac app could take to mean its own bundle.
    """
    game = ("--watch", "--speed", "instant", "--rule", "hand_limit=1", "--partner", "standard", "--seed", "1")
    with started(program, folder, "play", *game, "--size", "800x360", "--screenshots", "pictures"):
        pass
    if not (folder / "pictures" / "hand-01-the-end.png").exists():
        raise Failed(f"the hand left no last picture in {folder / 'pictures'}")


def sign_up(program: Path, folder: Path) -> None:
    """Register an account on the build's server.

    An account needs each compiled library of the server's, the password's hash among them.
    """
    account = {"username": "Ann", "email": "ann@example.com", "password": "a long password"}
    with started(program, folder, "serve", "--port", "0", "--with-parent") as server:
        assert server.stdout is not None
        if not (words := server.stdout.readline().split()):
            raise Failed("the server did not start")
        with closing(HTTPConnection("127.0.0.1", urlsplit(words[-1]).port, timeout=PATIENCE)) as connection:
            connection.request("POST", "/api/auth/register", json.dumps(account), {"content-type": "application/json"})
            if (status := connection.getresponse().status) != 201:
                raise Failed(f"signing up was answered with {status}")


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.start_build", description=__doc__)
    parser.add_argument("program", type=Path, help="the build's program; on Windows, spades-console.exe")
    parser.add_argument("folder", type=Path, help="where its pictures and its log are left")
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    folder, passed = Path(mkdtemp(prefix="run-", dir=options.folder)).resolve(), True
    for trial in (play_a_hand, sign_up):
        try:
            trial(options.program.resolve(), folder)
            print(f"ok    {trial.__name__}", flush=True)
        except (Failed, OSError, HTTPException) as error:
            print(f"FAULT {trial.__name__}: {error}", flush=True)
            passed = False
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
