"""The parts of one worker, put together."""

from __future__ import annotations

from sqlalchemy import make_url
from sqlalchemy.exc import ArgumentError

from game.server.accounts import Accounts
from game.server.database import Database
from game.server.hall import Hall
from game.server.refusals import CannotStart
from game.server.settings import Settings
from game.server.sockets import Sockets
from game.server.sqlite import Sqlite
from game.server.store import Store
from game.server.throttle import Throttle
from game.server.upkeep import Upkeep


def open_database(text: str) -> Database:
    """The database at a URL, with its schema up to date."""
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        raise CannotStart("the database must be a URL, such as sqlite:///spades.db or postgresql:///spades") from None
    database: Database
    if url.get_backend_name() == "sqlite":
        database = Sqlite(url.set(drivername="sqlite"))
    elif url.get_backend_name() in ("postgresql", "postgres"):
        try:
            from game.server.postgres import Postgres
        except ImportError:
            raise CannotStart("PostgreSQL needs psycopg: install Spades with its postgres extra") from None
        database = Postgres(url)
    else:
        raise CannotStart(f"the database must be SQLite or PostgreSQL, not {url.get_backend_name()}")
    database.migrate()
    return database


class Services:
    def __init__(self, settings: Settings) -> None:
        limits = settings.limits
        self.settings = settings
        self.database = open_database(settings.database)
        self.store = Store(self.database)
        self.accounts = Accounts(self.database, limits.session_seconds)
        self.hall = Hall(self.store, limits)
        self.sign_ins = Throttle(limits.sign_ins, "sign-ins from this address")
        self.wrong_passwords = Throttle(limits.wrong_passwords, "wrong passwords")
        self.wrong_codes = Throttle(limits.wrong_codes, "wrong codes")
        self.table_changes = Throttle(limits.table_changes, "changes to tables")
        self.phrases = Throttle(limits.phrases, "phrases")
        self.sockets = Sockets(self.hall, self.accounts, self.table_changes)
        self.upkeep = Upkeep(self.hall, self.accounts, self.sockets)

    async def close(self) -> None:
        await self.hall.close()
        self.database.close()
