"""The OpenAPI document and its page, made from the same declarations that serve the routes."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from fastapi import FastAPI

from game import __version__
from game.server.replies import Failure
from game.server.routing import TABLE, Route

_MEANINGS = {
    400: "The body is malformed, or the rules forbid it",
    401: "No valid session",
    403: "Not allowed to you",
    404: "No such table",
    409: "Not possible now",
    413: "The body is too large",
    429: "A limit has been reached",
    503: "The database cannot be reached; the request may or may not have been stored",
}
_HEADERS = ("x-session-id", "x-player-id")
_TEXT = {"type": "string"}


def describe(app: FastAPI, routes: Iterable[Route]) -> None:
    """Give `app` the routes' document. They are declared on a FastAPI of their own, as `Front` is what serves them."""
    declared = list(routes)

    def document() -> dict[str, Any]:
        if app.openapi_schema is None:
            described = FastAPI(title=app.title, version=__version__, description="The WebSocket is in docs/api.md.")
            for route in declared:
                _declare(described, route)
            app.openapi_schema = described.openapi()
            schemes = {name: {"type": "apiKey", "in": "header", "name": name} for name in _HEADERS}
            app.openapi_schema["components"]["securitySchemes"] = schemes
        return app.openapi_schema

    app.openapi = document  # type: ignore[method-assign]


def _declare(app: FastAPI, route: Route) -> None:
    extra: dict[str, Any] = {"parameters": _parameters(route)}
    if route.signed_in:
        extra["security"] = [{name: [] for name in _HEADERS}]
    if route.body:
        schema = route.body.model_json_schema(ref_template="#/components/schemas/{model}")
        schema.pop("$defs", None)  # the replies already define each of them
        extra["requestBody"] = {"required": "required" in schema, "content": {"application/json": {"schema": schema}}}
    words = route.path.removeprefix(TABLE).removeprefix("/api").replace("-", "/").split("/")
    app.add_api_route(
        route.path,
        lambda: None,
        methods=[route.method],
        summary=route.summary,
        operation_id=route.method.lower() + "".join(map(str.title, words)),
        tags=["table" if route.path.startswith(TABLE) else "accounts and lobby"],
        status_code=route.status,
        response_model=route.reply,
        responses={status: {"model": Failure, "description": _MEANINGS[status]} for status in route.failures},
        openapi_extra=extra,
    )


def _parameters(route: Route) -> list[dict[str, Any]]:
    if route.path.startswith(TABLE):
        table = {"name": "tableId", "in": "path", "required": True, "schema": _TEXT}
        game = {"name": "gameId", "in": "query", "description": "Any game that this table has had", "schema": _TEXT}
        return [table, game] if route.path.endswith("/record") else [table]
    if route.path.endswith("/logout"):
        return [{"name": "x-session-id", "in": "header", "schema": _TEXT}]
    if route.method == "GET" and route.path.endswith("/tables"):
        always = "Every listed table has a free seat, so this changes nothing"
        return [
            {"name": "search", "in": "query", "description": "Part of the name, in any case", "schema": _TEXT},
            {"name": "hasSeats", "in": "query", "description": always, "schema": {"type": "boolean"}},
        ]
    return []
