"""Servers' addresses and tables' codes, as people type and paste them."""

from __future__ import annotations

import re
from contextlib import suppress
from ipaddress import ip_address
from unicodedata import category, normalize
from urllib.parse import urlsplit

from game.engine import SpadesError
from game.engine.errors import quoted

DEFAULT_PORT = 3000
LONGEST_ADDRESS = 200
LONGEST_NAME = 40
_SCHEMES = {"http": "http", "ws": "http", "https": "https", "wss": "https"}
_HOST = re.compile(r"[a-z0-9_-]{1,63}(\.[a-z0-9_-]{1,63})*\.?")
_PATH = re.compile(r"[\w./~%-]*", re.ASCII)
_INVITATION = re.compile(r"(\S+?),?\s+(?:code:?\s*)?([^\W_]{3}[ -]?[^\W_]{3})\.?", re.IGNORECASE)
_LINK = re.compile(r"(?:^|\s)([^\s?#]+)/join/([^\W_]{3}-?[^\W_]{3})/?(?:[?#]\S*|[.,!)]*)(?:\s|$)", re.IGNORECASE)


class BadAddress(SpadesError):
    """Text that names no server."""


def _tidied(text: str) -> str:
    visible = "".join(letter for letter in normalize("NFKC", text) if category(letter) != "Cf")
    return visible.strip().strip("<>\"'“”‘’")


def server_url(text: str) -> str:
    """The one spelling of an address. With no scheme it is plain HTTP, on port 3000 unless it names another."""
    typed = _tidied(text)
    if not typed:
        raise BadAddress("Type the address that your friend’s screen shows.")
    with suppress(ValueError):
        parts = urlsplit(typed if "://" in typed else f"http://{typed}")
        host, port = _host(parts.hostname or ""), parts.port
        plain = parts.username is None and not parts.query and _PATH.fullmatch(parts.path)
        if parts.scheme in _SCHEMES and plain and port != 0 and len(typed) <= LONGEST_ADDRESS:
            port = port or (None if "://" in typed else DEFAULT_PORT)
            path = parts.path.rstrip("/").removesuffix("/api")
            return f"{_SCHEMES[parts.scheme]}://{host}{f':{port}' if port else ''}{path}"
    raise BadAddress(f"{quoted(typed)} is not an address. One looks like 192.168.1.20:3000.")


def _host(name: str) -> str:
    if ":" in name:
        return f"[{ip_address(name)}]"
    name = name.encode("idna").decode()
    if not _HOST.fullmatch(name):
        raise ValueError(name)
    # The system would read a slip such as 192.168.20 as some other machine's address.
    return str(ip_address(name)) if name.replace(".", "").isdigit() else name


def display_address(url: str) -> str:
    """An address as it is shown, which `server_url` reads back."""
    return url.removeprefix("http://") if re.search(r":\d+(/|$)", url) else url


def table_code(text: str) -> str:
    """A typed code in capitals, without its spaces and dashes."""
    return "".join(filter(str.isalnum, normalize("NFKC", text))).upper()


def invitation(address: str, code: str) -> str:
    """The line that a host sends to friends, where the server has no page for a link to open."""
    return f"{address} code {code}"


def read_invitation(text: str) -> tuple[str, str] | None:
    """The address and the code, if the text is an `invitation` or has a table's link in it."""
    match = _LINK.search(_tidied(text)) or _INVITATION.fullmatch(_tidied(text))
    return (match[1], table_code(match[2])) if match else None


def plain_name(text: str, longest: int = LONGEST_NAME) -> str:
    """A name with nothing in it that a server would refuse. It may come out empty."""
    words = "".join(c for c in normalize("NFC", text) if c.isprintable() or c.isspace() or c in "\u200c\u200d").split()
    return " ".join(words)[:longest].strip()
