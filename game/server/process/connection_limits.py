"""The limits that a worker's connections share: how many are open, and how much waits unsent on all of them."""

from __future__ import annotations

import asyncio
from collections import Counter
from dataclasses import dataclass, replace
from time import monotonic

from game.server.addresses import counted_address, is_proxy
from game.server.errors import OverLimit
from game.server.log import log_limit
from game.server.rate_limits import REQUEST_BURST_SECONDS, TokenBuckets
from game.server.settings import Limits, Settings

# Connections that are kept open for a moment, so that they can read their refusal.
MOST_REFUSED = 64
# For the database, the experts' pipes, files being served, and the connections above.
SPARE_FILES = 64 + MOST_REFUSED


def within_open_files(limits: Limits, open_files: int) -> Limits:
    """Lowers the limits on connections to what the system allows, with room left beside any one address."""
    most = max(open_files - SPARE_FILES - 3 * limits.experts, open_files // 4)
    if most >= limits.connections:
        return limits
    return replace(
        limits,
        connections=most,
        address_connections=min(limits.address_connections, most * 3 // 4),
        address_sockets=min(limits.address_sockets, most // 2),
    )


class OpenConnections:
    """Counts a worker's connections, in all and for each address."""

    def __init__(self, settings: Settings) -> None:
        self.limits, self._proxies = settings.limits, settings.proxies
        self.unsent = UnsentBytes(settings.limits)
        self.pipelined = TokenBuckets(settings.limits.requests_per_second, REQUEST_BURST_SECONDS)
        self.refused: set[asyncio.Transport] = set()
        self._open: dict[asyncio.Transport, str] = {}
        self._by_address: Counter[str] = Counter()

    def add(self, transport: asyncio.Transport) -> str:
        """Counts a new connection and returns its address, or refuses it."""
        host = (transport.get_extra_info("peername") or ("0.0.0.0",))[0]  # none, if it has already been reset
        address = counted_address(host)
        if self._by_address[address] >= (most := self.limits.address_connections) and not is_proxy(host, self._proxies):
            log_limit("address_connections", f"{address} has {most:,} connections open")
            raise OverLimit("address_connections", f"An address may have {most:,} connections open at once")
        if len(self._open) >= (most := self.limits.connections):
            log_limit("connections", f"{most:,} are open")
            raise OverLimit("connections", "The server is full; try again later", status=503)
        self._open[transport] = address
        self._by_address[address] += 1
        return address

    def remove(self, transport: asyncio.Transport) -> None:
        self.refused.discard(transport)
        self.unsent.forget(transport)
        if (address := self._open.pop(transport, None)) is not None:
            self._by_address[address] -= 1
            if not self._by_address[address]:
                del self._by_address[address]

    def abort_all(self) -> None:
        for transport in (*self._open, *self.refused):
            transport.abort()


@dataclass(slots=True)
class _Backlog:
    """A connection's unsent bytes as last seen, and when it last took any."""

    size: int
    read_at: float


class UnsentBytes:
    """Follows the connections that have bytes waiting, and cuts off those that hold too many or read none."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._backlogs: dict[asyncio.Transport, _Backlog] = {}
        self._total = 0

    def after_write(self, transport: asyncio.Transport, written: int) -> None:
        """Takes note of a write that the system did not take whole."""
        self._backlogs.setdefault(transport, _Backlog(0, monotonic()))
        self._measure(transport, written)
        if self._total > self._limits.unsent_bytes:
            self._measure_all()
        while self._total > self._limits.unsent_bytes:
            self.cut_off(max(self._backlogs, key=lambda each: self._backlogs[each].size), "unsent_bytes")

    async def cut_off_stalled(self) -> None:
        self._measure_all()
        since = monotonic() - self._limits.request_seconds
        for transport in [each for each, backlog in self._backlogs.items() if backlog.read_at < since]:
            self.cut_off(transport, "request_seconds")

    def cut_off(self, transport: asyncio.Transport, limit: str) -> None:
        """Drops a connection that no refusal could reach, so the log names the limit."""
        log_limit(limit, "a client that does not read what it is sent was cut off")
        self.forget(transport)
        transport.abort()

    def forget(self, transport: asyncio.Transport) -> None:
        if backlog := self._backlogs.pop(transport, None):
            self._total -= backlog.size

    def _measure_all(self) -> None:
        for transport in tuple(self._backlogs):
            self._measure(transport, 0)

    def _measure(self, transport: asyncio.Transport, written: int) -> None:
        backlog, size = self._backlogs[transport], transport.get_write_buffer_size()
        if size < backlog.size + written:
            backlog.read_at = monotonic()
        self._total += size - backlog.size
        backlog.size = size
        if not size:
            del self._backlogs[transport]
