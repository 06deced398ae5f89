"""Listening on a port, and keeping several workers alive behind it."""

from __future__ import annotations

import errno
import logging
import pickle
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from subprocess import PIPE, Popen
from threading import Event

from game.network import http_url, network_urls
from game.own_command import own_command
from game.server.errors import CannotListen, CannotStart
from game.server.log import log
from game.server.page.invitation import print_qr_code
from game.server.process.connection_limits import within_open_files
from game.server.process.worker import Worker, when_input_ends
from game.server.settings import Settings
from game.server.storage.connect import open_database

# Where this computer's own programs reach a server that listens on each of these.
_LOOPBACK = dict.fromkeys(("", "0.0.0.0", "127.0.0.1", "localhost"), "127.0.0.1") | dict.fromkeys(("::", "::1"), "::1")
# Windows takes two seconds to refuse a connection, and a port that is held answers at once.
_ANSWER_SECONDS = 0.2
_SYSTEM_UNSENT_BYTES = 65_536


def serve(settings: Settings, host: str, port: int, workers: int, *, with_parent: bool) -> None:
    """Runs the server until it is stopped: one worker in this process, or several under its supervision."""
    if workers > 1 and settings.database.startswith("sqlite"):
        raise CannotStart("more than one worker needs PostgreSQL: give --database postgresql://...")
    if workers > 1 and sys.platform == "win32":
        raise CannotStart("on Windows, run one worker on each of several ports instead of --workers")
    settings = _configure_process(settings)
    with _listen(host, port) as listener:
        ready = partial(_announce, host, listener.getsockname()[1], settings.public_url)
        if workers == 1:
            Worker(settings, listener, ready).run(with_parent=with_parent)
        else:
            _supervise(settings, listener, workers, ready, with_parent=with_parent)


def _announce(host: str, port: int, public_url: str | None) -> None:
    """Says where the server listens, and where other devices can open its page, if they can."""
    urls = [public_url] if public_url else network_urls(host, port)
    invitation = f"Play in a browser at {' or '.join(urls)}\n" if urls else ""
    # In one write, since a program that starts the server may close the pipe after the first line.
    print(f"Spades server listening on {http_url(host, port)}\n{invitation}", end="", flush=True)
    if urls and sys.stdout.isatty():
        print_qr_code(urls[0])


def serve_for_supervisor(descriptor: int) -> None:
    """Runs one of several workers. Its settings come through a pipe, which keeps a database's password out of `ps`."""
    settings = _configure_process(pickle.load(sys.stdin.buffer))
    Worker(settings, socket.socket(fileno=descriptor), lambda: print(flush=True)).run(with_parent=True)


def _configure_process(settings: Settings) -> Settings:
    """Sets up the log and the allowance of open files, and returns settings that keep within it."""
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    if sys.platform != "win32":
        import resource

        # Every socket is an open file, and the usual allowance of 1,024 is 250 tables.
        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 10_240 if most == resource.RLIM_INFINITY else min(most, 65_536)
        resource.setrlimit(resource.RLIMIT_NOFILE, (open_files := max(allowed, wanted), most))
        return replace(settings, limits=within_open_files(settings.limits, open_files))
    return settings


def _answers(host: str, port: int) -> bool:
    try:
        socket.create_connection((host, port), _ANSWER_SECONDS).close()
    except OSError:
        return False
    return True


def _listen(host: str, port: int) -> socket.socket:
    in_use = CannotListen(f"port {port} is in use; choose another with --port, or 0 for any free one")
    # Windows and macOS let one program bind 0.0.0.0 and another 127.0.0.1, which then gets all the local callers.
    if port and host in _LOOPBACK and _answers(_LOOPBACK[host], port):
        raise in_use
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, TypeError, ValueError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise in_use from None
        # `create_server` wraps the system's error in one that repeats the address.
        reason = getattr(error.__context__ or error, "strerror", "no such address")
        raise CannotListen(f"cannot listen on {host!r}, port {port}: {reason}") from None
    # Connections inherit this. Without it a reply's body waits for the acknowledgement of its head.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if hasattr(socket, "TCP_NOTSENT_LOWAT"):
        # Otherwise the system takes megabytes for a client that never reads, where no limit of ours can see them.
        with suppress(OSError):
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NOTSENT_LOWAT, _SYSTEM_UNSENT_BYTES)
    return listener


def _start_worker(settings: Settings, listener: socket.socket) -> Popen[bytes]:
    command = own_command("serve", "--worker", str(listener.fileno()))
    # In a session of its own, a worker is stopped by its supervisor and not by the terminal's Ctrl-C.
    child = Popen(command, stdin=PIPE, stdout=PIPE, pass_fds=[listener.fileno()], start_new_session=True)
    assert child.stdin is not None
    pickle.dump(settings, child.stdin)
    child.stdin.flush()
    return child


def _supervise(
    settings: Settings, listener: socket.socket, count: int, ready: Callable[[], None], *, with_parent: bool
) -> None:
    open_database(settings.database).close()
    stopping = Event()
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    if with_parent:
        when_input_ends(stopping.set)
    children = [_start_worker(settings, listener) for _ in range(count)]
    try:
        if not all(child.stdout and child.stdout.readline() for child in children):
            raise CannotStart("a worker could not start")
        ready()
        while not stopping.wait(1):
            for place, child in enumerate(children):
                if child.poll() is not None:
                    log.warning("A worker ended with status %d; starting another", child.returncode)
                    child.communicate()
                    children[place] = _start_worker(settings, listener)
    finally:
        for child in children:
            child.communicate()
