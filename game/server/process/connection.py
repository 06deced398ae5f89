"""The limits on one TCP connection, which uvicorn does not have: a request's time, its head's size, and unread frames.

Both classes stand between asyncio and uvicorn's own protocol, and use it only as asyncio and uvicorn's server do.
"""

from __future__ import annotations

import asyncio
from contextlib import suppress
from typing import Any, cast

from httptools import HttpParserError, HttpParserUpgrade, HttpRequestParser
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from game.server.settings import Limits

HEAD_BYTES = 32_000
_NEVER_PAUSE_BYTES = 2**31 - 1


class ConnectionTransport:
    """Wraps a transport, to cut off a WebSocket that has too much unread and to coalesce writes.

    Coalescing is a fast path. uvicorn makes a system call for each frame, and a card sends each listener three or four.
    """

    def __init__(self, transport: asyncio.Transport, backlog_bytes: int) -> None:
        self._transport, self._backlog_bytes = transport, backlog_bytes
        self._loop = asyncio.get_running_loop()
        self._pieces: list[bytes] = []
        self._is_websocket = False
        self.is_closing = transport.is_closing  # asked at each request, and `__getattr__` is slow

    def __getattr__(self, name: str) -> Any:
        return getattr(self._transport, name)

    def set_protocol(self, protocol: asyncio.BaseProtocol) -> None:
        """Hands the connection to the WebSocket protocol, whose writes are then never made to wait."""
        self._is_websocket = True
        self._transport.set_write_buffer_limits(high=_NEVER_PAUSE_BYTES)
        self._transport.set_protocol(protocol)

    def write(self, data: bytes) -> None:
        if not self._pieces:
            self._loop.call_soon(self._flush)
        self._pieces.append(data)

    def close(self) -> None:
        self._flush()
        self._transport.close()

    def _flush(self) -> None:
        pieces, self._pieces = self._pieces, []
        if not pieces or self._transport.is_closing():
            return
        if self._is_websocket and self._transport.get_write_buffer_size() > self._backlog_bytes:
            self._transport.abort()
        else:
            self._transport.write(b"".join(pieces))


class RequestProgress:
    """Follows the bytes of a connection's requests, to know whether one is half sent and how long its head is."""

    def __init__(self) -> None:
        self.complete = False
        self.completed_count = self.head_bytes = 0
        self._in_head = True

    def count(self, size: int) -> None:
        """Counts bytes that have just been parsed, if they left a head unfinished."""
        if self._in_head and not self.complete:
            self.head_bytes += size

    def on_message_begin(self) -> None:
        self.complete = False

    def on_headers_complete(self) -> None:
        self._in_head, self.head_bytes = False, 0

    def on_message_complete(self) -> None:
        self._in_head = self.complete = True
        self.completed_count += 1


class LimitedHttpProtocol(asyncio.Protocol):
    """Wraps uvicorn's HTTP protocol, and closes a connection whose request never ends or has an endless head."""

    def __init__(self, limits: Limits, **uvicorn_arguments: Any) -> None:
        self._limits = limits
        self._http = HttpToolsProtocol(**uvicorn_arguments)
        self._request = RequestProgress()
        self._parser = HttpRequestParser(self._request)
        self._deadline: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        wrapped = ConnectionTransport(cast(asyncio.Transport, transport), self._limits.backlog_bytes)
        self._transport = cast(asyncio.Transport, wrapped)
        self._http.connection_made(self._transport)
        self._start_deadline()

    def data_received(self, data: bytes) -> None:
        request, completed_before = self._request, self._request.completed_count
        request.complete = False
        with suppress(HttpParserError, HttpParserUpgrade):  # uvicorn's own parser meets the same, and acts on it
            self._parser.feed_data(data)
        request.count(len(data))
        if request.completed_count > completed_before:
            self._cancel_deadline()
        self._http.data_received(data)
        if request.head_bytes > HEAD_BYTES:
            self._transport.abort()
        elif not request.complete:
            self._start_deadline()

    def eof_received(self) -> bool:
        """Keeps the connection open for the replies to a client that has only finished sending."""
        if self._request.complete:
            self._http.shutdown()
        else:
            self._transport.close()
        return True

    def connection_lost(self, exc: Exception | None) -> None:
        self._cancel_deadline()
        self._http.connection_lost(exc)

    def pause_writing(self) -> None:
        self._http.pause_writing()

    def resume_writing(self) -> None:
        self._http.resume_writing()

    def _start_deadline(self) -> None:
        if self._deadline is None:
            self._deadline = asyncio.get_running_loop().call_later(self._limits.request_seconds, self._transport.abort)

    def _cancel_deadline(self) -> None:
        if self._deadline:
            self._deadline.cancel()
            self._deadline = None
