"""The WebSocket route: the handshake, and the frames that clients send."""

from __future__ import annotations

import asyncio
from contextlib import suppress

from fastapi import APIRouter, WebSocket
from fastapi.responses import JSONResponse

from game.server.clock import clock
from game.server.encoding import read_object
from game.server.errors import Refused
from game.server.games import presence
from game.server.games.live_table import LiveTable
from game.server.games.room_commands import check_member
from game.server.games.state import Change, TableState
from game.server.realtime.frames import frame, joined_frame
from game.server.realtime.sockets import OpenSockets, Socket
from game.server.services import Services
from game.server.storage.accounts import token_hash

_DENIALS = {403: "not_seated_or_observing", 404: "table_not_found", 429: "rate_limited"}
_LONGEST_ECHO = 100

router = APIRouter()


@router.websocket("/")
async def listen(websocket: WebSocket) -> None:
    """Serves one signed-in client until it disconnects."""
    services: Services = websocket.app.state.services
    sockets: OpenSockets = websocket.app.state.sockets
    token = websocket.query_params.get("sessionId") or websocket.headers.get("x-session-id", "")
    try:
        socket = Socket(websocket, (await services.accounts.owner(token)).id, token_hash(token))
        sockets.add(socket)
    except Refused as refusal:
        await websocket.send_denial_response(JSONResponse({"error": str(refusal)}, refusal.status))
        return
    try:
        await websocket.accept()
        async with asyncio.TaskGroup() as tasks:
            sending = tasks.create_task(socket.send_queued())
            while (message := await websocket.receive())["type"] != "websocket.disconnect":
                # A frame that makes no sense is ignored, and so is a LEAVE that the database could not store.
                with suppress(Refused):
                    await _handle(services, sockets, socket, message.get("text") or message.get("bytes") or "")
                await asyncio.sleep(0)  # the answer goes out before the next frame is read, so the queue stays short
            sending.cancel()
    finally:
        sockets.remove(socket)
        for live in tuple(socket.tables.values()):
            services.tasks.spawn(_leave(services, socket, live, dropped_at=clock.now()))


async def _handle(services: Services, sockets: OpenSockets, socket: Socket, content: str | bytes) -> None:
    match read_object(content):
        case {"type": "JOIN", "payload": {"tableId": str(table_id), **options}}:
            socket.wants_words = options.get("words") is True
            try:
                await _join(services, socket, table_id)
            except Refused as refusal:
                reason = _DENIALS.get(refusal.status, "error")
                socket.send(frame("JOIN_DENIED", {"tableId": table_id[:_LONGEST_ECHO], "reason": reason}))
        case {"type": "LEAVE", "payload": {"tableId": str(table_id)}}:
            try:
                if live := socket.tables.get(table_id):
                    await _leave(services, socket, live, dropped_at=None)
            finally:
                socket.send(frame("LEFT", {"tableId": table_id[:_LONGEST_ECHO]}))
        case {"type": "JOIN_LOBBY"}:
            sockets.in_lobby.add(socket)
            socket.send(frame("JOINED_LOBBY", {}))
        case {"type": "LEAVE_LOBBY"}:
            sockets.in_lobby.discard(socket)
            socket.send(frame("LEFT_LOBBY", {}))


async def _join(services: Services, socket: Socket, table_id: str) -> None:
    registry, player_id = services.registry, socket.player_id
    services.rate_limits.table_changes.spend(player_id)
    live = await registry.open(table_id)

    def link(table: TableState) -> Change | None:
        check_member(table.room, player_id)
        if live.keeps_on_result(socket):
            raise Refused(503, "The table is between games")  # that client tries again until one has started
        return table.room_change(presence.link(table.room, player_id, registry.worker_id))

    def start_listening() -> None:
        socket.send(joined_frame(live, player_id, words=socket.wants_words))
        live.add_listener(socket)

    await registry.change(live, link, then=start_listening)
    services.tasks.spawn(registry.advance(live))


async def _leave(services: Services, socket: Socket, live: LiveTable, dropped_at: float | None) -> None:
    """Stops listening. A player whose last socket closes is away from `dropped_at`; one who sent LEAVE is not."""
    live.remove_listener(socket)
    own = (socket.player_id, services.registry.worker_id)

    def unlink(table: TableState) -> Change | None:
        if table.room.closed or live.has_listener(socket.player_id):
            return None
        return table.room_change(presence.unlink(table.room, lambda who, at: (who.id, at) == own, dropped_at))

    await services.registry.change(live, unlink)
