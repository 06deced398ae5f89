"""Reading a game record that the command line names."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from game.cli import CommandError
from game.engine import InvalidRecord, Record, State, load_record, replay
from game.engine.record_json import MAX_RECORD_BYTES


@contextmanager
def loaded_record(name: str) -> Iterator[Record]:
    """The record, not yet checked. A fault in it, found now or within the block, is a `CommandError` that names it."""
    try:
        with open(name, "rb") as file:
            record = load_record(file.read(MAX_RECORD_BYTES + 1))
        yield record
    except OSError as error:
        raise CommandError(f"{name}: {(error.strerror or 'cannot be read').lower()}") from error
    except InvalidRecord as error:
        raise CommandError(f"{name}: {error}") from error


def read_record(name: str) -> tuple[Record, State]:
    """The record and its last position. Raises `CommandError`, naming the file and the fault."""
    with loaded_record(name) as record:
        return record, replay(record)
