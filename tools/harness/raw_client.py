"""Clients on bare sockets, which can do what a library's client would not: pipeline, or never read. Loopback only."""

from __future__ import annotations

import json
import socket

from websockets.frames import Frame, Opcode

from tools.harness.api_client import TIMEOUT_SECONDS, Login, loopback

_HANDSHAKE = (
    "GET /?sessionId={session} HTTP/1.1\r\nhost: localhost\r\nupgrade: websocket\r\nconnection: upgrade\r\n"
    "sec-websocket-key: AAAAAAAAAAAAAAAAAAAAAA==\r\nsec-websocket-version: 13\r\n\r\n"
)


def open_connection(url: str) -> socket.socket:
    """A connection whose system takes very little on its behalf, so that what it does not read stays at the server."""
    line = socket.socket()
    line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    line.settimeout(TIMEOUT_SECONDS)
    line.connect(loopback(url))
    return line


def handshake(login: Login) -> bytes:
    """The request that opens a WebSocket."""
    return _HANDSHAKE.format(session=login.session).encode()


def join_frame(table: str) -> bytes:
    text = json.dumps({"type": "JOIN", "payload": {"tableId": table}})
    return Frame(Opcode.TEXT, text.encode()).serialize(mask=True)


def get_request(path: str, login: Login) -> bytes:
    return f"GET /api/{path} HTTP/1.1\r\nx-session-id: {login.session}\r\nx-player-id: {login.player}\r\n\r\n".encode()
