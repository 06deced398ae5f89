"""A table server's HTTP routes. Every call waits, so none belongs on the frame loop."""

from __future__ import annotations

import json
import socket
import ssl
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from urllib.parse import quote

import certifi
import httpx

from game import __version__
from game.engine import SEATS, Rules
from game.profile.servers import Session
from game.tables.remote.address import display_address
from game.tables.remote.room import Listing, listing_from_json
from game.wire.headers import CLIENT_HEADER
from game.wire.values import Json, expect, field

CONNECT_SECONDS = 6
# A move is answered only when the bots after it have thought.
REPLY_SECONDS = 30
MOST_BYTES = 8_000_000
_LONGEST_REASON = 160


class NetworkError(Exception):
    """A request that failed, with a sentence for the player.

    `status` is the server's, or None if it gave no answer that made sense.
    """

    def __init__(self, message: str, status: int | None = None) -> None:
        super().__init__(message)
        self.status = status

    @property
    def retryable(self) -> bool:
        """Whether the same request may do better later."""
        return self.status is None or self.status >= 500 or self.status == 429


class Api:
    """An HTTP client for one table server, which any thread may call.

    Redirects and the environment's proxies are not followed, so a session goes to one place.
    """

    def __init__(self, url: str, session: Session | None = None) -> None:
        self.url, self.session = url, session

    @cached_property
    def tls(self) -> ssl.SSLContext | None:
        """The TLS context for this server, or None for plain HTTP."""
        if not self.url.startswith("https:"):
            return None
        context = ssl.create_default_context()
        # Android, macOS and frozen builds may have no store of their own where OpenSSL looks.
        with suppress(OSError):
            context.load_verify_locations(cadata=certifi.contents())
        return context

    @property
    def headers(self) -> dict[str, str]:
        """The headers that name this client, and the player's session."""
        headers = {CLIENT_HEADER: f"spades/{__version__}"}
        if self.session:
            headers |= {"x-session-id": self.session.session_id, "x-player-id": self.session.player_id}
        return headers

    def bad_reply(self) -> NetworkError:
        """The error for a reply that cannot be read."""
        return NetworkError(
            f"{display_address(self.url)} gave a reply that could not be read. It may not be a Spades server."
        )

    def unreachable(self, error: BaseException) -> NetworkError:
        """The error for a connection that failed, worded for its cause."""
        where, cause = display_address(self.url), error
        while not isinstance(cause, OSError) and (earlier := cause.__cause__ or cause.__context__):
            cause = earlier
        if isinstance(cause, ssl.SSLCertVerificationError):
            return NetworkError(f"The certificate of {where} cannot be trusted, so nothing was sent to it.")
        if isinstance(cause, ssl.SSLError):
            return NetworkError(f"{where} did not make a secure connection. Its address may not start with https.")
        if isinstance(cause, socket.gaierror):
            return NetworkError(f"There is no server called {where}. Check the address, and your connection.")
        return NetworkError(f"Nothing answers at {where}. Check the address, and that you are on the host’s Wi-Fi.")

    @contextmanager
    def reading(self) -> Iterator[None]:
        """Turn a failure to parse, anywhere in the block, into a `NetworkError`."""
        try:
            yield
        except (ValueError, RecursionError) as error:
            raise self.bad_reply() from error

    def call(self, path: str, body: Json | None = None) -> Json:
        """GET a route, or POST it if there is a body.

        Each call has its own connection, so none is sent down one that has died.
        """
        timeout = httpx.Timeout(REPLY_SECONDS, connect=CONNECT_SECONDS)
        verify = self.tls or ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        method, content = "GET" if body is None else "POST", bytearray()
        with self.reading():
            try:
                with (
                    httpx.Client(headers=self.headers, timeout=timeout, verify=verify, trust_env=False) as client,
                    client.stream(method, f"{self.url}/api/{path}", json=body) as reply,
                ):
                    for piece in reply.iter_bytes():
                        content += piece
                        if len(content) > MOST_BYTES:
                            raise self.bad_reply()
            except (httpx.HTTPError, httpx.InvalidURL, OSError) as error:
                raise self.unreachable(error) from error
            data = expect(json.loads(content), dict, "a reply")
            if reply.is_success:
                return data
            reason = " ".join(field(data, "error", str)[:_LONGEST_REASON].split())
            raise NetworkError(f"{reason.rstrip('.')}.", reply.status_code)

    def at_table(self, table_id: str, route: str, body: Json | None = None) -> Json:
        """Call one of a table's routes."""
        return self.call(f"tables/{quote(table_id, safe='', errors='replace')}/{route}", body)

    def _text(self, data: Json, key: str) -> str:
        with self.reading():
            if (text := field(data, key, str)).isascii() and text.isprintable():
                return text
        raise self.bad_reply()

    def sign_in(self, name: str) -> None:
        """Keep the session if the server still knows it and the name is the same. Otherwise become a new guest."""
        if self.session and self.session.name == name:
            try:
                self.call("player/table")
                return
            except NetworkError as failure:
                if failure.status != 401:
                    raise
        self.session = None
        reply = self.call("auth/guest", {"username": name})
        self.session = Session(self._text(reply, "sessionId"), self._text(reply, "playerId"), name)

    def listings(self) -> list[Listing]:
        """Fetch the server's public tables."""
        with self.reading():
            return [listing_from_json(row) for row in field(self.call("tables"), "tables", list)]

    def create(self, rules: Rules, portrait: int, *, listed: bool, spectating: bool) -> str:
        """Open a table, and return its id."""
        visibility = "public" if listed else "private"
        body = {"rules": rules.options(), "portrait": portrait, "visibility": visibility, "spectating": spectating}
        return self._text(self.call("tables", body), "tableId")

    def find(self, code: str) -> str:
        """Join the table that has this code, and return its id."""
        return self._text(self.call("tables/by-code", {"code": code}), "tableId")

    def enter(self, listing: Listing, portrait: int) -> None:
        """Join a listed table as a spectator, or take a seat at once if it allows no spectators."""
        if listing.can_watch:
            self.at_table(listing.table_id, "join", {})
        else:
            seat = min(SEATS, key=listing.seats.__contains__)
            self.at_table(listing.table_id, "sit", {"seat": seat, "portrait": portrait})
