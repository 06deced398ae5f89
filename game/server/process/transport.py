"""The transport that uvicorn writes to."""

from __future__ import annotations

import asyncio
from typing import Any

from game.server.process.connection_limits import UnsentBytes

_NEVER_PAUSE_BYTES = 2**31 - 1


class ConnectionTransport:
    """Wraps a transport, to account for what is left unsent and to coalesce writes.

    Coalescing is a fast path. uvicorn makes a system call for each frame, and a card sends each listener three or four.
    """

    def __init__(self, transport: asyncio.Transport, unsent: UnsentBytes, backlog_bytes: int) -> None:
        self._transport, self._unsent, self._backlog_bytes = transport, unsent, backlog_bytes
        self._loop = asyncio.get_running_loop()
        self._pieces: list[bytes] = []
        self._holding = False
        self.websocket: asyncio.Protocol | None = None
        self.is_closing = transport.is_closing  # asked at each request, and `__getattr__` is slow

    def __getattr__(self, name: str) -> Any:
        return getattr(self._transport, name)

    def set_protocol(self, protocol: asyncio.Protocol) -> None:
        """Takes note of the WebSocket protocol, whose writes are then never made to wait."""
        self.websocket = protocol
        self._transport.set_write_buffer_limits(high=_NEVER_PAUSE_BYTES)

    def hold_reading(self) -> None:
        """Stops reading until `release_reading`, whatever uvicorn asks meanwhile."""
        self._holding = True
        self._transport.pause_reading()

    def release_reading(self) -> None:
        self._holding = False
        self._transport.resume_reading()

    def resume_reading(self) -> None:
        if not self._holding:
            self._transport.resume_reading()

    def write(self, data: bytes) -> None:
        self._pieces.append(data)
        if len(self._pieces) == 1:
            self._loop.call_soon(self._flush)
        elif not self.websocket:
            self._flush()  # a reply's body has joined its head, and its client need not wait for the other replies

    def close(self) -> None:
        self._flush()
        self._transport.close()

    def _flush(self) -> None:
        transport, pieces, self._pieces = self._transport, self._pieces, []
        if not pieces or transport.is_closing():
            return
        if self.websocket and transport.get_write_buffer_size() > self._backlog_bytes:
            self._unsent.cut_off(transport, "backlog_bytes")
            return
        transport.write(data := b"".join(pieces))
        if transport.get_write_buffer_size():
            self._unsent.after_write(transport, len(data))
