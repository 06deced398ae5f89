"""How a route is declared, and what its handler is given."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from ipaddress import IPv6Address, ip_address, ip_network
from urllib.parse import parse_qs

from pydantic import BaseModel
from starlette.types import Scope

from game.server.bodies import B, Body, read_body, read_object
from game.server.refusals import Refused
from game.server.room import Account
from game.server.services import Services
from game.wire.values import Json

TABLE = "/api/tables/{tableId}"


class Call:
    """One request. Its body is read on demand, because a malformed one is the last thing to be refused."""

    account: Account

    def __init__(self, services: Services, scope: Scope, content: bytes, table_id: str) -> None:
        self.services, self.table_id = services, table_id
        self._scope, self._content = scope, content
        self._headers: dict[bytes, bytes] = dict(scope["headers"])
        self._data: Json | None = None

    @property
    def token(self) -> str:
        return self._headers.get(b"x-session-id", b"").decode("latin-1")

    async def authenticate(self) -> None:
        if not self.token or b"x-player-id" not in self._headers:
            raise Refused(401, "Sign in, and send x-session-id and x-player-id")
        self.account = await self.services.accounts.owner(self.token)
        if self.account.id.encode() != self._headers[b"x-player-id"]:
            raise Refused(401, "x-session-id and x-player-id do not belong together")

    @property
    def address(self) -> str:
        """Whom a rate limit counts. One IPv6 customer has a whole /64."""
        host = (self._scope.get("client") or ("",))[0]
        try:
            address = ip_address(host)
        except ValueError:
            return str(host)
        if isinstance(address, IPv6Address):
            return str(address.ipv4_mapped or ip_network((int(address), 64), strict=False))
        return str(address)

    def query(self, name: str) -> str:
        text: str = self._scope["query_string"].decode(errors="replace")
        return parse_qs(text).get(name, [""])[0]

    def data(self) -> Json:
        if self._data is None:
            self._data = read_object(self._content)
        return self._data

    def body(self, model: type[B]) -> B:
        return read_body(model, self.data())


# A handler's answer is an object, or JSON that is already text.
Handler = Callable[[Call], Awaitable[Json | str]]


@dataclass(frozen=True, slots=True)
class Route:
    method: str
    path: str
    summary: str
    handler: Handler
    reply: type[BaseModel]
    body: type[Body] | None
    failures: tuple[int, ...]
    status: int
    signed_in: bool


class Routes(list[Route]):
    def add(
        self,
        request: str,
        summary: str,
        reply: type[BaseModel],
        body: type[Body] | None = None,
        *,
        failures: tuple[int, ...] = (),
        status: int = 200,
        signed_in: bool = True,
    ) -> Callable[[Handler], Handler]:
        """`request` is a method and a path. `failures` are those beyond what every route of its kind has."""
        method, path = request.split()
        usual = [503, *[401] * signed_in, *[403, 404] * path.startswith(TABLE), *[400, 413] * (method == "POST")]

        def declare(handler: Handler) -> Handler:
            statuses = tuple(sorted({*usual, *failures}))
            self.append(Route(method, path, summary, handler, reply, body, statuses, status, signed_in))
            return handler

        return declare
