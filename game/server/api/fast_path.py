"""The one way round FastAPI's dispatch, for the three routes that nearly all requests go to.

Profiled under `tools.load --style standard`, routing and solving dependencies took about a sixth of the worker's time,
and left it at 0.8 times the first release's speed. The routes are declared as usual, and work the same without this.
"""

from __future__ import annotations

import re

from starlette.types import ASGIApp, Receive, Scope, Send

from game.server.api import game_routes
from game.server.api.dependencies import table_request
from game.server.api.middleware import HttpMiddleware
from game.server.services import Services

_ROUTES = {("POST", "play"): game_routes.play, ("POST", "bid"): game_routes.bid, ("GET", "state"): game_routes.state}
_PATH = re.compile(r"/api/tables/([^/]+)/([^/]+)")


class FastPath(HttpMiddleware):
    """Calls the route function for a card, a bid or the state directly, with its one dependency."""

    def __init__(self, app: ASGIApp, services: Services) -> None:
        super().__init__(app)
        self._services = services

    async def handle(self, scope: Scope, receive: Receive, send: Send) -> None:
        found = _PATH.fullmatch(scope["path"])
        if found and (route := _ROUTES.get((scope["method"], found[2]))):
            response = await route(await table_request(self._services, scope, found[1]))
            await response(scope, receive, send)
        else:
            await self.app(scope, receive, send)
