from types import SimpleNamespace

from game import network


def test_the_address_to_read_out_is_the_local_networks(monkeypatch):
    interfaces = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth1": "169.254.3.3", "wlan0": "192.168.1.20"}
    adapters = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip), SimpleNamespace(ip=("fe80::1", 0, 2))])
        for name, ip in interfaces.items()
    ]
    monkeypatch.setattr(network.ifaddr, "get_adapters", lambda: adapters)
    assert network.local_addresses() == ["192.168.1.20", "172.17.0.1", "169.254.3.3"]
    assert network.network_urls("0.0.0.0", 3000)[0] == "http://192.168.1.20:3000"


def test_no_other_device_reaches_a_loopback_address():
    assert [network.network_urls(host, 80) for host in ("127.0.0.1", "localhost", "::1")] == [[], [], []]
    assert network.network_urls("fd00::2", 80) == ["http://[fd00::2]:80"]
