"""Routes that read or play a table's game."""

from __future__ import annotations

from contextlib import suppress

from game.engine import Action, Phase, Record
from game.engine.machine import check_turn
from game.engine.record_json import record_to_json
from game.server import bodies, replies
from game.server.hall import LiveTable
from game.server.refusals import Refused
from game.server.room import Member
from game.server.routing import TABLE, Call, Routes
from game.server.seating import check_access, member_of, seat_of
from game.server.state import TableState
from game.server.views import Views
from game.wire.actions import action_from_json
from game.wire.errors import WireError
from game.wire.values import Json

routes = Routes()


def _caller(call: Call, live: LiveTable) -> Member:
    check_access(live.table.room, call.account.id)
    return member_of(live.table.room, call.account.id)


async def _move(call: Call, key: str, turn_in: Phase | None = None) -> str:
    """Make the move whose body has `key`. With `turn_in` it needs the caller's turn, and without it has no value."""
    hall, player_id = call.services.hall, call.account.id
    live = await hall.open(call.table_id)
    action_id = None
    with suppress(Refused):
        if "actionId" in call.data() and (chosen := call.body(bodies.Move).actionId):
            action_id = f"{player_id} {chosen}"

    def decide(table: TableState) -> Action:
        check_access(table.room, player_id)
        seat = seat_of(table.room, player_id)
        if table.game is None:
            raise Refused(409, "The game has not started")
        if turn_in:
            check_turn(table.game, turn_in, seat)
        else:
            table.then(action_from_json(seat, {key: True}))  # its refusals come before a malformed body's
        if action_id is None and "actionId" in call.data():
            call.body(bodies.Move)
        try:
            return action_from_json(seat, {key: call.data().get(key) if turn_in else True})
        except WireError as error:
            raise Refused(400, str(error)) from None

    try:
        await hall.change(live, decide, action_id)
    except Refused:
        hall.spawn(hall.settle(live))
        raise
    mover, moved = _caller(call, live), live.table
    await hall.settle(live)
    # The move stands even if the mover was kicked while the bots thought, but what came after is not theirs to see.
    return (live.views if live.table.room.member(player_id) else Views(moved)).text(mover)


@routes.add(f"POST {TABLE}/play", "Play a card", replies.PlayerView, bodies.CardMove, failures=(409,))
async def play(call: Call) -> str:
    return await _move(call, "card", Phase.PLAYING)


@routes.add(f"POST {TABLE}/bid", "Bid", replies.PlayerView, bodies.BidMove, failures=(409,))
async def bid(call: Call) -> str:
    return await _move(call, "bid", Phase.BIDDING)


@routes.add(
    f"POST {TABLE}/blind-nil-exchange",
    "Pass cards to your partner",
    replies.PlayerView,
    bodies.ExchangeMove,
    failures=(409,),
)
async def exchange(call: Call) -> str:
    return await _move(call, "cards", Phase.EXCHANGE)


@routes.add(
    f"POST {TABLE}/reveal-hand", "Look, and give up blind nil", replies.PlayerView, bodies.Move, failures=(409,)
)
async def reveal(call: Call) -> str:
    return await _move(call, "reveal")


@routes.add(
    f"POST {TABLE}/concede", "Give the game to the other team", replies.PlayerView, bodies.Move, failures=(409,)
)
async def concede(call: Call) -> str:
    return await _move(call, "concede")


async def _newest(call: Call) -> LiveTable:
    hall = call.services.hall
    live = await hall.open(call.table_id)
    await hall.refresh(live)
    _caller(call, live)
    await hall.settle(live)
    return live


@routes.add(f"GET {TABLE}/state", "Your view of the table", replies.AnyView)
async def state(call: Call) -> str:
    live = await _newest(call)
    return live.views.text(_caller(call, live))


@routes.add(f"GET {TABLE}/record", "The game's record, with its finished hands only", replies.GameRecord)
async def record(call: Call) -> Json:
    table, store = (await _newest(call)).table, call.services.store
    room, seq, count = table.room, table.seq, None if table.status == "finished" else len(table.history)
    if (game_id := call.query("gameId")) and game_id != room.game_id:
        if not (earlier := await store.earlier_game(table, game_id)):
            raise Refused(404, "This table has had no such game")
        (room, seq), count = earlier, None
    extra = {"gameId": room.game_id, "players": {member.seat: member.name for member in room.members if member.seat}}
    return record_to_json(Record(room.rules, extra=extra)) | {"hands": (await store.hands(room.id, seq))[:count]}
