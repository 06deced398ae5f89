"""The server that a host runs on their own computer."""

import socket
from types import SimpleNamespace

import pytest

from game.client.online import hosting
from game.client.online.hosting import HostedServer
from game.tables.remote.api import NetworkError
from tests.server.party import AWKWARD_NAME
from tools.harness.friends import Friend


def test_the_address_to_read_out_is_the_local_networks(monkeypatch):
    interfaces = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth1": "169.254.3.3", "wlan0": "192.168.1.20"}
    adapters = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip), SimpleNamespace(ip=("fe80::1", 0, 2))])
        for name, ip in interfaces.items()
    ]
    monkeypatch.setattr(hosting.ifaddr, "get_adapters", lambda: adapters)
    assert hosting.local_addresses() == ["192.168.1.20", "172.17.0.1", "169.254.3.3"]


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
