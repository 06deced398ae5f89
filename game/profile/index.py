"""An index: a file of JSON rows that only grows. Each has a checksum, so that a damaged one is simply missing."""

from __future__ import annotations

import json
from collections.abc import Sequence
from typing import Any
from zlib import crc32

from game.profile.store import Store


def append_row(store: Store, name: str, row: Sequence[object]) -> None:
    """Add a row to an index."""
    line = json.dumps(row, separators=(",", ":")).encode()
    # The break comes first, so that a line cut short by a kill does not spoil the next.
    store.append(name, b"\n%08x %s" % (crc32(line), line))


def read_rows(store: Store, name: str) -> list[Any]:
    """An index's whole rows, oldest first. Raises `OSError` or `ValueError` if it cannot be read."""
    lines = (store.read(name) or b"").splitlines()
    whole = [line[9:] for line in lines if line[:9] == b"%08x " % crc32(line[9:])]
    return list(json.loads(b"[%s]" % b",".join(whole)))
