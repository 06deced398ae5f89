"""The FastAPI application of the HTTP API: its routers and its middleware."""

from __future__ import annotations

from fastapi import FastAPI
from starlette.middleware import Middleware
from starlette.types import Lifespan

from game import __version__
from game.server.api import account_routes, game_routes, lobby_routes, page_routes, room_routes
from game.server.api.errors import unknown_route, wrong_method
from game.server.api.fast_path import FastPath
from game.server.api.middleware import BodyLimit, CommonHeaders, DurableReplies, JsonErrors, TrailingSlash
from game.server.api.openapi import extend_document, operation_id
from game.server.api.pacing import Pacing
from game.server.services import Services

ROUTERS = (game_routes.router, room_routes.router, lobby_routes.router, account_routes.router, page_routes.router)


def create_api(services: Services, lifespan: Lifespan[FastAPI]) -> FastAPI:
    app = FastAPI(
        title="Spades table server",
        version=__version__,
        description="The WebSocket is in docs/servers-and-bots/api.md.",
        lifespan=lifespan,
        middleware=[  # outermost first
            Middleware(CommonHeaders),
            Middleware(JsonErrors),
            Middleware(BodyLimit, most_bytes=services.settings.limits.body_bytes),
            Middleware(TrailingSlash),
            Middleware(DurableReplies, database=services.database),
            Middleware(FastPath, services=services),
            Middleware(Pacing, buckets=services.rate_limits.requests),
        ],
        exception_handlers={404: unknown_route, 405: wrong_method},
        telemetry={"tracing": False, "metrics": False, "logs": False},  # a traced URL would hold a session
        redirect_slashes=False,
        redoc_url=None,
        swagger_ui_oauth2_redirect_url=None,
        generate_unique_id_function=operation_id,
    )
    app.state.services = services
    for router in ROUTERS:
        app.include_router(router)
    page_routes.serve_page(app)
    extend_document(app)
    return app
