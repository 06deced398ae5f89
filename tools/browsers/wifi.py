"""A network of two hosts, made inside a new network namespace."""

from __future__ import annotations

import subprocess

HOST_ADDRESS, PHONE_ADDRESS = "192.168.77.1", "192.168.77.2"
_HOST_END, _PHONE_END = "wlan0", "wlan1"


def _ip(*words: str) -> None:
    subprocess.run(["ip", *words], check=True)


def _bring_up(device: str, address: str) -> None:
    _ip("link", "set", "lo", "up")
    _ip("address", "add", f"{address}/24", "dev", device)
    _ip("link", "set", device, "up")


def start_host(phone_pid: int | None = None) -> None:
    """Gives this namespace `HOST_ADDRESS`, and a link to the namespace of another process if there is one."""
    far_end = ("netns", str(phone_pid)) if phone_pid else ()
    _ip("link", "add", _HOST_END, "type", "veth", "peer", "name", _PHONE_END, *far_end)
    _bring_up(_HOST_END, HOST_ADDRESS)
    if not phone_pid:
        _ip("link", "set", _PHONE_END, "up")


def start_phone() -> None:
    """Gives this namespace `PHONE_ADDRESS`, on the link that the host has made."""
    _bring_up(_PHONE_END, PHONE_ADDRESS)
