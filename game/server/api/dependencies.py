"""What routes ask FastAPI for: the services, the caller, the body, and all of those for a table's route."""

from __future__ import annotations

import re
from typing import Annotated, NamedTuple, TypeVar

from fastapi import Depends, Header, Request
from pydantic import BaseModel, ValidationError
from starlette.datastructures import Headers
from starlette.types import Scope

from game.server.addresses import counted_address
from game.server.api.middleware import BODY_KEY
from game.server.encoding import read_object
from game.server.errors import Refused
from game.server.games.live_table import LiveTable
from game.server.services import Services
from game.server.storage.accounts import Account
from game.wire.headers import CLIENT_HEADER
from game.wire.values import Json

Model = TypeVar("Model", bound=BaseModel)


class LazyBody:
    """A request's JSON body, parsed when it is first needed.

    FastAPI would check a body parameter before the route runs, and a malformed body is the last thing to be refused.
    """

    def __init__(self, content: bytes) -> None:
        self._content = content
        self._data: Json | None = None

    @property
    def data(self) -> Json:
        if self._data is None:
            self._data = read_object(self._content)
        return self._data

    def check_json(self) -> None:
        """Refuses a body that is not a JSON object, for a route that reads nothing from it."""
        _ = self.data

    def parse(self, model: type[Model]) -> Model:
        """Checks the body against a model, and refuses it by naming the first field at fault."""
        try:
            return model.model_validate(self.data)
        except ValidationError as error:
            fault = error.errors(include_url=False, include_input=False)[0]
            reason = re.sub(r"^(Value error,|Input|String)\s*", "", fault["msg"])
            reason = reason.replace("Field required", "is missing").replace("should", "must")
            raise Refused(400, f"The field {fault['loc'][0]} {reason}") from None


class TableRequest(NamedTuple):
    """A signed-in player's request to the table that the path names, which may not exist."""

    services: Services
    account: Account
    table_id: str
    body: LazyBody

    async def open_table(self) -> LiveTable:
        return await self.services.registry.open(self.table_id)


async def get_services(request: Request) -> Services:
    services: Services = request.app.state.services
    return services


async def get_body(request: Request) -> LazyBody:
    return LazyBody(request.scope[BODY_KEY])


async def get_account(request: Request) -> Account:
    """The signed-in caller, or 401."""
    return await _signed_in(await get_services(request), request.headers)


async def _signed_in(services: Services, headers: Headers) -> Account:
    token, player_id = headers.get("x-session-id"), headers.get("x-player-id")
    if not token or player_id is None:
        raise Refused(401, "Sign in, and send x-session-id and x-player-id")
    account = await services.accounts.owner(token)
    if account.id != player_id:
        raise Refused(401, "x-session-id and x-player-id do not belong together")
    return account


async def get_address(request: Request) -> str:
    """The caller's address as the limits count it."""
    return counted_address(request.client.host if request.client else "")


async def table_request(services: Services, scope: Scope, table_id: str) -> TableRequest:
    """The caller and the body of a request to a table, or 401."""
    return TableRequest(services, await _signed_in(services, Headers(scope=scope)), table_id, LazyBody(scope[BODY_KEY]))


async def get_table_request(request: Request) -> TableRequest:
    return await table_request(await get_services(request), request.scope, request.path_params["tableId"])


ServicesDep = Annotated[Services, Depends(get_services)]
BodyDep = Annotated[LazyBody, Depends(get_body)]
AccountDep = Annotated[Account, Depends(get_account)]
AddressDep = Annotated[str, Depends(get_address)]
TableDep = Annotated[TableRequest, Depends(get_table_request)]
ClientName = Annotated[
    str, Header(alias=CLIENT_HEADER, description="Any name. Solo and the table customs need it, or the reply is 409.")
]
