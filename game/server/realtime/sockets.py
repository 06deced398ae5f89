"""Open WebSockets, and the sending of frames to them."""

from __future__ import annotations

import asyncio
from collections import Counter
from contextlib import suppress

from fastapi import WebSocket, WebSocketDisconnect, status

from game.server.games.live_table import LiveTable


class Socket:
    """One player's WebSocket. Frames wait in a queue, so that no table waits for a listener.

    The queue stays short: `ConnectionTransport` takes every write, and cuts off a client that has too much unread.
    """

    def __init__(self, websocket: WebSocket, player_id: str, token_hash: str) -> None:
        self.player_id, self.token_hash = player_id, token_hash
        self.tables: dict[str, LiveTable] = {}
        self.wants_words = False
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

    def __init__(self) -> None:
        self.in_lobby: set[Socket] = set()
        self._all: set[Socket] = set()
        self._by_player: Counter[str] = Counter()

    def count(self, player_id: str) -> int:
        return self._by_player[player_id]

    def add(self, socket: Socket) -> None:
        self._all.add(socket)
        self._by_player[socket.player_id] += 1

    def remove(self, socket: Socket) -> None:
        self._all.discard(socket)
        self.in_lobby.discard(socket)
        self._by_player[socket.player_id] -= 1
        if not self._by_player[socket.player_id]:
            del self._by_player[socket.player_id]

    def sign_out(self, token_hash: str) -> None:
        """Closes every socket of one session."""
        for socket in self._all:
            if socket.token_hash == token_hash:
                socket.sign_out()
