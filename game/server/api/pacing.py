"""Slowing a client that sends requests in a loop."""

from __future__ import annotations

import asyncio

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send

from game.server.api.middleware import HttpMiddleware
from game.server.errors import OverLimit
from game.server.rate_limits import TokenBuckets

LONGEST_WAIT_SECONDS = 2


class Pacing(HttpMiddleware):
    """Makes each session's requests wait their turn. It stands after `FastPath`, so moves never meet it.

    A quick refusal would not do: a loop that ignores it keeps the worker as busy as before.
    """

    def __init__(self, app: ASGIApp, buckets: TokenBuckets) -> None:
        super().__init__(app)
        self._buckets = buckets

    async def handle(self, scope: Scope, receive: Receive, send: Send) -> None:
        if session := Headers(scope=scope).get("x-session-id"):
            key = hash(session)  # the header is not checked yet, and may be long
            if (wait := self._buckets.wait(key)) > LONGEST_WAIT_SECONDS:
                await asyncio.sleep(LONGEST_WAIT_SECONDS)
                raise OverLimit("requests_per_second", "Too many requests at once; try again in 1 s", retry_after=1)
            self._buckets.take(key, 1)
            if wait:
                await asyncio.sleep(wait)
        await self.app(scope, receive, send)
