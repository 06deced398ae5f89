"""Players and their sessions. Neither a password nor a session token is ever stored as it is."""

from __future__ import annotations

import asyncio
import secrets
import unicodedata
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from hashlib import sha256
from time import monotonic
from typing import NamedTuple
from uuid import uuid4

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError
from sqlalchemy import Connection, delete, exists, insert, select, update
from sqlalchemy.exc import IntegrityError

from game.server.clock import clock
from game.server.errors import Refused
from game.server.storage.database import Database
from game.server.storage.news import SignedOut
from game.server.storage.schema import players, sessions

# How long a session is believed without asking the database. A logout is announced, and does not wait for this.
CACHE_SECONDS = 60
# Argon2id at OWASP's recommended cost: 19 MiB, two passes.
_HASHER = PasswordHasher(time_cost=2, memory_cost=19 * 1024, parallelism=1)


class Account(NamedTuple):
    """A signed-in player, guest or registered."""

    id: str
    name: str


def token_hash(token: str) -> str:
    """A session token as the database holds it."""
    return sha256(token.encode(errors="replace")).hexdigest()


def _matches(stored: str | None, password: str) -> bool:
    if stored is None:
        _HASHER.hash(password)  # so that an unknown address takes as long as a wrong password
        return False
    try:
        return _HASHER.verify(stored, password)
    except VerificationError:
        return False


class Accounts:
    """Signs players in and out, and finds whose a session is. Signing in returns the token and the account."""

    def __init__(self, database: Database, session_seconds: int) -> None:
        self._database = database
        self._lifetime = session_seconds
        self._hashing = ThreadPoolExecutor(2, "argon2")
        self._cache: dict[str, Account] = {}
        self._cache_expires = 0.0

    async def guest(self, name: str) -> tuple[str, Account]:
        return await self._sign_in(Account(str(uuid4()), name), new={})

    async def register(self, name: str, email: str, password: str) -> tuple[str, Account]:
        password = unicodedata.normalize("NFC", password)
        hashed = await asyncio.get_running_loop().run_in_executor(self._hashing, _HASHER.hash, password)
        details = {"name_key": unicodedata.normalize("NFKC", name).casefold(), "email": email, "password_hash": hashed}
        try:
            return await self._sign_in(Account(str(uuid4()), name), new=details)
        except IntegrityError:
            raise Refused(409, "That username or e-mail address is already registered") from None

    async def login(self, email: str, password: str) -> tuple[str, Account]:
        query = select(players).where(players.c.email == email)
        found = next(iter(await self._database.rows(query)), None)
        stored, password = found.password_hash if found else None, unicodedata.normalize("NFC", password)
        if not await asyncio.get_running_loop().run_in_executor(self._hashing, _matches, stored, password) or not found:
            raise Refused(401, "The e-mail address or the password is wrong")
        return await self._sign_in(Account(found.id, found.username), new=None)

    async def _sign_in(self, account: Account, new: dict[str, str] | None) -> tuple[str, Account]:
        token = secrets.token_hex(24)
        session = {"token_hash": token_hash(token), "player_id": account.id, "used_at": clock.now()}

        def write(connection: Connection) -> None:
            if new is not None:
                connection.execute(insert(players), {"id": account.id, "username": account.name, **new})
            connection.execute(insert(sessions), session)

        await self._database.run(write)
        return token, account

    async def logout(self, token: str) -> None:
        hashed = token_hash(token)

        def write(connection: Connection) -> None:
            if connection.execute(delete(sessions).where(sessions.c.token_hash == hashed)).rowcount:
                self._database.news.publish(connection, SignedOut(hashed))

        await self._database.run(write)
        self.clear_cache()

    def clear_cache(self) -> None:
        """Makes each session be looked up again. A look-up that is under way writes to the old dict."""
        self._cache, self._cache_expires = {}, monotonic() + min(CACHE_SECONDS, self._lifetime / 2)

    async def owner(self, token: str) -> Account:
        """The account whose session this is, or 401."""
        if monotonic() >= self._cache_expires:
            self.clear_cache()
        cache = self._cache
        account = cache.get(token) or await self._database.run(partial(self._look_up, token_hash(token)))
        if account is None:
            raise Refused(401, "This session is unknown or has ended; sign in again")
        cache[token] = account
        return account

    def _look_up(self, hashed: str, connection: Connection) -> Account | None:
        this, now = sessions.c.token_hash == hashed, clock.now()
        query = select(players.c.id, players.c.username, sessions.c.used_at).join(sessions).where(this)
        found = connection.execute(query).first()
        if found is None or (found.used_at < now - self._lifetime and clock.trusted()):
            return None
        if found.used_at < now - self._lifetime / 100:
            connection.execute(update(sessions).where(this).values(used_at=now))
        return Account(found.id, found.username)

    async def sweep(self) -> None:
        """Deletes old sessions, and the guests who had no other way in."""
        await self._database.execute(delete(sessions).where(sessions.c.used_at < clock.now() - self._lifetime))
        signed_in = exists().where(sessions.c.player_id == players.c.id)
        await self._database.execute(delete(players).where(players.c.email.is_(None), ~signed_in))
