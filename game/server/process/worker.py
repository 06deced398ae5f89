"""One worker: uvicorn on a socket that is already listening."""

from __future__ import annotations

import asyncio
import gc
import logging
import os
import socket
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from threading import Thread
from types import FrameType
from typing import cast

import uvicorn
from starlette.types import ASGIApp

from game.server.addresses import ANY_PROXY
from game.server.errors import ListenerClosed
from game.server.games.bot_pool import BotPool
from game.server.process.app import create_app
from game.server.process.connection import LimitedHttpProtocol
from game.server.process.connection_limits import OpenConnections
from game.server.services import Services
from game.server.settings import Settings

PING_SECONDS = 10
LISTENER_CHECK_SECONDS = 0.1
STALL_CHECK_SECONDS = 0.5
# How long a stopping worker waits for its clients to take their replies.
GRACE_SECONDS = 2


class QuietServer(uvicorn.Server):
    """uvicorn's server, which as it stops ends what requests wait for. Cancelled, each would log a traceback."""

    def __init__(self, config: uvicorn.Config, bots: BotPool, connections: OpenConnections) -> None:
        super().__init__(config)
        self._bots, self._connections = bots, connections

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        self._bots.stopping = True  # a signal to the whole group ends the experts too, which is then no failure
        super().handle_exit(sig, frame)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        asyncio.get_running_loop().call_later(GRACE_SECONDS, self._connections.abort_all)
        await self._bots.close()
        await super().shutdown(sockets)


class Worker:
    """Serves the application on `listener`, and calls `ready` once it can."""

    def __init__(self, settings: Settings, listener: socket.socket, ready: Callable[[], None]) -> None:
        self._listener, self._ready = listener, ready
        self._failure: Exception | None = None
        self._connections = OpenConnections(settings)
        app = create_app(settings, self._on_start, self._fail)
        self._server = QuietServer(
            _config(app, settings, self._connections), app.state.services.bots, self._connections
        )

    def run(self, *, with_parent: bool) -> None:
        """Serves until a signal comes or, `with_parent`, until standard input closes."""
        if with_parent:
            when_input_ends(self._stop)
        self._server.run([self._listener])
        if self._failure:
            raise self._failure

    def _stop(self) -> None:
        self._server.should_exit = True

    def _fail(self, failure: Exception) -> None:
        """Stops in good order, and has `run` raise. Raised from within uvicorn, it would be logged as a traceback."""
        self._failure = failure
        self._stop()

    def _on_start(self, services: Services) -> None:
        services.tasks.every(LISTENER_CHECK_SECONDS, self._check_listener)
        services.tasks.every(STALL_CHECK_SECONDS, self._connections.unsent.cut_off_stalled)
        # The collector would otherwise walk the libraries' objects, and each young position, again and again.
        gc.freeze()
        gc.set_threshold(20_000)
        try:
            self._ready()
        except Exception as error:  # such as a closed standard output
            self._fail(error)

    async def _check_listener(self) -> None:
        # On Windows, asyncio closes the listening socket after one failed accept, and runs on (CPython 93821).
        if self._listener.fileno() == -1 and not self._server.should_exit:
            self._fail(ListenerClosed("the listening socket closed after a failed connection; start the server again"))


def _config(app: ASGIApp, settings: Settings, connections: OpenConnections) -> uvicorn.Config:
    return uvicorn.Config(
        app,
        http=cast(type[asyncio.Protocol], partial(LimitedHttpProtocol, connections)),
        ws="websockets-sansio",
        ws_max_size=settings.limits.frame_bytes,
        ws_ping_interval=PING_SECONDS,
        ws_ping_timeout=2 * PING_SECONDS,
        ws_per_message_deflate=False,
        lifespan="on",
        workers=1,  # or WEB_CONCURRENCY would change the event loop on Windows
        log_config=None,
        # At INFO uvicorn logs each socket's URL, which holds a session.
        log_level=logging.WARNING,
        access_log=False,
        server_header=False,
        proxy_headers=bool(settings.proxies),
        forwarded_allow_ips=ANY_PROXY if ANY_PROXY in settings.proxies else list(settings.proxies),
        timeout_keep_alive=settings.limits.request_seconds,
        timeout_graceful_shutdown=GRACE_SECONDS + 1,
    )


def when_input_ends(stop: Callable[[], None]) -> None:
    """Calls `stop` from a thread when standard input closes, as a pipe does however its other end dies."""

    def wait() -> None:
        with suppress(OSError):
            while os.read(0, 4096):
                pass
        stop()

    Thread(target=wait, name="parent", daemon=True).start()
