"""The limits on one TCP connection, which uvicorn does not have: a request's time, its head's size, and pipelining."""

from __future__ import annotations

import asyncio
from contextlib import suppress
from http import HTTPStatus
from typing import Any, cast

from httptools import HttpParserError, HttpParserUpgrade, HttpRequestParser
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from game.server.encoding import encode
from game.server.errors import Refused
from game.server.process.connection_limits import MOST_REFUSED, OpenConnections
from game.server.process.transport import ConnectionTransport

HEAD_BYTES = 32_000
# uvicorn queues every request in what it is given, so it is given this much at a time. A move fits in one slice.
SLICE_BYTES = 2000
# For an address that has pipelined more than its share, so that each new connection does not bring a slice's worth.
THIN_SLICE_BYTES = 100
PIPELINE_POLL_SECONDS = 0.05
# Closing with input unread sends a reset, which can overtake the refusal.
LINGER_SECONDS = 1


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
    """Stands between asyncio and uvicorn's protocols, and refuses, slows or closes a connection past a limit."""

    def __init__(self, connections: OpenConnections, **uvicorn_arguments: Any) -> None:
        self._connections, self._limits = connections, connections.limits
        self._loop = asyncio.get_running_loop()
        self._http = HttpToolsProtocol(**uvicorn_arguments)
        self._request = RequestProgress()
        self._parser = HttpRequestParser(self._request)
        self._deadline: asyncio.TimerHandle | None = None
        self._refused = False

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._raw = cast(asyncio.Transport, transport)
        self._transport = ConnectionTransport(self._raw, self._connections.unsent, self._limits.backlog_bytes)
        self._http.connection_made(cast(asyncio.Transport, self._transport))
        try:
            self._address = self._connections.add(self._raw)
        except Refused as refusal:
            self._refuse(refusal)
        else:
            self._start_deadline(self._limits.request_seconds)

    def data_received(self, data: bytes) -> None:
        if websocket := self._transport.websocket:
            websocket.data_received(data)
        elif not self._refused:
            self._feed(data)

    def _feed(self, data: bytes, *, held: bool = False) -> None:
        """Passes bytes to uvicorn, as far as a head that is too long or requests that queue behind another."""
        request, completed_before = self._request, self._request.completed_count
        in_debt = len(data) > SLICE_BYTES and self._connections.pipelined.wait(self._address)
        while data:
            size = min(THIN_SLICE_BYTES if in_debt else SLICE_BYTES, HEAD_BYTES - request.head_bytes)
            piece, data = data[:size], data[size:]
            request.complete = False
            with suppress(HttpParserError, HttpParserUpgrade):  # uvicorn's own parser meets the same, and acts on it
                self._parser.feed_data(piece)
            request.count(len(piece))
            self._http.data_received(piece)
            if request.head_bytes >= HEAD_BYTES:
                self._refuse(Refused(431, f"The request's head is over the limit of {HEAD_BYTES:,} bytes"))
                return
            if self._transport.websocket or (data and self._raw.is_closing()):
                break
            if self._http.pipeline:
                self._hold(data)
                return
        if request.completed_count > completed_before or (held and request.complete):
            self._cancel_deadline()
        if not request.complete:
            self._start_deadline(self._limits.request_seconds)

    def _hold(self, rest: bytes) -> None:
        """Reads no more until the queued requests are answered and their address has a turn, or time runs out."""
        pace = self._connections.pipelined
        pace.take(self._address, len(self._http.pipeline))
        self._transport.hold_reading()
        self._start_deadline(self._limits.request_seconds)
        self._loop.call_later(pace.wait(self._address), self._release, rest)

    def _release(self, rest: bytes) -> None:
        if self._raw.is_closing():
            return
        if self._http.pipeline:
            self._loop.call_later(PIPELINE_POLL_SECONDS, self._release, rest)
        else:
            self._transport.release_reading()
            self._feed(rest, held=True)

    def _refuse(self, refusal: Refused) -> None:
        """Answers without uvicorn, and closes."""
        self._refused = True
        body = encode({"error": str(refusal)})
        head = (
            f"HTTP/1.1 {refusal.status} {HTTPStatus(refusal.status).phrase}\r\ncontent-type: application/json\r\n"
            f"content-length: {len(body)}\r\naccess-control-allow-origin: *\r\nconnection: close\r\n\r\n"
        )
        self._transport.write(head.encode() + body)
        self._cancel_deadline()
        self._start_deadline(LINGER_SECONDS)
        if len(self._connections.refused) < MOST_REFUSED:
            self._connections.refused.add(self._raw)
        else:
            self._transport.close()

    def eof_received(self) -> bool:
        """Keeps the connection open for the replies to a client that has only finished sending."""
        if self._request.complete and not self._transport.websocket:
            self._http.shutdown()
        else:
            self._transport.close()
        return True

    def connection_lost(self, exc: Exception | None) -> None:
        self._cancel_deadline()
        self._connections.remove(self._raw)
        (self._transport.websocket or self._http).connection_lost(exc)

    def pause_writing(self) -> None:
        self._http.pause_writing()

    def resume_writing(self) -> None:
        self._http.resume_writing()

    def _start_deadline(self, seconds: float) -> None:
        if self._deadline is None:
            self._deadline = self._loop.call_later(seconds, self._raw.abort)

    def _cancel_deadline(self) -> None:
        if self._deadline:
            self._deadline.cancel()
            self._deadline = None
