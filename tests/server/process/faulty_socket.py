"""`spades` on a system whose sockets misbehave: `python -m tests.server.process.faulty_socket FAULT VALUE WORDS`."""

import asyncio
import errno
import socket
import sys
from pathlib import Path

from game import cli

create_server = socket.create_server


def command(fault, value):
    """Stands in for `own_command`."""
    return lambda *words: [sys.executable, "-m", __name__, fault.__name__, str(value), *words]


def reserved(port):
    """Windows keeps ranges of ports for Hyper-V, and refuses them with WSAEACCES."""

    def refuse(address, **options):
        if address[1] == int(port):
            raise PermissionError(errno.EACCES, "Der Zugriff auf einen Socket war unzulässig")
        return create_server(address, **options)

    socket.create_server = refuse


def always_binds(_):
    """Windows and macOS bind 0.0.0.0 beside 127.0.0.1. The socket given here stays on loopback."""
    socket.create_server = lambda address, **options: create_server(("127.0.0.1", 0))


def failed_accept(flag):
    """Once the file exists, the next connection uses it up, and fails as it does in asyncio on Windows."""

    def due():
        if exists := Path(flag).exists():
            Path(flag).unlink()
        return exists

    if sys.platform == "win32":
        accept = asyncio.IocpProactor.accept

        def accept_or_fail(proactor, listener):
            if due():
                raise OSError(errno.EINVAL, "The specified network name is no longer available")
            return accept(proactor, listener)

        asyncio.IocpProactor.accept = accept_or_fail
        return

    class Loop(asyncio.SelectorEventLoop):
        def _accept_connection(self, factory, listener, *more):
            super()._accept_connection(factory, listener, *more)
            if due():
                self._stop_serving(listener)

        def _stop_serving(self, listener):
            if listener.fileno() != -1:
                super()._stop_serving(listener)

    sys.modules["uvloop"], asyncio.SelectorEventLoop = None, Loop


if __name__ == "__main__":
    globals()[sys.argv[1]](sys.argv[2])
    sys.exit(cli.main(sys.argv[3:]))
