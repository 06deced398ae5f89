"""Learned tables as text, so that they ship inside a Python module."""

from __future__ import annotations

from binascii import a2b_base64
from zlib import decompress


def unpack(text: str) -> bytes:
    return decompress(a2b_base64(text))
