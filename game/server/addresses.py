"""Clients' addresses as the limits count them, and the addresses of proxies."""

from __future__ import annotations

from collections.abc import Iterable
from ipaddress import IPv6Address, ip_address, ip_network

ANY_PROXY = "*"


def counted_address(host: str) -> str:
    """The address under which a client is counted. One IPv6 customer has a whole /64."""
    try:
        address = ip_address(host)
    except ValueError:
        return host
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or ip_network((int(address), 64), strict=False))
    return str(address)


def proxy_networks(word: str) -> list[str]:
    """The networks that an operator means by an address, a network, `localhost` or `*`. Raises `ValueError`."""
    if word == ANY_PROXY:
        return [word]
    if word.lower() == "localhost":
        return ["127.0.0.1/32", "::1/128"]
    return [str(ip_network(word.removeprefix("[").removesuffix("]"), strict=False))]


def is_proxy(host: str, proxies: Iterable[str]) -> bool:
    return any(proxy == ANY_PROXY or ip_address(host) in ip_network(proxy) for proxy in proxies)
