"""What every command writes: text that a terminal cannot obey, and output that may fail."""

from __future__ import annotations

import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from typing import Any, TextIO, cast


class OutputError(Exception):
    """Standard output cannot be written. It is no `OSError`, so no handler of other files takes it for its own."""


def printable(text: str) -> str:
    """The text with each control character spelled out, as in `\\x1b`."""
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)


def print_error(error: Exception) -> None:
    """Print an error as one line on standard error."""
    print(f"spades: {printable(str(error))}", file=sys.stderr)


class _CheckedStream:
    """A text stream whose failures are `OutputError`."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        with self._checked():
            return self._stream.write(text)

    def flush(self) -> None:
        with self._checked():
            self._stream.flush()

    @contextmanager
    def _checked(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            # Python flushes standard output once more as it exits, and would report the failure again.
            with open(os.devnull, "wb") as nowhere:
                os.dup2(nowhere.fileno(), self._stream.fileno())
            raise OutputError(f"cannot write the output: {(error.strerror or str(error)).lower()}") from error


@contextmanager
def checked_output() -> Iterator[None]:
    """Raises `OutputError` if anything printed within it cannot be written, at the latest as it ends."""
    if sys.stdout is None:
        yield
        return
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A file's name may hold letters that the output's encoding lacks.
        sys.stdout.reconfigure(errors="backslashreplace")
    with redirect_stdout(cast(TextIO, _CheckedStream(sys.stdout))) as stream:
        try:
            yield
        finally:
            stream.flush()
