"""Making a file's contents outlast a power cut."""

import os
import sys
from contextlib import suppress


def sync_file(descriptor: int, *, data_only: bool = False) -> None:
    """Wait until the drive has stored a file. `data_only` leaves out the time of its last change, where that helps."""
    if sys.platform == "darwin":
        import fcntl

        # On macOS, fsync stops at the drive's own cache. It is all that some network drives offer.
        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    (getattr(os, "fdatasync", os.fsync) if data_only else os.fsync)(descriptor)
