"""An API client that costs little, so that a load measures the server and not the client. Loopback only."""

from __future__ import annotations

import asyncio
import json
import re
from collections.abc import Callable
from contextlib import suppress
from ipaddress import ip_address
from typing import Any, NamedTuple, TypedDict
from urllib.parse import urlsplit
from uuid import uuid4

from msgspec.json import decode
from websockets.asyncio.client import ClientConnection, connect
from websockets.frames import Frame, Opcode

from game.engine import SEATS, Seat
from game.wire.values import Json

TIMEOUT_SECONDS = 60
_LENGTH = re.compile(rb"content-length: *(\d+)", re.IGNORECASE)


def loopback(url: str) -> tuple[str, int]:
    """The host and port of a URL, which must be on this computer."""
    parts = urlsplit(url)
    host = "127.0.0.1" if parts.hostname == "localhost" else parts.hostname or ""
    if parts.scheme != "http" or not ip_address(host).is_loopback:
        raise ValueError(f"{url} is not http:// on a loopback address")
    return host, parts.port or 80


class Login(NamedTuple):
    """A session, and the id of its player."""

    session: str
    player: str


class RequestFailed(Exception):
    """The server answered with a status of 300 or more."""

    def __init__(self, path: str, status: int, reply: object) -> None:
        super().__init__(f"{path} got {status} {reply}")
        self.status = status


class ApiConnection:
    """One kept-alive connection, to wherever `url` says that the server is now."""

    def __init__(self, url: Callable[[], str]) -> None:
        self._url = url
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def call(self, path: str, login: Login | None, body: Json | None = None, keys: Any = Any) -> Any:
        """A POST if there is a body. With a `TypedDict` for `keys`, the rest of the reply is skipped unread."""
        content = "" if body is None else json.dumps(body)
        head = f"{'GET' if body is None else 'POST'} /api/{path} HTTP/1.1\r\nhost: localhost\r\n"
        head += f"x-session-id: {login.session}\r\nx-player-id: {login.player}\r\n" if login else ""
        try:
            async with asyncio.timeout(TIMEOUT_SECONDS):
                reader, writer = self._streams = self._streams or await asyncio.open_connection(*loopback(self._url()))
                writer.write(
                    f"{head}content-type: application/json\r\ncontent-length: {len(content)}\r\n\r\n{content}".encode()
                )
                answer = await reader.readuntil(b"\r\n\r\n")
                length = _LENGTH.search(answer)
                reply = await reader.readexactly(int(length[1]) if length else 0)
        except BaseException:
            self.close()
            raise
        if (status := int(answer[9:12])) >= 300:
            raise RequestFailed(path, status, reply.decode(errors="replace"))
        return decode(reply, type=keys)

    def close(self) -> None:
        if self._streams:
            self._streams[1].close()
            self._streams = None

    async def sign_in(self) -> Login:
        name = f"p{uuid4().hex[:12]}"
        try:
            reply = await self.call("auth/guest", None, {"username": name})
        except RequestFailed:  # Spades Online has no guests
            details = {"username": name, "email": f"{name}@example.com", "password": uuid4().hex}
            reply = await self.call("auth/register", None, details)
        return Login(reply["sessionId"], reply["playerId"])

    async def seat(self, people: dict[Seat, Login], level: str | None = None, rules: Json | None = None) -> str:
        """Start a game with these people, north among them, and bots in the other seats."""
        host = people[Seat.NORTH]
        table: str = (await self.call("tables", host, {"rules": rules}))["tableId"]
        for seat in SEATS[1:]:
            action = "sit" if seat in people else "add-bot"
            await self.call(f"tables/{table}/{action}", people.get(seat, host), {"seat": seat, "level": level})
        return table


async def listen(url: str, login: Login, table: str) -> tuple[ClientConnection, Json]:
    """A socket that has joined the table, and the answer's payload."""
    host, port = loopback(url)
    address = f"ws://{f'[{host}]' if ':' in host else host}:{port}/?sessionId={login.session}"
    socket = await connect(address, proxy=None, compression=None, ping_interval=None, open_timeout=TIMEOUT_SECONDS)
    for _ in range(TIMEOUT_SECONDS):  # Spades Online can miss a JOIN that is sent at once
        await socket.send(json.dumps({"type": "JOIN", "payload": {"tableId": table}}))
        with suppress(TimeoutError):
            return socket, json.loads(await asyncio.wait_for(socket.recv(), 1))["payload"]
    raise TimeoutError(f"{url} did not answer a JOIN")


class FrameCounter(asyncio.Protocol):
    """Takes over a socket and counts its frames unread. Parsing them would cost more than a server's sending them."""

    def __init__(self, socket: ClientConnection) -> None:
        self.frames, self._unread, self.transport = 0, b"", socket.transport
        self.transport.set_protocol(self)

    def data_received(self, data: bytes) -> None:
        data, at = self._unread + data, 0
        while len(data) >= at + 2:
            size = data[at + 1]
            start = at + {126: 4, 127: 10}.get(size, 2)
            end = start + (size if size < 126 else int.from_bytes(data[at + 2 : start]))
            if len(data) < end:
                break
            if data[at] & 0x0F == Opcode.PING:
                self.transport.write(Frame(Opcode.PONG, data[start:end]).serialize(mask=True))
            self.frames, at = self.frames + 1, end
        self._unread = data[at:]


class TurnView(TypedDict, total=False):
    """The keys of a view that `on_turn` and `choose` read. Decoding all of it would cost more than serving it."""

    phase: str
    handNumber: int
    currentBidderSeat: str | None
    currentPlayerSeat: str | None
    blindNilExchange: Json | None
    currentTrick: list[Json]
    myHand: list[Json]


def on_turn(view: Json) -> Seat:
    """The seat that is to move."""
    if exchange := view["phase"] == "blind_nil_exchange" and view["blindNilExchange"]:
        blind = Seat(exchange["currentBlindNilSeat"])
        return blind if exchange["step"] == "blind_to_partner" else blind.partner
    return Seat(view["currentBidderSeat" if view["phase"] == "bidding" else "currentPlayerSeat"])


def choose(view: Json, hand: list[Json]) -> tuple[str, Json]:
    """A route and a body that are legal under every preset. `view` may be any seat's."""
    if view["phase"] == "bidding":
        return "bid", {"bid": 3}
    if view["phase"] == "blind_nil_exchange":
        return "blind-nil-exchange", {"cards": hand[:2]}
    led = view["currentTrick"][0]["card"]["suit"] if view["currentTrick"] else None
    return "play", {"card": max(hand, key=lambda card: (card["suit"] == led, card["suit"] != "spades"))}
