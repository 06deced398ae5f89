"""Open WebSockets, and the sending of frames to them."""

from __future__ import annotations

import asyncio
from collections import Counter
from contextlib import suppress

from fastapi import WebSocket, WebSocketDisconnect, status

from game.server.addresses import counted_address
from game.server.errors import OverLimit
from game.server.games.live_table import LiveTable
from game.server.log import log_limit
from game.server.settings import Limits
from game.wire.headers import CLIENT_HEADER


class Socket:
    """One player's WebSocket. Frames wait in a queue, so that no table waits for a listener.

    The queue stays short: `ConnectionTransport` takes every write, and cuts off a client that has too much unread.
    """

    def __init__(self, websocket: WebSocket, player_id: str, token_hash: str) -> None:
        self.player_id, self.token_hash = player_id, token_hash
        self.address = counted_address(websocket.client.host if websocket.client else "")
        self.tables: dict[str, LiveTable] = {}
        self.wants_words = False
        # A browser cannot set headers, and every later 3D client names itself.
        self.first_release = "x-session-id" in websocket.headers and CLIENT_HEADER not in websocket.headers
        self._websocket = websocket
        self._outbox: asyncio.Queue[tuple[str, ...] | None] = asyncio.Queue()

    def send(self, *frames: str) -> None:
        self._outbox.put_nowait(frames)

    def sign_out(self) -> None:
        """Closes the socket after the frames that are already queued."""
        self._outbox.put_nowait(None)

    async def send_queued(self) -> None:
        """Sends frames as they are queued, until the socket closes."""
        with suppress(WebSocketDisconnect, RuntimeError):
            while (frames := await self._outbox.get()) is not None:
                for text in frames:
                    await self._websocket.send_text(text)
            await self._websocket.close(status.WS_1008_POLICY_VIOLATION, "Signed out")


class OpenSockets:
    """All the sockets on this worker, and those of them that listen to the lobby."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self.in_lobby: set[Socket] = set()
        self._all: set[Socket] = set()
        self._by_player: Counter[str] = Counter()
        self._by_address: Counter[str] = Counter()

    def add(self, socket: Socket) -> None:
        """Counts a new socket, or refuses it."""
        if self._by_player[socket.player_id] >= (most := self._limits.sockets):
            raise OverLimit("sockets", f"A player may have {most} sockets open at once")
        if self._by_address[socket.address] >= (most := self._limits.address_sockets):
            log_limit("address_sockets", f"{socket.address!r} has {most:,} sockets open")
            raise OverLimit("address_sockets", f"An address may have {most:,} sockets open at once")
        # Moves travel by HTTP, so sockets leave a tenth of the connections for them.
        if len(self._all) >= (most := self._limits.connections * 9 // 10):
            log_limit("connections", f"{most:,} sockets are open")
            raise OverLimit("connections", "The server is full; try again later", status=503)
        self._all.add(socket)
        self._by_player[socket.player_id] += 1
        self._by_address[socket.address] += 1

    def remove(self, socket: Socket) -> None:
        self._all.discard(socket)
        self.in_lobby.discard(socket)
        for counts, key in ((self._by_player, socket.player_id), (self._by_address, socket.address)):
            counts[key] -= 1
            if not counts[key]:
                del counts[key]

    def sign_out(self, token_hash: str) -> None:
        """Closes every socket of one session."""
        for socket in self._all:
            if socket.token_hash == token_hash:
                socket.sign_out()
