"""Builds a stand-in for the JAWS screen reader, runs it under Wine, and reads what it was asked to do."""

from __future__ import annotations

import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from subprocess import DEVNULL, PIPE

from tools.dist.assertions import TIMEOUT, expect, wait_for
from tools.dist.wine import Wine, windows_path

_COMPILER, _PACKAGE = "x86_64-w64-mingw32-gcc", "gcc-mingw-w64-x86-64-win32"


class Requests:
    """What programs have asked of the stand-in so far."""

    def __init__(self, log: Path) -> None:
        self._log = log

    def lines(self) -> list[str]:
        return self._log.read_text(encoding="utf-8", errors="replace").splitlines()

    def spoken(self) -> list[str]:
        return [line.removeprefix("say ") for line in self.lines() if line.startswith("say ")]


def _compile(library: Path) -> None:
    expect(shutil.which(_COMPILER), f"this trial needs {_COMPILER}, from Debian's {_PACKAGE}")
    command = [_COMPILER, "-shared", "-o", str(library), str(Path(__file__).with_suffix(".c"))]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    expect(not result.returncode, f"the stand-in for JAWS does not compile: {result.stderr}")


@contextmanager
def running_jaws(wine: Wine, folder: Path) -> Iterator[Requests]:
    """Run the stand-in, with its files in `folder`. Meanwhile Windows says that a screen reader is running."""
    library, log = folder / "jaws.dll", folder / "jaws.txt"
    _compile(library)
    command = wine.command("rundll32", f"{windows_path(library)},Run")
    with log.open("wb") as output:
        process = subprocess.Popen(command, env=wine.environment, stdin=PIPE, stdout=output, stderr=DEVNULL)
    try:
        requests = Requests(log)
        wait_for("the stand-in for JAWS", requests.lines)
        yield requests
    finally:
        process.communicate(timeout=TIMEOUT)
