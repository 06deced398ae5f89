"""Reading a game record that the command line names."""

from __future__ import annotations

from game.cli import CommandError
from game.engine import InvalidRecord, Record, State, load_record, replay
from game.engine.record_json import MAX_RECORD_BYTES


def read_record(name: str) -> tuple[Record, State]:
    """The record and its last position. Raises `CommandError`, naming the file and the fault."""
    try:
        with open(name, "rb") as file:
            record = load_record(file.read(MAX_RECORD_BYTES + 1))
        return record, replay(record)
    except OSError as error:
        raise CommandError(f"{name}: {(error.strerror or 'cannot be read').lower()}") from error
    except InvalidRecord as error:
        raise CommandError(f"{name}: {error}") from error
