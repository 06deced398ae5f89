"""Ports that cannot be had, and a listening socket that is lost."""

import socket
import subprocess
from contextlib import ExitStack

import pytest

from game.client.online import hosting
from game.own_command import START_AGAIN
from game.tables.remote.api import Api
from tests.server.party import PATIENCE, eventually
from tests.server.process import faulty_socket as faulty


@pytest.fixture
def host(tmp_path, monkeypatch):
    """Makes a hosted server whose child has a fault."""
    monkeypatch.setenv("SPADES_LISTEN", "127.0.0.1")
    with ExitStack() as stack:

        def host(port, fault, value):
            monkeypatch.setattr(hosting, "own_command", faulty.command(fault, value))
            server = hosting.HostedServer(tmp_path, port)
            stack.callback(server.stop)
            return server

        yield host


def serve(folder, fault, value, *flags):
    command = faulty.command(fault, value)("serve", "--with-parent", "--database", f"sqlite:///{folder}/db", *flags)
    return subprocess.run(command, input="", capture_output=True, text=True, timeout=PATIENCE)


def test_a_port_that_answers_on_loopback_is_busy_even_where_it_could_be_bound(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as held:
        port = str(held.getsockname()[1])
        done = serve(tmp_path, faulty.always_binds, "", "--host", "0.0.0.0", "--port", port, "--listen-status", "9")
    assert (done.returncode, done.stdout) == (9, "")
    assert f"port {port} is in use" in done.stderr


def test_a_reserved_port_is_named_in_the_systems_own_words(tmp_path):
    done = serve(tmp_path, faulty.reserved, 0, "--port", "0")
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "cannot listen on '127.0.0.1', port 0: Der Zugriff" in done.stderr


def test_hosting_moves_off_a_reserved_port_whatever_the_error_says(host):
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        port = silent.getsockname()[1]
        server = host(port, faulty.reserved, port)
        assert server.start() == f"http://127.0.0.1:{server.port}"
    assert server.port != port


def test_a_failed_accept_ends_the_server_and_hosting_starts_it_again_on_its_port(host, tmp_path):
    server = host(0, faulty.failed_accept, tmp_path / "fail")
    api = Api(server.start(), None)
    api.sign_in("Ann")
    first, port, session = server.child, server.port, api.session
    (tmp_path / "fail").touch()
    socket.create_connection(("127.0.0.1", port), PATIENCE).close()
    assert first.wait(PATIENCE) == START_AGAIN
    eventually(lambda: server.child is not first)
    assert server.start() == api.url
    api.sign_in("Ann")
    assert api.session == session
