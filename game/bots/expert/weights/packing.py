"""Reading a learned table that ships as text inside a Python module."""

from __future__ import annotations

from binascii import a2b_base64
from zlib import decompress


def unpack(text: str) -> bytes:
    """The bytes of a table that was compressed and written in base64."""
    return decompress(a2b_base64(text))
