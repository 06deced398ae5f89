"""What an operator can choose."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

from game.engine import Rules

DAY = 86_400
RATE_WINDOW = 600


def _limit(default: int, meaning: str) -> Any:
    return field(default=default, metadata={"meaning": meaning})


@dataclass(frozen=True, slots=True)
class Limits:
    """The limits that `--limit NAME=N` can change, each with its meaning for `--help`."""

    body_bytes: int = _limit(100_000, "the largest request body")
    frame_bytes: int = _limit(16_000, "the largest WebSocket frame from a client")
    backlog_bytes: int = _limit(4_000_000, "unsent frames, past which a slow socket is closed")
    unsent_bytes: int = _limit(32_000_000, "unsent bytes in a worker, past which the slowest reader is closed")
    request_seconds: int = _limit(30, "time to send a whole request, to read anything, and to stay idle")
    connections: int = _limit(10_000, "open connections in a worker")
    address_connections: int = _limit(1000, "open connections for each address")
    address_sockets: int = _limit(500, "open sockets for each address")
    requests_per_second: int = _limit(25, "for each session, apart from play, bid and state; more wait their turn")
    rows_per_second: int = _limit(5000, "each player's reading of records (1 a move) and the lobby (3 a table)")
    address_rows_per_second: int = _limit(15_000, "the same for each address")
    listed_tables: int = _limit(5, "tables in the lobby for each host")
    tables: int = _limit(500, "unfinished tables for each player")
    sockets: int = _limit(20, "open sockets for each player")
    sign_ins: int = _limit(2000, "guests, registrations and logins for each address in 10 minutes")
    wrong_passwords: int = _limit(20, "for each e-mail address from each address in 10 minutes")
    wrong_codes: int = _limit(100, "for each address in 10 minutes")
    table_changes: int = _limit(6000, "seating requests and JOINs for each player in 10 minutes")
    phrases: int = _limit(60, "for each player in 10 minutes")
    experts: int = _limit(4, "expert bots that think at once, each in a process")
    reconnect_seconds: int = _limit(60, "how long a dropped player is waited for")
    idle_seconds: int = _limit(60, "how long a turn may take before another player can have a bot take over")
    games: int = _limit(20, "games whose records a table keeps")
    waiting_seconds: int = _limit(DAY, "how long an unchanged table waits for players")
    playing_seconds: int = _limit(30 * DAY, "how long an abandoned game is kept")
    finished_seconds: int = _limit(7 * DAY, "how long a finished game is kept")
    session_seconds: int = _limit(90 * DAY, "how long an unused session lasts")
    sweep_seconds: int = _limit(600, "time between sweeps for what has expired")
    heartbeat_seconds: int = _limit(5, "time between a worker's signs of life; three missed mean that it died")


@dataclass(frozen=True, slots=True)
class Settings:
    """All that a worker is configured with."""

    database: str
    rules: Rules
    limits: Limits = field(default_factory=Limits)
    proxies: tuple[str, ...] = ()  # networks whose X-Forwarded-For is believed
    host: str = "127.0.0.1"  # the address listened on
    public_url: str | None = None  # the address that links use
