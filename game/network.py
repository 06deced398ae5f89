"""The addresses at which other devices can reach this computer."""

from __future__ import annotations

from ipaddress import ip_address

import ifaddr

_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "tap", "utun", "wg", "zt", "tailscale")


def local_addresses() -> list[str]:
    """This computer's IPv4 addresses, read from its interfaces, with the likeliest Wi-Fi or cable first."""
    ranked = []
    for adapter in ifaddr.get_adapters():
        name = adapter.nice_name.lower()
        virtual = name.startswith(_VIRTUAL) or "virtual" in name
        for address in (ip_address(each.ip) for each in adapter.ips if isinstance(each.ip, str)):
            if not address.is_loopback:
                ranked.append((address.is_link_local, virtual, not address.is_private, str(address)))
    return [rank[-1] for rank in sorted(ranked)]


def is_loopback(host: str) -> bool:
    """Whether a name or an address means this computer to itself alone."""
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def network_urls(host: str, port: int) -> list[str]:
    """Where other devices reach a server that listens on `host`, likeliest first. None reach a loopback address."""
    hosts = local_addresses() if host in ("", "0.0.0.0") else [] if is_loopback(host) or host == "::" else [host]
    return [http_url(each, port) for each in hosts]


def http_url(host: str, port: int) -> str:
    """The URL of a plain HTTP server."""
    return f"http://{f'[{host}]' if ':' in host else host}:{port}"
