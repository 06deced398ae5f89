"""One worker: uvicorn on a socket that is already listening."""

from __future__ import annotations

import asyncio
import gc
import logging
import os
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from threading import Thread
from typing import Any, cast

import uvicorn
import uvicorn.lifespan.off  # uvicorn imports it by name, which a frozen build cannot follow
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from game.server.app import Front
from game.server.gathering import Gathering
from game.server.refusals import ListenerClosed
from game.server.services import Services
from game.server.settings import Settings
from game.server.sockets import Transport

HEAD_BYTES = 32_000
PING_SECONDS = 10


class BoundedHttp(HttpToolsProtocol):
    """Closes a connection whose request's head is endless, or whose request never ends. uvicorn limits neither."""

    _head_bytes: int | None = 0
    _timer: asyncio.TimerHandle | None = None
    _complete = False

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(cast(asyncio.Transport, Gathering(transport, self.loop)))
        self._start_timer()

    def _start_timer(self) -> None:
        self._timer = self._timer or self.loop.call_later(self.timeout_keep_alive, self.transport.abort)

    def _stop_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None

    def data_received(self, data: bytes) -> None:
        self._complete = False
        super().data_received(data)
        if self._complete:
            return
        self._start_timer()
        if self._head_bytes is not None:
            self._head_bytes += len(data)
            if self._head_bytes > HEAD_BYTES:
                self.transport.abort()

    def eof_received(self) -> bool:  # type: ignore[override]
        """A client that has only finished sending still gets its reply."""
        if self._complete:
            self.shutdown()
        else:
            self.transport.close()
        return True

    def on_message_begin(self) -> None:
        self._complete = False
        super().on_message_begin()

    def on_headers_complete(self) -> None:
        self._head_bytes = None
        super().on_headers_complete()

    def on_message_complete(self) -> None:
        self._head_bytes, self._complete = 0, True
        self._stop_timer()
        super().on_message_complete()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_timer()
        super().connection_lost(exc)


class Worker(uvicorn.Server):
    def __init__(self, settings: Settings, listener: socket.socket, ready: Callable[[], None]) -> None:
        self._services, self._listener, self._ready = Services(settings), listener, ready
        self.listener_closed = False
        config = uvicorn.Config(
            Front(self._services),
            http=BoundedHttp,
            ws=Transport,
            ws_max_size=settings.limits.frame_bytes,
            ws_ping_interval=PING_SECONDS,
            ws_ping_timeout=2 * PING_SECONDS,
            ws_per_message_deflate=False,
            lifespan="off",
            interface="asgi3",
            log_config=None,
            # At INFO uvicorn logs each socket's URL, which holds a session.
            log_level=logging.WARNING,
            access_log=False,
            server_header=False,
            proxy_headers=bool(settings.proxies),
            forwarded_allow_ips=list(settings.proxies),
            timeout_keep_alive=settings.limits.request_seconds,
            timeout_graceful_shutdown=2,
        )
        super().__init__(config)

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await self._services.upkeep.start()
        await super().startup(sockets)
        # The collector would otherwise walk the libraries' objects, and each young position, again and again.
        gc.freeze()
        gc.set_threshold(20_000)
        self._ready()

    async def on_tick(self, counter: int) -> bool:
        """On Windows, asyncio closes the listening socket after one failed accept, and runs on (CPython 93821)."""
        self.listener_closed = self._listener.fileno() == -1
        return await super().on_tick(counter) or self.listener_closed

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        await super().shutdown(sockets)
        await self._services.close()

    def stop(self) -> None:
        self.should_exit = True


def when_input_ends(stop: Callable[[], None]) -> None:
    """A pipe closes when its other end dies, however it dies."""

    def wait() -> None:
        with suppress(OSError):
            while os.read(0, 4096):
                pass
        stop()

    Thread(target=wait, name="parent", daemon=True).start()


def _new_loop() -> Any:
    if sys.platform != "win32":
        with suppress(ImportError):
            import uvloop

            return uvloop.new_event_loop()
    return asyncio.new_event_loop()


def work(settings: Settings, listener: socket.socket, ready: Callable[[], None], *, with_parent: bool) -> None:
    worker = Worker(settings, listener, ready)
    if with_parent:
        when_input_ends(worker.stop)
    with asyncio.Runner(loop_factory=_new_loop) as runner:
        runner.run(worker.serve([listener]))
    if worker.listener_closed:
        raise ListenerClosed("the listening socket closed after a failed connection; start the server again")
