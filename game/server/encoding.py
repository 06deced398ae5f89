"""JSON as the server writes it, and as it reads what clients send."""

from __future__ import annotations

from codecs import BOM_UTF8

import orjson
from pydantic_core import from_json

from game.server.errors import Refused
from game.wire.values import Json


def encode(value: object) -> bytes:
    """Encodes plain values as JSON."""
    # Seats and teams are keys, and orjson takes a subclass of `str` for one only when asked.
    return orjson.dumps(value, option=orjson.OPT_NON_STR_KEYS)


def read_object(content: bytes | str) -> Json:
    """Parses a request's body or a client's frame. No content is an empty object."""
    if isinstance(content, bytes):
        content = content.removeprefix(BOM_UTF8)
    try:
        data = from_json(content, allow_inf_nan=False) if content.strip() else {}
    except ValueError as error:
        raise Refused(400, f"The body is not valid JSON: {error}") from None
    if not isinstance(data, dict):
        raise Refused(400, "The body must be a JSON object")
    return data
