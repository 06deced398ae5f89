"""ASGI middleware: what holds for every HTTP request, whatever its route."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Awaitable

from fastapi import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from game.server.api.errors import error_response
from game.server.errors import OverLimit, Refused
from game.server.log import log
from game.server.storage.database import Database
from game.wire.headers import CLIENT_HEADER

API_PREFIX = "/api/"
BODY_KEY = "spades.body"
_PREFLIGHT = {
    "access-control-allow-methods": "GET, POST, OPTIONS",
    "access-control-allow-headers": f"content-type, x-session-id, x-player-id, x-table-id, {CLIENT_HEADER}",
    "access-control-max-age": "86400",
}


class HttpMiddleware(ABC):
    """Middleware that handles HTTP requests, and lets WebSockets and lifespan events through.

    One with nothing to do afterwards returns the application's awaitable, so that each resume has one frame fewer.
    """

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    def __call__(self, scope: Scope, receive: Receive, send: Send) -> Awaitable[None]:
        return (self.handle if scope["type"] == "http" else self.app)(scope, receive, send)

    @abstractmethod
    def handle(self, scope: Scope, receive: Receive, send: Send) -> Awaitable[None]: ...


class CommonHeaders(HttpMiddleware):
    """Allows any origin, and forbids caching the API's replies.

    Starlette's CORS middleware acts only on a request that names an origin, and the API promises the header always.
    """

    def handle(self, scope: Scope, receive: Receive, send: Send) -> Awaitable[None]:
        preflight = scope["method"] == "OPTIONS"
        added = [(b"access-control-allow-origin", b"*")]
        if scope["path"].startswith(API_PREFIX) and not preflight:
            added.append((b"cache-control", b"no-store"))

        def send_with_headers(message: Message) -> Awaitable[None]:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *added]
            return send(message)

        app = Response(status_code=204, headers=_PREFLIGHT) if preflight else self.app
        return app(scope, receive, send_with_headers)


class JsonErrors(HttpMiddleware):
    """Answers a refusal with its status, and logs any other failure and answers 500.

    An exception handler would not see the refusals of other middleware, and for a 500 would drop the connection.
    """

    async def handle(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            await self.app(scope, receive, send)
        except Refused as refusal:
            await error_response(refusal)(scope, receive, send)
        except Exception:
            log.exception("%s %r failed", scope["method"], scope["path"])
            await error_response(Refused(500, "The server failed; its log says why"))(scope, receive, send)


class BodyLimit(HttpMiddleware):
    """Reads the whole body into the scope, and refuses one that is too large before anything else is looked at."""

    def __init__(self, app: ASGIApp, most_bytes: int) -> None:
        super().__init__(app)
        self._most_bytes = most_bytes

    async def handle(self, scope: Scope, receive: Receive, send: Send) -> None:
        content, more = bytearray(), True
        while more:
            message = await receive()
            if message["type"] == "http.disconnect":
                raise Refused(400, "The body was cut short")
            content += message.get("body", b"")
            if len(content) > self._most_bytes:
                raise OverLimit("body_bytes", f"The body is over the limit of {self._most_bytes:,} bytes", status=413)
            more = message.get("more_body", False)
        scope[BODY_KEY] = body = bytes(content)
        unread: list[Message] = [{"type": "http.request", "body": body}]

        async def replay() -> Message:
            return unread.pop() if unread else await receive()

        await self.app(scope, replay, send)


class TrailingSlash(HttpMiddleware):
    """Serves an API path that ends in a slash as if it did not, where FastAPI would redirect."""

    def handle(self, scope: Scope, receive: Receive, send: Send) -> Awaitable[None]:
        if scope["path"].startswith(API_PREFIX):
            scope["path"] = scope["path"].removesuffix("/")
        return self.app(scope, receive, send)


class DurableReplies(HttpMiddleware):
    """Holds back each successful API reply until all that it may tell of would outlast a power cut."""

    def __init__(self, app: ASGIApp, database: Database) -> None:
        super().__init__(app)
        self._database = database

    def handle(self, scope: Scope, receive: Receive, send: Send) -> Awaitable[None]:
        async def flush_and_send(message: Message) -> None:
            if message["type"] == "http.response.start" and message["status"] < 300:
                await self._database.flush()
            await send(message)

        return self.app(scope, receive, flush_and_send if scope["path"].startswith(API_PREFIX) else send)
