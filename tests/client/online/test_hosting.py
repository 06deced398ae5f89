"""The server that a host runs on their own computer."""

import socket

import pytest

from game.client.online.hosting import HostedServer
from game.tables.remote.api import NetworkError
from tests.server.party import AWKWARD_NAME
from tools.harness.friends import Friend


def test_hosting_moves_to_another_port_if_its_own_is_taken_and_names_any_other_failure(tmp_path, monkeypatch):
    monkeypatch.setenv("SPADES_LISTEN", "127.0.0.1")
    with socket.create_server(("127.0.0.1", 0)) as taken:
        server = HostedServer(tmp_path / AWKWARD_NAME, taken.getsockname()[1])
        try:
            Friend(server.start(), "Ann")
        finally:
            server.stop()
        assert server.addresses == [f"127.0.0.1:{server.port}"] and server.port != taken.getsockname()[1]
    assert (tmp_path / AWKWARD_NAME / "hosted.db").exists()
    (tmp_path / "file").touch()
    with pytest.raises(FileExistsError) as refusal:
        (tmp_path / "file").mkdir()
    with pytest.raises(NetworkError, match=f"^The server could not start: {refusal.value.strerror}"):
        HostedServer(tmp_path / "file", 0).start()
