"""Routes that read or play a table's game."""

from __future__ import annotations

from typing import Annotated

from fastapi import APIRouter, Query

from game.engine import Action, Phase
from game.engine.machine import check_turn
from game.server.api import bodies
from game.server.api.dependencies import TableDep, TableRequest
from game.server.api.openapi import TABLE_PATH, accepts, failures
from game.server.api.read_budget import ReadBudgetDep
from game.server.api.replies import AnyView, GameRecord, PlayerView
from game.server.api.responses import JsonResponse
from game.server.errors import Refused
from game.server.games.damage import reading_table
from game.server.games.live_table import LiveTable
from game.server.games.presence import end_stand_in
from game.server.games.room_commands import check_access, check_member, seated_member
from game.server.games.state import TableState
from game.wire.actions import action_from_json
from game.wire.errors import WireError

router = APIRouter(prefix=TABLE_PATH, tags=["table"], responses=failures(401, 403, 404, 429, 503))


class _StoodInFor(Refused):
    """A move came from someone whom a bot stands in for. They get their seat back before it is tried again."""

    def __init__(self) -> None:
        super().__init__(409, "A bot has just taken over your seat; try again")


@router.post("/play", response_model=PlayerView, **accepts(bodies.CardMove, 409))
async def play(request: TableDep) -> JsonResponse:
    """Play a card."""
    return await _move(request, "card", Phase.PLAYING)


@router.get("/state", response_model=AnyView)
async def state(request: TableDep) -> JsonResponse:
    """Your view of the table."""
    live = await up_to_date(request)
    check_member(live.table.room, request.account.id)
    return JsonResponse(live.views.for_member(request.account.id))


@router.post("/bid", response_model=PlayerView, **accepts(bodies.BidMove, 409))
async def bid(request: TableDep) -> JsonResponse:
    """Bid."""
    return await _move(request, "bid", Phase.BIDDING)


@router.post("/blind-nil-exchange", response_model=PlayerView, **accepts(bodies.ExchangeMove, 409))
async def exchange(request: TableDep) -> JsonResponse:
    """Pass cards to your partner."""
    return await _move(request, "cards", Phase.EXCHANGE)


@router.post("/reveal-hand", response_model=PlayerView, **accepts(bodies.Move, 409))
async def reveal(request: TableDep) -> JsonResponse:
    """Look at your cards, and give up bidding blind."""
    return await _move(request, "reveal")


@router.post("/call-blind", response_model=PlayerView, **accepts(bodies.Move, 409))
async def call_blind(request: TableDep) -> JsonResponse:
    """Call the blind bid for your team, before either of you has looked."""
    return await _move(request, "blind")


@router.post("/concede", response_model=PlayerView, **accepts(bodies.Move, 409))
async def concede(request: TableDep) -> JsonResponse:
    """Give the game to the other team. Solo has no conceding."""
    return await _move(request, "concede")


@router.get("/record", response_model=GameRecord)
async def record(
    request: TableDep,
    budget: ReadBudgetDep,
    game_id: Annotated[str, Query(alias="gameId", description="Any game that this table keeps")] = "",
) -> JsonResponse:
    """The game's record, with its finished hands only."""
    live = await up_to_date(request)
    with reading_table(live.id):
        stored = await request.services.registry.repository.record(live.table, game_id)
    return JsonResponse(budget.charge_record(stored))


async def up_to_date(request: TableRequest) -> LiveTable:
    """Opens a table for one of its members, with all that is stored read and all that is due played."""
    live = await request.open_table()
    await request.services.registry.refresh(live)
    check_member(live.table.room, request.account.id)
    live.heard_from(request.account.id)
    await request.services.registry.advance(live)
    return live


def _action_id(request: TableRequest) -> str | None:
    """The move's id among all players' ids. A malformed one is refused later, in its turn."""
    try:
        chosen = "actionId" in request.body.data and request.body.parse(bodies.Move).actionId
    except Refused:
        return None
    return f"{request.account.id} {chosen}" if chosen else None


async def _move(request: TableRequest, key: str, turn_in: Phase | None = None) -> JsonResponse:
    """Makes the move whose body has `key`. With `turn_in` it needs the caller's turn, and without it has no value."""
    registry, player_id, body = request.services.registry, request.account.id, request.body
    live = await request.open_table()
    action_id, pending = _action_id(request), live.pending_moves.get(player_id)

    def decide(table: TableState) -> Action:
        check_access(table.room, player_id)
        member, seat = seated_member(table.room, player_id)
        live.heard_from(player_id)
        if member.covered:
            raise _StoodInFor
        if table.game is None:
            raise Refused(409, "The game has not started")
        if turn_in:
            if pending and pending.game:
                check_turn(pending.game, turn_in, seat)
            check_turn(table.game, turn_in, seat)
        elif key == "concede" and table.game.rules.solo:
            raise Refused(409, "Conceding would end a solo game for the other three; leave instead")
        else:
            table.then(action_from_json(seat, {key: True}))  # its refusals come before a malformed body's
        if action_id is None and "actionId" in body.data:
            body.parse(bodies.Move)
        try:
            return action_from_json(seat, {key: body.data.get(key) if turn_in else True})
        except WireError as error:
            raise Refused(400, str(error)) from None

    try:
        try:
            await registry.move(live, player_id, decide, action_id)
        except _StoodInFor:
            await registry.change(live, lambda table: table.room_change(end_stand_in(table.room, player_id)))
            await registry.move(live, player_id, decide, action_id)
    except Refused:
        request.services.tasks.spawn(registry.advance(live))
        raise
    check_member(live.table.room, player_id)
    after_move = live.views
    await registry.advance(live)
    # The move stands even if the mover was kicked while an expert thought, but what came after is not theirs to see.
    return JsonResponse((live.views if live.table.room.member(player_id) else after_move).for_member(player_id))
