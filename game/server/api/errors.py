"""Failures as replies: always `{"error": sentence}`."""

from __future__ import annotations

from fastapi import Request, Response

from game.server.api.responses import JsonResponse
from game.server.errors import Refused


def error_response(refusal: Refused) -> Response:
    headers = {"retry-after": str(refusal.retry_after)} if refusal.retry_after else None
    return JsonResponse({"error": str(refusal)}, refusal.status, headers)


async def unknown_route(request: Request, error: Exception) -> Response:
    """Handles the router's 404."""
    return error_response(Refused(404, "There is no such route; /docs lists them"))


async def wrong_method(request: Request, error: Exception) -> Response:
    """Handles the router's 405. Outside the API there are only pages, so anything but reading one is unknown."""
    if not request.scope["path"].startswith("/api/"):
        return await unknown_route(request, error)
    return error_response(Refused(405, f"This route does not take {request.method}"))
