"""A bad network: a loopback proxy that delays what it carries, and cuts it when told to."""

from __future__ import annotations

import socket
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from threading import Lock, Thread
from time import monotonic, sleep

from tools.harness.api_client import loopback


class Relay:
    """Each way takes half of `delay`.

    `cuts` sees each piece as it is about to arrive, and True cuts every connection.
    """

    def __init__(self, url: str, delay: float = 0) -> None:
        self._target, self._delay = loopback(url), delay
        self.cuts: Callable[[bytes], bool] = lambda piece: False
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"
        self._open: set[socket.socket] = set()
        self._guard = Lock()
        self._up = True
        Thread(target=self._accept, daemon=True).start()

    def aim(self, url: str) -> None:
        self._target = loopback(url)

    def cut(self) -> None:
        with self._guard:
            for end in self._open:
                _hang_up(end)

    def go_down(self) -> None:
        self._up = False
        self.cut()

    def come_up(self) -> None:
        self._up = True

    def _accept(self) -> None:
        with suppress(OSError):
            while True:
                Thread(target=self._serve, args=(self._listener.accept()[0],), daemon=True).start()

    def _serve(self, near: socket.socket) -> None:
        with suppress(OSError), near, socket.create_connection(self._target) as far:
            with self._guard:
                if not self._up:
                    return
                self._open |= {near, far}
            back = Thread(target=self._carry, args=(far, near), daemon=True)
            back.start()
            self._carry(near, far)
            back.join()
            with self._guard:
                self._open -= {near, far}

    def _carry(self, source: socket.socket, sink: socket.socket) -> None:
        on_the_way: SimpleQueue[tuple[float, bytes]] = SimpleQueue()

        def read() -> None:
            with suppress(OSError, ValueError):
                while piece := source.recv(1 << 16):
                    on_the_way.put((monotonic() + self._delay / 2, piece))
            on_the_way.put((0, b""))

        Thread(target=read, daemon=True).start()
        with suppress(OSError):
            sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while (parcel := on_the_way.get())[1]:
                sleep(max(0.0, parcel[0] - monotonic()))
                if self.cuts(parcel[1]):
                    self.cut()
                sink.sendall(parcel[1])
        _hang_up(sink)
        _hang_up(source)

    def __enter__(self) -> Relay:
        return self

    def __exit__(self, *_: object) -> None:
        self.go_down()
        _hang_up(self._listener)
        self._listener.close()


def _hang_up(end: socket.socket) -> None:
    with suppress(OSError):
        end.shutdown(socket.SHUT_RDWR)
