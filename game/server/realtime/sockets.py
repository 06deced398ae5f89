"""WebSockets: what each listens to. Nothing waits for a slow one, which is cut off once too much is unsent."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from struct import pack
from time import time

from starlette.responses import JSONResponse
from starlette.websockets import WebSocket, WebSocketDisconnect
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.protocol import State

from game.server import presence
from game.server.accounts import Accounts, token_hash
from game.server.bodies import read_object
from game.server.frames import frame, joined
from game.server.hall import Hall, LiveTable, reseated
from game.server.refusals import Refused
from game.server.seating import check_access, member_of
from game.server.state import Change, TableState
from game.server.throttle import Throttle

SIGNED_OUT = 1008
_WHOLE_TEXT = 0x81
_TRANSPORT = "spades.transport"
_DENIALS = {403: "not_seated_or_observing", 404: "table_not_found", 429: "rate_limited"}


def text_frame(text: str) -> bytes:
    """RFC 6455, section 5.2. A server's frames have no mask and ours no extension, so the library's work is spared."""
    data = text.encode()
    if (size := len(data)) < 126:
        return pack("!BB", _WHOLE_TEXT, size) + data
    return (pack("!BBH", _WHOLE_TEXT, 126, size) if size < 2**16 else pack("!BBQ", _WHOLE_TEXT, 127, size)) + data


class Transport(WebSocketsSansIOProtocol):
    """Offers the application a write that never waits, and sends several frames in one system call."""

    async def run_asgi(self) -> None:
        self.scope["extensions"][_TRANSPORT] = {"protocol": self}
        await super().run_asgi()

    def write(self, frames: Iterable[str], backlog_bytes: int) -> None:
        if self.conn.state is not State.OPEN or self.transport.is_closing():
            return
        if self.transport.get_write_buffer_size() > backlog_bytes:
            self.transport.abort()
            return
        self.transport.write(b"".join(map(text_frame, frames)))


class Socket:
    def __init__(self, websocket: WebSocket, player_id: str, session: str, backlog_bytes: int) -> None:
        self.websocket, self.player_id, self.session = websocket, player_id, session
        self.tables: dict[str, LiveTable] = {}
        self._transport: Transport = websocket.scope["extensions"][_TRANSPORT]["protocol"]
        self._backlog_bytes = backlog_bytes

    def send(self, *frames: str) -> None:
        self._transport.write(frames, self._backlog_bytes)

    async def sign_out(self) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):
            await self.websocket.close(SIGNED_OUT, "Signed out")


class Sockets:
    def __init__(self, hall: Hall, accounts: Accounts, changes: Throttle) -> None:
        self._hall, self._accounts, self._changes = hall, accounts, changes
        self._open: set[Socket] = set()
        self._held: Counter[str] = Counter()
        self._lobby: set[Socket] = set()

    def tell_lobby(self, text: str) -> None:
        for socket in self._lobby:
            socket.send(text)

    def sign_out(self, session: str) -> None:
        for socket in self._open:
            if socket.session == session:
                self._hall.spawn(socket.sign_out())

    async def serve(self, websocket: WebSocket) -> None:
        token = websocket.query_params.get("sessionId") or websocket.headers.get("x-session-id", "")
        limits = self._hall.limits
        try:
            player_id = (await self._accounts.owner(token)).id
            if self._held[player_id] >= limits.sockets:
                raise Refused(429, f"A player may have {limits.sockets} sockets open at once")
        except Refused as refusal:
            return await websocket.send_denial_response(JSONResponse({"error": str(refusal)}, refusal.status))
        socket = Socket(websocket, player_id, token_hash(token), limits.backlog_bytes)
        self._open.add(socket)
        self._held[player_id] += 1
        try:
            await websocket.accept()
            while (message := await websocket.receive())["type"] != "websocket.disconnect":
                await self._obey(socket, message.get("text") or message.get("bytes") or "")
        finally:
            self._open.discard(socket)
            self._lobby.discard(socket)
            self._held[player_id] -= 1
            if not self._held[player_id]:
                del self._held[player_id]
            for live in tuple(socket.tables.values()):
                self._hall.spawn(self._leave(socket, live, time()))
        return None

    async def _obey(self, socket: Socket, content: str | bytes) -> None:
        """A frame that makes no sense is ignored, and so is a LEAVE that the database could not store."""
        with suppress(Refused):
            match read_object(content):
                case {"type": "JOIN", "payload": {"tableId": str(table_id)}}:
                    try:
                        await self._join(socket, table_id)
                    except Refused as refusal:
                        reason = _DENIALS.get(refusal.status, "error")
                        socket.send(frame("JOIN_DENIED", {"tableId": table_id[:100], "reason": reason}))
                case {"type": "LEAVE", "payload": {"tableId": str(table_id)}}:
                    try:
                        if live := socket.tables.get(table_id):
                            await self._leave(socket, live, None)
                    finally:
                        socket.send(frame("LEFT", {"tableId": table_id[:100]}))
                case {"type": "JOIN_LOBBY"}:
                    self._lobby.add(socket)
                    socket.send(frame("JOINED_LOBBY", {}))
                case {"type": "LEAVE_LOBBY"}:
                    self._lobby.discard(socket)
                    socket.send(frame("LEFT_LOBBY", {}))

    async def _join(self, socket: Socket, table_id: str) -> None:
        hall, player_id = self._hall, socket.player_id
        self._changes.spend(player_id)
        live = await hall.open(table_id)

        def arrive(table: TableState) -> Change | None:
            check_access(table.room, player_id)
            member_of(table.room, player_id)
            return reseated(table, presence.link(table.room, player_id, hall.worker))

        async with live.lock:
            await hall.commit(live, arrive)
            socket.send(joined(live.views, member_of(live.table.room, player_id)))
            live.listeners.add(socket)
            socket.tables[table_id] = live
        hall.spawn(hall.settle(live))

    async def _leave(self, socket: Socket, live: LiveTable, dropped_at: float | None) -> None:
        live.listeners.discard(socket)
        socket.tables.pop(live.id, None)
        own = (socket.player_id, self._hall.worker)

        def depart(table: TableState) -> Change | None:
            if table.room.closed or live.hears(socket.player_id):
                return None
            return reseated(table, presence.unlink(table.room, lambda who, at: (who.id, at) == own, dropped_at))

        await self._hall.change(live, depart)
