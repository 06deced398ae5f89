"""Opening the database that a URL names."""

from __future__ import annotations

from sqlalchemy import make_url
from sqlalchemy.exc import ArgumentError

from game.server.errors import CannotStart
from game.server.storage.database import Database
from game.server.storage.sqlite import Sqlite


def open_database(text: str, *, to_serve: bool = False) -> Database:
    """Opens the database at a URL, and brings its schema up to date. Only one may open an SQLite file `to_serve`."""
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        raise CannotStart("the database must be a URL, such as sqlite:///spades.db or postgresql:///spades") from None
    database: Database
    if url.get_backend_name() == "sqlite":
        database = Sqlite(url.set(drivername="sqlite"), locked=to_serve)
    elif url.get_backend_name() in ("postgresql", "postgres"):
        try:
            from game.server.storage.postgres import Postgres
        except ImportError:
            raise CannotStart("PostgreSQL needs psycopg: install Spades with its postgres extra") from None
        database = Postgres(url)
    else:
        raise CannotStart(f"the database must be SQLite or PostgreSQL, not {url.get_backend_name()}")
    database.migrate()
    return database
