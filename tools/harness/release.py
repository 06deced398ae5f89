"""The first release, checked out from git, so that it can be run beside the code in this tree."""

from __future__ import annotations

import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

FIRST_RELEASE = "1e78227"
_REPOSITORY = Path(__file__).parents[2]


class Release:
    """A commit's files in a folder. It runs on this interpreter, with the libraries installed here."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def python(self, code: str, *arguments: str) -> list[str]:
        """The command line that runs `code` where `game`, `tools` and `tests` are the release's.

        PYTHONPATH carries the same to the processes that it starts, such as the server's experts.
        """
        setup = f"import os, sys; os.environ['PYTHONPATH'] = p = {str(self.folder)!r}; sys.path.insert(0, p)"
        return [sys.executable, "-P", "-c", f"{setup}\n{code}", *arguments]

    def command(self, *words: str) -> list[str]:
        """The command line for the release's `spades WORDS`."""
        return self.python("import runpy; runpy.run_module('game', run_name='__main__', alter_sys=True)", *words)


@contextmanager
def checked_out(commit: str = FIRST_RELEASE) -> Iterator[Release]:
    """Unpacks a commit into a scratch folder, which is deleted afterwards."""
    archive = subprocess.run(["git", "archive", "--format=zip", "-0", commit], cwd=_REPOSITORY, capture_output=True)
    if archive.returncode:
        raise SystemExit(f"git cannot read commit {commit}: {archive.stderr.decode(errors='replace').strip()}")
    with TemporaryDirectory(prefix="spades-release-") as folder:
        ZipFile(BytesIO(archive.stdout)).extractall(folder)
        yield Release(Path(folder))
