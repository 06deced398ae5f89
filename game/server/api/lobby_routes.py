"""Routes that list, make and find tables."""

from __future__ import annotations

import unicodedata
from typing import Annotated

from fastapi import APIRouter, Depends, Query
from orjson import Fragment

from game.engine import InvalidRules, Rules
from game.server.api import bodies
from game.server.api.dependencies import AccountDep, AddressDep, BodyDep, ClientName, ServicesDep, get_account
from game.server.api.openapi import accepts, failures
from game.server.api.read_budget import ReadBudgetDep
from game.server.api.replies import Created, Listing, OwnTable, TableId
from game.server.api.responses import JsonResponse
from game.server.errors import OverLimit, Refused
from game.server.games import room_commands
from game.server.games.state import Change, TableState
from game.server.games.views import terms
from game.server.services import Services
from game.server.storage.lobby import lobby_list
from game.wire.values import Json

router = APIRouter(
    prefix="/api", tags=["accounts and lobby"], dependencies=[Depends(get_account)], responses=failures(401, 429, 503)
)


async def check_table_limit(services: Services, player_id: str, table_id: str | None = None) -> None:
    """Refuses a seat at one more table to a player who has too many."""
    most = services.settings.limits.tables
    seated_at = await services.store.tables_of(player_id)
    if len(seated_at) >= most and table_id not in seated_at:
        raise OverLimit("tables", f"A player may be seated at {most} unfinished tables; leave one first")


def _rules(default: Rules, options: Json) -> Rules:
    try:
        return Rules.from_options(options) if "preset" in options else default.with_options(options)
    except InvalidRules as error:
        raise Refused(400, f"These rules cannot be played: {error}") from None


@router.get("/player/table")
async def own_table(services: ServicesDep, account: AccountDep) -> OwnTable:
    """The unfinished table at which you are seated."""
    return OwnTable(tableId=next(iter(await services.store.tables_of(account.id)), None))


@router.get("/tables", response_model=Listing)
@router.get("/lobby/tables", response_model=Listing)
async def list_tables(
    services: ServicesDep,
    budget: ReadBudgetDep,
    search: Annotated[str, Query(description="Part of the name, in any case")] = "",
    has_seats: Annotated[str, Query(alias="hasSeats", description="Ignored: every listed table has a free seat")] = "",
) -> JsonResponse:
    """The public tables that wait for players."""
    search = " ".join(unicodedata.normalize("NFC", search).split())
    if "\0" in search:
        return JsonResponse({"tables": []})
    rows, cost = await lobby_list(services.database, search, services.settings.limits.listed_tables)
    budget.charge(cost)
    return JsonResponse({"tables": [*map(Fragment, rows)]})


@router.post("/tables", status_code=201, **accepts(bodies.NewTable, 429))
async def create_table(services: ServicesDep, account: AccountDep, body: BodyDep) -> Created:
    """Host a new table."""
    services.rate_limits.table_changes.spend(account.id)
    asked = body.parse(bodies.NewTable)
    rules = _rules(services.settings.rules, asked.rules or {})
    await check_table_limit(services, account.id)
    while True:  # until it draws a code that no other table has
        room = room_commands.new_room(
            account,
            rules,
            name=asked.name,
            visibility=asked.visibility or "public",
            join_policy=asked.joinPolicy,
            spectating=asked.spectating is not False,
            stand_in=asked.standIn is not False,
            portrait=asked.portrait,
            turn_seconds=asked.turnSeconds,
        )
        if await services.registry.create(room):
            return Created(**terms(room), code=room.code)


@router.post("/tables/by-code", **accepts(bodies.Code, 404, 409, 429))
async def enter_by_code(
    services: ServicesDep, account: AccountDep, address: AddressDep, body: BodyDep, client: ClientName = ""
) -> TableId:
    """Be admitted to a table by its code."""
    rate_limits, unknown = services.rate_limits, Refused(404, "No table has that code")
    code = "".join(filter(str.isalnum, unicodedata.normalize("NFKC", body.parse(bodies.Code).code))).upper()
    rate_limits.table_changes.spend(account.id)
    rate_limits.wrong_codes.spend(address)
    if (table_id := await services.store.by_code(code)) is None:
        raise unknown
    rate_limits.wrong_codes.refund(address)

    def admit(table: TableState) -> Change | None:
        if table.room.closed:
            raise unknown
        room_commands.check_client(table.room, account.id, client)
        return table.room_change(room_commands.admit(table.room, account))

    await services.registry.change(await services.registry.open(table_id), admit)
    return TableId(tableId=table_id)
