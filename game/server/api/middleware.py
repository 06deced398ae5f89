"""The ASGI application.

API routes are found with one dict look-up and answered here, so that the server decides the order of its refusals and
a play does not pay for a framework's dispatch. FastAPI serves the WebSocket and the OpenAPI page.
"""

from __future__ import annotations

from collections.abc import Iterable

from fastapi import FastAPI
from starlette.types import Receive, Scope, Send

from game.server import routes_game, routes_lobby, routes_seats
from game.server.database import log
from game.server.openapi import describe
from game.server.refusals import Refused
from game.server.routing import TABLE, Call, Route
from game.server.services import Services
from game.server.state import encode

ROUTES = (*routes_lobby.routes, *routes_seats.routes, *routes_game.routes)
_BY_REQUEST = {(route.method, route.path): route for route in ROUTES}
_PATHS = {route.path for route in ROUTES}
_PAGES = ("/docs", "/openapi.json")
_ANY_ORIGIN = (b"access-control-allow-origin", b"*")
_JSON = ((b"content-type", b"application/json"), (b"cache-control", b"no-store"), _ANY_ORIGIN)
_PREFLIGHT = (
    _ANY_ORIGIN,
    (b"access-control-allow-methods", b"GET, POST, OPTIONS"),
    (b"access-control-allow-headers", b"content-type, x-session-id, x-player-id, x-table-id"),
    (b"access-control-max-age", b"86400"),
)


class Front:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._rest = FastAPI(title="Spades table server", redoc_url=None)
        self._rest.router.add_websocket_route("/", services.sockets.serve)
        describe(self._rest, ROUTES)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or (scope["path"] in _PAGES and scope["method"] == "GET"):
            return await self._rest(scope, receive, send)
        if scope["method"] == "OPTIONS":
            return await _reply(send, 204, _PREFLIGHT, b"")
        headers = list(_JSON)
        try:
            status, text = await self._answer(scope, receive)
        except Refused as refusal:
            status, text = refusal.status, encode({"error": str(refusal)})
            if refusal.retry_after:
                headers.append((b"retry-after", b"%d" % refusal.retry_after))
        except Exception:
            log.exception("%s %r failed", scope["method"], scope["path"])
            status, text = 500, encode({"error": "The server failed; its log says why"})
        content = text.encode()
        return await _reply(send, status, [*headers, (b"content-length", b"%d" % len(content))], content)

    async def _answer(self, scope: Scope, receive: Receive) -> tuple[int, str]:
        services = self._services
        content = await _read(receive, services.settings.limits.body_bytes)
        route, table_id = _find(scope["method"], scope["path"])
        call = Call(services, scope, content, table_id)
        if route.signed_in:
            await call.authenticate()
        answer = await route.handler(call)
        await services.database.flush()
        return route.status, answer if isinstance(answer, str) else encode(answer)


def _find(method: str, path: str) -> tuple[Route, str]:
    path, table_id = path.removesuffix("/"), ""
    match path.split("/"):
        case ["", "api", "tables", table_id, action]:
            path = f"{TABLE}/{action}"
    if route := _BY_REQUEST.get((method, path)):
        return route, table_id
    if path in _PATHS:
        raise Refused(405, f"This route does not take {method}")
    raise Refused(404, "There is no such route; /docs lists them")


async def _read(receive: Receive, most: int) -> bytes:
    content = bytearray()
    while True:
        message = await receive()
        if message["type"] == "http.disconnect":
            raise Refused(400, "The body was cut short")
        content += message.get("body", b"")
        if len(content) > most:
            raise Refused(413, f"The body is over the limit of {most:,} bytes")
        if not message.get("more_body"):
            return bytes(content)


async def _reply(send: Send, status: int, headers: Iterable[tuple[bytes, bytes]], content: bytes) -> None:
    await send({"type": "http.response.start", "status": status, "headers": headers})
    await send({"type": "http.response.body", "body": content})
