"""Damage that the database does not notice: a table whose stored text no longer reads as a game."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from game.engine import SpadesError
from game.server.errors import Damaged
from game.server.log import log

_logged: set[str] = set()


@contextmanager
def reading_table(table_id: str) -> Iterator[None]:
    """Turns a failure to read a table's rows into a 503, and one log line for that table."""
    try:
        yield
    except (ValueError, LookupError, TypeError, AssertionError, SpadesError) as error:
        if table_id not in _logged:
            _logged.add(table_id)
            # The error's own words may quote hidden cards.
            log.warning("Table %s is damaged in the database (%s); restore a backup", table_id, type(error).__name__)
        raise Damaged from error
