"""A private X server."""

from __future__ import annotations

import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def private_display(size: str) -> Iterator[str]:
    """Yields the display's name. Raises `FileNotFoundError` where Xvfb is not installed."""
    read, write = os.pipe()
    command = ["Xvfb", "-displayfd", str(write), "-screen", "0", f"{size}x24", "-nolisten", "tcp", "-noreset"]
    with os.fdopen(read) as pipe, subprocess.Popen(command, pass_fds=[write], stderr=subprocess.DEVNULL) as server:
        os.close(write)
        try:
            yield f":{pipe.readline().strip()}"
        finally:
            server.terminate()
