"""Routes that change who is at a table."""

from __future__ import annotations

from collections.abc import Callable

from game.engine import Seat
from game.server import bodies, replies, seating
from game.server.bodies import B
from game.server.frames import frame
from game.server.hall import reseated
from game.server.room import Account, Room
from game.server.routes_lobby import check_room_for_a_table
from game.server.routing import TABLE, Call, Routes
from game.server.state import Change, TableState
from game.wire.values import Json

routes = Routes()
CHANGES = (409, 429)


async def _rearrange(call: Call, rearrange: Callable[[TableState], Room], *, kicking: bool = False) -> Room:
    """Store a change of room, and let the bots move. Returns the room as it was."""
    hall = call.services.hall
    call.services.table_changes.spend(call.account.id)
    live = await hall.open(call.table_id)
    before = live.table.room

    def decide(table: TableState) -> Change | None:
        nonlocal before
        before = table.room
        seating.check_access(before, call.account.id)
        room, data = rearrange(table), call.data()
        return reseated(table, room, data["playerId"] if kicking else None)

    await hall.change(live, decide)
    await hall.settle(live)
    return before


async def _plain(call: Call, command: Callable[[Room, Account], Room]) -> Room:
    return await _rearrange(call, lambda table: command(table.room, call.account))


async def _asked(
    call: Call, command: Callable[[Room, Account, Callable[[], B]], Room], model: type[B], *, kicking: bool = False
) -> Room:
    return await _rearrange(
        call, lambda table: command(table.room, call.account, lambda: call.body(model)), kicking=kicking
    )


def _seated(call: Call) -> Json:
    return {"tableId": call.table_id, "seat": Seat(call.data()["seat"])}


@routes.add(f"POST {TABLE}/join", "Observe", replies.TableId, failures=CHANGES)
@routes.add(f"POST {TABLE}/arrive", "Observe", replies.TableId, failures=CHANGES)
async def join(call: Call) -> Json:
    await _plain(call, seating.observe)
    return {"tableId": call.table_id}


@routes.add(
    f"POST {TABLE}/sit", "Take a seat; the fourth starts the game", replies.Seated, bodies.Sit, failures=CHANGES
)
async def sit(call: Call) -> Json:
    await check_room_for_a_table(call)
    await _asked(call, seating.sit, bodies.Sit)
    return _seated(call)


@routes.add(f"POST {TABLE}/change-seat", "Move to a free seat", replies.Seated, bodies.SeatChoice, failures=CHANGES)
async def change_seat(call: Call) -> Json:
    await _asked(call, seating.change_seat, bodies.SeatChoice)
    return _seated(call)


@routes.add(f"POST {TABLE}/add-bot", "Seat a bot (host)", replies.Seated, bodies.AddBot, failures=CHANGES)
async def add_bot(call: Call) -> Json:
    await _asked(call, seating.add_bot, bodies.AddBot)
    return _seated(call)


@routes.add(f"POST {TABLE}/remove-bot", "Free a bot's seat (host)", replies.Seated, bodies.SeatChoice, failures=CHANGES)
async def remove_bot(call: Call) -> Json:
    await _asked(call, seating.remove_bot, bodies.SeatChoice)
    return _seated(call)


@routes.add(f"POST {TABLE}/portrait", "Choose your portrait", replies.Message, bodies.Portrait, failures=CHANGES)
async def portrait(call: Call) -> Json:
    await _asked(call, seating.choose_portrait, bodies.Portrait)
    return {"message": "Your portrait is chosen"}


@routes.add(f"POST {TABLE}/stand", "Give up your seat and observe", replies.Stood, failures=CHANGES)
async def stand(call: Call) -> Json:
    before = await _plain(call, seating.stand)
    return {"tableId": call.table_id, "previousSeat": seating.seat_of(before, call.account.id)}


@routes.add(f"POST {TABLE}/leave", "Leave; in a game a bot takes your seat", replies.Message, failures=CHANGES)
async def leave(call: Call) -> Json:
    await _plain(call, seating.leave)
    return {"message": "You have left the table"}


@routes.add(f"POST {TABLE}/kick", "Remove someone (host)", replies.Message, bodies.Target, failures=(429,))
async def kick(call: Call) -> Json:
    await _asked(call, seating.kick, bodies.Target, kicking=True)
    return {"message": "That player has been removed"}


@routes.add(f"POST {TABLE}/transfer-host", "Hand over hosting (host)", replies.NewHost, bodies.Target, failures=(429,))
async def transfer_host(call: Call) -> Json:
    before = await _asked(call, seating.transfer_host, bodies.Target)
    host = call.body(bodies.Target).playerId
    return {"tableId": call.table_id, "hostPlayerId": host, "newHostSeat": seating.seat_of(before, host)}


@routes.add(
    f"POST {TABLE}/stand-in",
    "Wait for dropped players, or let a bot stand in (host of a private table)",
    replies.Message,
    bodies.StandIn,
    failures=CHANGES,
)
async def stand_in(call: Call) -> Json:
    await _asked(call, seating.choose_stand_in, bodies.StandIn)
    return {"message": "A bot will stand in" if call.body(bodies.StandIn).standIn else "The table will wait"}


@routes.add(f"POST {TABLE}/rematch", "Start a new game in the same seats (host)", replies.Message, failures=CHANGES)
async def rematch(call: Call) -> Json:
    await _rearrange(call, lambda table: seating.rematch(table.room, call.account, finished=table.status == "finished"))
    return {"message": "A new game has started"}


@routes.add(f"POST {TABLE}/terminate", "Close the table (host)", replies.Message, failures=(429,))
async def terminate(call: Call) -> Json:
    await _plain(call, seating.terminate)
    return {"message": "The table is closed"}


@routes.add(f"POST {TABLE}/say", "Send the table a fixed phrase", replies.Message, bodies.Saying, failures=(429,))
async def say(call: Call) -> Json:
    services, player_id = call.services, call.account.id
    live = await services.hall.open(call.table_id)
    await services.hall.refresh(live)
    seating.check_access(live.table.room, player_id)
    seat = seating.seat_of(live.table.room, player_id)
    said = frame("PHRASE", {"tableId": live.id, "seat": seat, "phrase": call.body(bodies.Saying).phrase})
    services.phrases.spend(player_id)
    await services.store.announce(f"phrase {live.id} {said}")
    return {"message": "Sent"}
