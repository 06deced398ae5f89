"""A private X server."""

from __future__ import annotations

import os
import subprocess
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager


@contextmanager
def x_server(*command: str) -> Iterator[str]:
    """Runs an X server on a free display, and yields the display's name."""
    read, write = os.pipe()
    command += ("-displayfd", str(write), "-nolisten", "tcp", "-noreset")
    with os.fdopen(read) as pipe, subprocess.Popen(command, pass_fds=[write], stderr=subprocess.DEVNULL) as server:
        os.close(write)
        try:
            if not (number := pipe.readline().strip()):
                raise OSError(f"{command[0]} did not start")
            yield f":{number}"
        finally:
            server.terminate()


def private_display(size: str) -> AbstractContextManager[str]:
    """Yields an Xvfb display's name. Raises `FileNotFoundError` where Xvfb is not installed."""
    return x_server("Xvfb", "-screen", "0", f"{size}x24")
