"""Routes that change who is at a table, and the one that says a phrase to it."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from fastapi import APIRouter

from game.server.api import bodies
from game.server.api.dependencies import ClientName, TableDep, TableRequest
from game.server.api.lobby_routes import check_table_limit
from game.server.api.openapi import TABLE_PATH, accepts, failures
from game.server.api.replies import Message, NewHost, Placed, Seated, Stood, TableId
from game.server.games import holdups
from game.server.games import room_commands as commands
from game.server.games.room import Room
from game.server.games.state import Change, TableState
from game.server.games.views import identity
from game.server.storage.news import TableEvent

router = APIRouter(prefix=TABLE_PATH, tags=["table"], responses=failures(401, 403, 404, 429, 503))


async def _change_room(
    request: TableRequest, command: Callable[[TableState], Room], kicked: Callable[[], str] | None = None
) -> Room:
    """Stores the room that a command makes, and lets the bots move. Returns the room as it was."""
    registry = request.services.registry
    request.services.rate_limits.table_changes.spend(request.account.id)
    live = await request.open_table()
    before = live.table.room

    def decide(table: TableState) -> Change | None:
        nonlocal before
        before = table.room
        commands.check_access(before, request.account.id)
        room = command(table)
        request.body.check_json()
        return table.room_change(room, kicked() if kicked else None)

    await registry.change(live, decide)
    live.heard_from(request.account.id)
    await registry.advance(live)
    return before


@router.post("/join", **accepts(None, 409))
@router.post("/arrive", **accepts(None, 409))
async def join(request: TableDep, client: ClientName = "") -> TableId:
    """Observe."""

    def observe(table: TableState) -> Room:
        room = commands.observe(table.room, request.account)
        commands.check_client(room, request.account.id, client)
        return room

    await _change_room(request, observe)
    return TableId(tableId=request.table_id)


@router.post("/sit", **accepts(bodies.Sit, 409))
async def sit(request: TableDep, client: ClientName = "") -> Seated:
    """Take a seat; the fourth starts the game."""
    asked = partial(request.body.parse, bodies.Sit)

    def seated(table: TableState) -> Room:
        commands.check_may_sit(table.room, request.account.id)
        commands.check_client(table.room, request.account.id, client)
        return commands.sit(table.room, request.account, lambda: asked().seat, lambda: asked().portrait)

    await check_table_limit(request.services, request.account.id, request.table_id)
    await _change_room(request, seated)
    return Seated(tableId=request.table_id, seat=asked().seat)


@router.post("/change-seat", **accepts(bodies.SeatChoice, 409))
async def change_seat(request: TableDep) -> Seated:
    """Move to a free seat."""
    asked = partial(request.body.parse, bodies.SeatChoice)
    await _change_room(request, lambda table: commands.change_seat(table.room, request.account, lambda: asked().seat))
    return Seated(tableId=request.table_id, seat=asked().seat)


@router.post("/add-bot", **accepts(bodies.AddBot, 409))
async def add_bot(request: TableDep, client: ClientName = "") -> Seated:
    """Seat a bot (host)."""
    asked = partial(request.body.parse, bodies.AddBot)
    await _change_room(
        request,
        lambda table: commands.add_bot(
            table.room, request.account, lambda: asked().seat, lambda: asked().level, client
        ),
    )
    return Seated(tableId=request.table_id, seat=asked().seat)


@router.post("/assign-seat", **accepts(bodies.Assignment, 409))
async def assign_seat(request: TableDep) -> Placed:
    """Move someone, swapping if the seat is taken (host)."""
    asked = partial(request.body.parse, bodies.Assignment)
    await _change_room(
        request,
        lambda table: commands.assign_seat(table.room, request.account, lambda: asked().playerId, lambda: asked().seat),
    )
    return Placed(tableId=request.table_id, seat=asked().seat)


@router.post("/take-seat", **accepts(bodies.SeatOrNone, 409))
async def take_seat(request: TableDep) -> Placed:
    """Claim a bot's seat, and get it at the next deal."""
    asked = partial(request.body.parse, bodies.SeatOrNone)
    await check_table_limit(request.services, request.account.id, request.table_id)
    await _change_room(request, lambda table: commands.take_seat(table.room, request.account, lambda: asked().seat))
    return Placed(tableId=request.table_id, seat=asked().seat)


@router.post("/remove-bot", **accepts(bodies.SeatChoice, 409))
async def remove_bot(request: TableDep) -> Seated:
    """Free a bot's seat (host)."""
    asked = partial(request.body.parse, bodies.SeatChoice)
    await _change_room(request, lambda table: commands.remove_bot(table.room, request.account, lambda: asked().seat))
    return Seated(tableId=request.table_id, seat=asked().seat)


@router.post("/portrait", **accepts(bodies.Portrait, 409))
async def choose_portrait(request: TableDep) -> Message:
    """Choose your portrait."""
    asked = partial(request.body.parse, bodies.Portrait)
    await _change_room(
        request, lambda table: commands.choose_portrait(table.room, request.account, lambda: asked().portrait)
    )
    return Message(message="Your portrait is chosen")


@router.post("/stand", **accepts(None, 409))
async def stand(request: TableDep) -> Stood:
    """Give up your seat and observe."""
    before = await _change_room(request, lambda table: commands.stand(table.room, request.account))
    return Stood(tableId=request.table_id, previousSeat=commands.seat_of(before, request.account.id))


@router.post("/leave", **accepts(None, 409))
async def leave(request: TableDep) -> Message:
    """Leave; in a game a bot takes your seat."""
    await _change_room(request, lambda table: commands.leave(table.room, request.account))
    return Message(message="You have left the table")


@router.post("/kick", **accepts(bodies.Target))
async def kick(request: TableDep) -> Message:
    """Remove someone (host)."""

    def target() -> str:
        return request.body.parse(bodies.Target).playerId

    await _change_room(request, lambda table: commands.kick(table.room, request.account, target), kicked=target)
    return Message(message="That player has been removed")


@router.post("/transfer-host", **accepts(bodies.Target))
async def transfer_host(request: TableDep) -> NewHost:
    """Hand over hosting (host)."""

    def target() -> str:
        return request.body.parse(bodies.Target).playerId

    before = await _change_room(request, lambda table: commands.transfer_host(table.room, request.account, target))
    seat = commands.member_of(before, target()).seat
    return NewHost(tableId=request.table_id, hostPlayerId=target(), newHostSeat=seat)


@router.post("/stand-in", **accepts(bodies.StandIn, 409))
async def choose_stand_in(request: TableDep) -> Message:
    """Wait for dropped players, or let a bot stand in (host of a private table)."""

    def wanted() -> bool:
        return request.body.parse(bodies.StandIn).standIn

    await _change_room(request, lambda table: commands.choose_stand_in(table.room, request.account, wanted))
    return Message(message="A bot will stand in" if wanted() else "The table will wait")


@router.post("/play-for", **accepts(bodies.SeatChoice, 409))
async def play_for(request: TableDep) -> Message:
    """Have a bot stand in for someone who holds the game up."""
    asked, idle_seconds = partial(request.body.parse, bodies.SeatChoice), request.services.settings.limits.idle_seconds
    await _change_room(
        request, lambda table: holdups.play_for(table, request.account.id, lambda: asked().seat, idle_seconds)
    )
    return Message(message="A bot plays that seat until its player is back")


@router.post("/resume", **accepts(None))
async def resume(request: TableDep) -> Message:
    """Take your seat back from a stand-in."""
    await _change_room(request, lambda table: holdups.resume(table.room, request.account.id))
    return Message(message="The seat is yours")


@router.post("/turn-clock", **accepts(bodies.TurnClock, 409))
async def choose_turn_clock(request: TableDep) -> Message:
    """Set the time for each turn, before the game (host)."""

    def seconds() -> int | None:
        return request.body.parse(bodies.TurnClock).turnSeconds

    await _change_room(request, lambda table: commands.choose_turn_clock(table.room, request.account, seconds))
    return Message(message=f"Each turn may take {seconds()} seconds" if seconds() else "There is no turn clock")


@router.post("/start", **accepts(bodies.Start, 409))
async def start(request: TableDep) -> Message:
    """Fill the free seats with bots, and deal (host)."""
    asked = partial(request.body.parse, bodies.Start)
    await _change_room(request, lambda table: commands.start(table.room, request.account, lambda: asked().level))
    return Message(message="The game has started")


@router.post("/reopen", **accepts(None, 409))
async def reopen(request: TableDep) -> Message:
    """Go back to the waiting room after a game (host)."""
    await _change_room(
        request, lambda table: commands.reopen(table.room, request.account, finished=table.status == "finished")
    )
    return Message(message="The table is open again")


@router.post("/rematch", **accepts(None, 409))
async def rematch(request: TableDep) -> Message:
    """Start a new game in the same seats (host)."""
    await _change_room(
        request, lambda table: commands.rematch(table.room, request.account, finished=table.status == "finished")
    )
    return Message(message="A new game has started")


@router.post("/terminate", **accepts(None))
async def terminate(request: TableDep) -> Message:
    """Close the table (host)."""
    await _change_room(request, lambda table: commands.terminate(table.room, request.account))
    return Message(message="The table is closed")


@router.post("/say", **accepts(bodies.Saying))
async def say(request: TableDep) -> Message:
    """Send the table a fixed phrase, and take your seat back from any stand-in."""
    services, player_id = request.services, request.account.id
    live = await request.open_table()
    await services.registry.refresh(live)
    commands.check_access(live.table.room, player_id)
    member = commands.member_of(live.table.room, player_id)
    live.heard_from(player_id)
    payload = {"tableId": live.id, "phrase": request.body.parse(bodies.Saying).phrase}
    services.rate_limits.phrases.spend(player_id)
    # The first release's client fails on a PHRASE with no seat.
    kind, speaker = ("PHRASE", {"seat": member.seat}) if member.seat else ("OBSERVER_PHRASE", identity(member))
    await services.database.publish(TableEvent(live.id, kind, payload | speaker))
    # That client has neither `resume` nor `start`. Its Rematch button says this phrase unless it knows that it hosts.
    on_result = any(each.player_id == player_id and live.keeps_on_result(each) for each in live.listeners)
    if on_result and live.table.room.host == player_id and payload["phrase"] == "another_game":
        await _change_room(request, lambda table: commands.start(table.room, request.account, lambda: None))
    elif member.covered:
        await _change_room(request, lambda table: holdups.resume(table.room, player_id))
    return Message(message="Sent")
