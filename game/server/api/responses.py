"""The response class for JSON that needs no model to check it."""

from __future__ import annotations

from fastapi import Response

from game.server.encoding import encode


class JsonResponse(Response):
    """Encodes plain values directly. A route that returns one skips its response model, to which the tests hold it."""

    media_type = "application/json"

    def render(self, content: object) -> bytes:
        return encode(content)
