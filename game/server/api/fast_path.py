"""The one way round FastAPI's dispatch, for the two routes that nearly all requests go to.

Profiled under `tools.load --style standard`, routing and solving dependencies took a fifth of the worker's time, and
left it at 0.8 times the first release's speed. The routes are declared as usual, and work the same without this.
"""

from __future__ import annotations

import re

from fastapi import Request
from starlette.types import Receive, Scope, Send

from game.server.api import game_routes
from game.server.api.dependencies import get_table_request
from game.server.api.middleware import HttpMiddleware

_ROUTES = {"play": game_routes.play, "bid": game_routes.bid}
_PATH = re.compile(rf"/api/tables/([^/]+)/({'|'.join(_ROUTES)})")


class MoveFastPath(HttpMiddleware):
    """Calls the route function for a card or a bid directly, with its one dependency."""

    async def handle(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["method"] == "POST" and (found := _PATH.fullmatch(scope["path"])):
            scope["path_params"] = {"tableId": found[1]}
            response = await _ROUTES[found[2]](await get_table_request(Request(scope, receive)))
            await response(scope, receive, send)
        else:
            await self.app(scope, receive, send)
