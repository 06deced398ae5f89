"""A table's events, read from its WebSocket.

The socket is the library's asyncio one. Its threaded one reads and writes a TLS session from two threads at once, which
OpenSSL does not allow, and now and then a `wss` connection hangs.
"""

from __future__ import annotations

import asyncio
import json
import logging
from collections.abc import Callable
from contextlib import AsyncExitStack, suppress
from random import uniform
from socket import create_connection
from threading import Event, Thread
from time import monotonic
from typing import NamedTuple

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import InvalidStatus, WebSocketException
from websockets.uri import parse_uri

from game.engine import SEATS, CardPlayed, CardsPassed, View
from game.engine import Event as GameEvent
from game.tables.remote.address import plain_name
from game.tables.remote.api import CONNECT_SECONDS, MOST_BYTES, Api, NetworkError
from game.tables.remote.room import Room, TurnTiming, room_from_json, timing_from_json
from game.tables.table import Link, LinkChanged, Phrase, SpectatorPhrase
from game.wire.errors import WireError
from game.wire.events import event_from_json
from game.wire.phrases import PHRASES
from game.wire.values import Json, expect, field, seat_from_json
from game.wire.views import view_from_json

FIRST_PAUSE, LONGEST_PAUSE = 0.25, 8.0
PING_SECONDS = 5
_STEADY_SECONDS = 3
_GONE = "That table has closed."
_DENIALS = {"table_not_found": (_GONE, 404), "not_seated_or_observing": ("You are no longer at that table.", 403)}
_LEFT_REASONS = {
    "kicked": "The host has removed you from the table.",
    "left": "You have left the table.",
    "full": "The game has started with all four seats taken, and this table does not allow spectators.",
}

# The library logs each failed ping with a traceback, where the player already has a banner.
_QUIET = logging.Logger(__name__, logging.CRITICAL)


class Snapshot(NamedTuple):
    """The table after one change. `events` is None unless this follows straight on from the last snapshot."""

    room: Room
    view: View | None
    events: tuple[GameEvent, ...] | None
    timing: TurnTiming


Streamed = Snapshot | Phrase | SpectatorPhrase | LinkChanged


def back_off(failures: int) -> float:
    """Seconds before the next try. The spread keeps a restarted server's clients from all coming back at once."""
    return min(LONGEST_PAUSE, FIRST_PAUSE * 2.0 ** min(failures, 10)) * uniform(0.75, 1)


class EventStream:
    """Listens to one table's WebSocket on a thread, and connects again whenever it drops."""

    def __init__(self, api: Api, table_id: str, deliver: Callable[[Streamed], None]) -> None:
        """Connect and wait for the first snapshot, or raise `NetworkError`.

        Later ones go to `deliver`, on the stream's thread.
        """
        self._api, self._table_id, self._deliver = api, table_id, deliver
        self._seq = 0
        self._stopped, self._wake = Event(), Event()
        self.live = Event()
        self._runner = asyncio.Runner(loop_factory=asyncio.new_event_loop)
        self._loop, self._closing = self._runner.get_loop(), asyncio.Event()
        try:
            self._socket, self.first = self._runner.run(self._join())
        except BaseException:
            self._runner.close()
            raise
        self.newest = self.first
        self.live.set()

    def start(self) -> None:
        """Begin to deliver what follows the first snapshot."""
        Thread(target=self._run, name="event stream", daemon=True).start()

    def retry_now(self) -> None:
        """Cut short the wait before the next try to connect."""
        self._wake.set()

    def stop(self) -> None:
        """Close the socket, and connect no more."""
        self._stopped.set()
        self._wake.set()
        # The loop is closed if the stream has already ended.
        with suppress(RuntimeError):
            self._loop.call_soon_threadsafe(self._closing.set)

    async def _join(self) -> tuple[ClientConnection, Snapshot]:
        api = self._api
        url = f"ws{api.url.removeprefix('http')}/"
        try:
            async with AsyncExitStack() as on_failure:
                # Given a connection, the library follows no redirect, so the session goes to one place.
                # Nor does it look up the name on a thread that the program would wait for as it ends.
                address = parse_uri(url)
                wire = create_connection((address.host, address.port), CONNECT_SECONDS)
                socket = await on_failure.enter_async_context(
                    connect(
                        url,
                        sock=wire,
                        ssl=api.tls,
                        additional_headers=api.headers,
                        proxy=None,
                        compression=None,
                        open_timeout=CONNECT_SECONDS,
                        close_timeout=1,
                        ping_interval=PING_SECONDS,
                        ping_timeout=2 * PING_SECONDS,
                        max_size=MOST_BYTES,
                        logger=_QUIET,
                    )
                )
                snapshot = await asyncio.wait_for(self._subscribe(socket), 2 * CONNECT_SECONDS)
                on_failure.pop_all()
                return socket, snapshot
        except InvalidStatus as error:
            if error.response.status_code == 401:
                raise NetworkError("The server no longer knows you. It may have been restarted.", 401) from error
            raise api.bad_reply() from error
        except (OSError, WebSocketException) as error:
            raise api.unreachable(error) from error
        except ValueError as error:
            raise api.bad_reply() from error

    async def _subscribe(self, socket: ClientConnection) -> Snapshot:
        await socket.send(json.dumps({"type": "JOIN", "payload": {"tableId": self._table_id}}))
        with self._api.reading():
            while True:
                kind, payload = _frame(await socket.recv())
                if kind == "JOINED":
                    return self._snapshot(payload, follows=False)
                if kind == "JOIN_DENIED":
                    raise NetworkError(*_DENIALS.get(str(payload.get("reason")), ("The server is busy.", 503)))

    def _snapshot(self, payload: Json, *, follows: bool) -> Snapshot:
        data, seq = field(payload, "view", dict), field(payload, "seq", int)
        room, timing = room_from_json(data), timing_from_json(payload)
        if room.game_id is not None and len(room.seats) < len(SEATS):
            raise WireError("A game has four players")
        view = None if room.game_id is None else view_from_json(data)
        follows, self._seq = follows and seq == self._seq + 1, seq
        if not follows:
            return Snapshot(room, view, None, timing)
        events = tuple(map(event_from_json, field(payload, "events", list)))
        _check_cards_moved(events, self.newest.view)
        return Snapshot(room, view, events, timing)

    def _publish(self, snapshot: Snapshot) -> None:
        self.newest = snapshot
        self._deliver(snapshot)

    async def _listen(self) -> None:
        """Read until the socket drops or the stream is stopped."""
        reading, stopping = asyncio.create_task(self._read()), asyncio.create_task(self._closing.wait())
        await asyncio.wait([reading, stopping], return_when=asyncio.FIRST_COMPLETED)
        stopping.cancel()
        reading.cancel()
        await self._socket.close()
        with suppress(OSError, WebSocketException, asyncio.CancelledError):
            await reading

    async def _read(self) -> None:
        with self._api.reading():
            async for text in self._socket:
                kind, payload = _frame(text)
                if kind == "UPDATE" and field(payload, "seq", int) > self._seq:
                    self._publish(self._snapshot(payload, follows=True))
                elif kind == "PHRASE" and (words := PHRASES.get(field(payload, "phrase", str))):
                    self._deliver(Phrase(seat_from_json(payload.get("seat")), words))
                elif kind == "OBSERVER_PHRASE" and (words := PHRASES.get(field(payload, "phrase", str))):
                    name = plain_name(field(payload, "username", str))
                    self._deliver(SpectatorPhrase(field(payload, "playerId", str), name, words))
                elif kind == "LEFT":
                    raise NetworkError(_LEFT_REASONS.get(str(payload.get("reason")), "The table has closed."), 410)

    def _run(self) -> None:
        with self._runner:
            failure = self._keep_listening()
        if not self._stopped.is_set():
            self._deliver(LinkChanged(Link.CLOSED, str(failure)))

    def _keep_listening(self) -> NetworkError:
        failures = 0
        while True:
            began = monotonic()
            try:
                if not self.live.is_set():
                    self._socket, snapshot = self._runner.run(self._join())
                    self._publish(snapshot)
                    self.live.set()
                    self._deliver(LinkChanged(Link.CONNECTED))
                self._runner.run(self._listen())
                failure = NetworkError("The connection was lost.")
            except NetworkError as error:
                failure = error
            steady = self.live.is_set() and monotonic() - began > _STEADY_SECONDS
            failures = 0 if steady else failures + 1
            self.live.clear()
            if not failure.retryable or self._stopped.is_set():
                return failure
            self._deliver(LinkChanged(Link.RECONNECTING, str(failure)))
            self._wake.wait(back_off(failures))
            self._wake.clear()
            if self._stopped.is_set():
                return failure


def _check_cards_moved(events: tuple[GameEvent, ...], before: View | None) -> None:
    """Raise `WireError` unless the cards that these events move were there for the screen to take."""
    moves = [event for event in events if isinstance(event, CardPlayed | CardsPassed)]
    for move in moves:
        count = 1 if isinstance(move, CardPlayed) else max(move.count, len(move.cards or ()))
        if before is None or len(moves) > 1 or move.seat is not before.turn or count > before.hand_size(move.seat):
            raise WireError("Those cards cannot have moved")


def _frame(text: str | bytes) -> tuple[str, Json]:
    frame = expect(json.loads(text), dict, "a frame")
    payload = frame.get("payload")
    return field(frame, "type", str), payload if isinstance(payload, dict) else {}
