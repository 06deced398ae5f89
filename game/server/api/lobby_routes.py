"""Routes that are not about one table: accounts, the lobby, and making or finding a table."""

from __future__ import annotations

import unicodedata

from sqlalchemy import select

from game import __version__
from game.engine import InvalidRules, Rules
from game.server import bodies, replies, seating
from game.server.hall import reseated
from game.server.refusals import Refused
from game.server.room import Account
from game.server.routing import Call, Routes
from game.server.state import Change, TableState
from game.server.views import terms
from game.wire.values import Json

routes = Routes()


@routes.add("GET /api/health", "Whether this worker can reach its database", replies.Health, signed_in=False)
async def health(call: Call) -> Json:
    await call.services.database.run(lambda connection: connection.scalar(select(1)))
    return {"status": "ok", "version": __version__}


def _session(token: str, account: Account) -> Json:
    return {"sessionId": token, "playerId": account.id, "username": account.name}


@routes.add(
    "POST /api/auth/guest",
    "Sign in with only a name",
    replies.Session,
    bodies.Guest,
    failures=(429,),
    status=201,
    signed_in=False,
)
async def guest(call: Call) -> Json:
    call.services.sign_ins.spend(call.address)
    return _session(*await call.services.accounts.guest(call.body(bodies.Guest).username))


@routes.add(
    "POST /api/auth/register",
    "Make an account and sign in",
    replies.Session,
    bodies.Registration,
    failures=(409, 429),
    status=201,
    signed_in=False,
)
async def register(call: Call) -> Json:
    call.services.sign_ins.spend(call.address)
    body = call.body(bodies.Registration)
    return _session(*await call.services.accounts.register(body.username, body.email, body.password))


@routes.add("POST /api/auth/login", "Sign in", replies.Session, bodies.Login, failures=(401, 429), signed_in=False)
async def login(call: Call) -> Json:
    call.services.sign_ins.spend(call.address)
    body = call.body(bodies.Login)
    attempt = f"{call.address} {body.email}"
    call.services.wrong_passwords.spend(attempt)
    session = await call.services.accounts.login(body.email, body.password)
    call.services.wrong_passwords.refund(attempt)
    return _session(*session)


@routes.add("POST /api/auth/logout", "End the session in x-session-id", replies.Message, signed_in=False)
async def logout(call: Call) -> Json:
    call.data()
    if call.token:
        await call.services.accounts.logout(call.token)
    return {"message": "You are signed out"}


@routes.add("GET /api/player/table", "The unfinished table at which you are seated", replies.OwnTable)
async def own_table(call: Call) -> Json:
    return {"tableId": next(iter(await call.services.store.tables_of(call.account.id)), None)}


@routes.add("GET /api/tables", "The public tables that wait for players", replies.Listing)
@routes.add("GET /api/lobby/tables", "The public tables that wait for players", replies.Listing)
async def listing(call: Call) -> str:
    search = " ".join(unicodedata.normalize("NFC", call.query("search")).split())
    rows = [] if "\0" in search else await call.services.store.listed(search)
    return f'{{"tables":[{",".join(rows)}]}}'


async def check_room_for_a_table(call: Call) -> None:
    most = call.services.settings.limits.tables
    seated_at = await call.services.store.tables_of(call.account.id)
    if len(seated_at) >= most and call.table_id not in seated_at:
        raise Refused(429, f"A player may be seated at {most} unfinished tables; leave one first")


def _rules(default: Rules, options: Json) -> Rules:
    try:
        return Rules.from_options(options) if "preset" in options else default.with_options(options)
    except InvalidRules as error:
        raise Refused(400, f"These rules cannot be played: {error}") from None


@routes.add("POST /api/tables", "Host a new table", replies.Created, bodies.NewTable, failures=(429,), status=201)
async def create(call: Call) -> Json:
    call.services.table_changes.spend(call.account.id)
    asked = call.body(bodies.NewTable)
    rules = _rules(call.services.settings.rules, asked.rules or {})
    await check_room_for_a_table(call)
    while True:
        room = seating.new_room(call.account, asked, rules)
        if await call.services.store.create(TableState(0, room)):
            return terms(room) | {"code": room.code}


@routes.add("POST /api/tables/by-code", "Be admitted to a table", replies.TableId, bodies.Code, failures=(404, 429))
async def by_code(call: Call) -> Json:
    services, unknown = call.services, Refused(404, "No table has that code")
    code = "".join(filter(str.isalnum, unicodedata.normalize("NFKC", call.body(bodies.Code).code))).upper()
    services.table_changes.spend(call.account.id)
    services.wrong_codes.spend(call.address)
    if (table_id := await services.store.by_code(code)) is None:
        raise unknown
    services.wrong_codes.refund(call.address)

    def admit(table: TableState) -> Change | None:
        if table.room.closed:
            raise unknown
        return reseated(table, seating.admit(table.room, call.account))

    await services.hall.change(await services.hall.open(table_id), admit)
    return {"tableId": table_id}
