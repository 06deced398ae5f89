"""What the OpenAPI document says beyond what FastAPI reads from the routes: bodies, failures and sign-in."""

from __future__ import annotations

from typing import Any

from fastapi import FastAPI
from fastapi.routing import APIRoute
from pydantic import BaseModel

from game.server.api.replies import Failure

TABLE_PATH = "/api/tables/{tableId}"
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
_SESSION_HEADERS = ("x-session-id", "x-player-id")
_TABLE_ID = {"name": "tableId", "in": "path", "required": True, "schema": {"type": "string"}}


def failures(*statuses: int) -> dict[int | str, dict[str, Any]]:
    """The `responses` of a router or a route that can fail with these statuses."""
    return {status: {"model": Failure, "description": _MEANINGS[status]} for status in statuses}


def accepts(body: type[BaseModel] | None, *statuses: int) -> dict[str, Any]:
    """The arguments that document a POST route: its `LazyBody`'s model, and its failures beyond its router's."""
    extra = {}
    if body:
        schema = body.model_json_schema(ref_template="#/components/schemas/{model}")
        schema.pop("$defs", None)  # the replies already define each of them
        extra["requestBody"] = {"required": "required" in schema, "content": {"application/json": {"schema": schema}}}
    return {"responses": failures(400, 413, *statuses), "openapi_extra": extra}


def operation_id(route: APIRoute) -> str:
    """Names an operation by its method and path, as in `postAddBot`."""
    words = route.path.removeprefix(TABLE_PATH).removeprefix("/api").replace("-", "/").split("/")
    return "".join(route.methods or ()).lower() + "".join(map(str.title, words))


def extend_document(app: FastAPI) -> None:
    """Adds what the dependencies read for themselves, and drops FastAPI's 422, which is never sent."""
    generate = app.openapi

    def document() -> dict[str, Any]:
        if app.openapi_schema is None:
            app.openapi_schema = _extended(generate())
        return app.openapi_schema

    app.openapi = document  # type: ignore[method-assign]


def _extended(document: dict[str, Any]) -> dict[str, Any]:
    components = document["components"]
    components["securitySchemes"] = {
        name: {"type": "apiKey", "in": "header", "name": name} for name in _SESSION_HEADERS
    }
    for unused in ("HTTPValidationError", "ValidationError"):
        components["schemas"].pop(unused, None)
    for path, operations in document["paths"].items():
        for operation in operations.values():
            operation["responses"].pop("422", None)
            if not path.startswith(("/api/auth/", "/api/health", "/api/catalogue")):
                operation["security"] = [{name: [] for name in _SESSION_HEADERS}]
            if path.startswith(TABLE_PATH):
                operation["parameters"] = [_TABLE_ID, *operation.get("parameters", ())]
    return document
