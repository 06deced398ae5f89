"""Serving the page's files."""

from __future__ import annotations

import os
import sys
from functools import lru_cache
from hashlib import sha256
from pathlib import Path

from starlette.datastructures import Headers
from starlette.responses import FileResponse, Response
from starlette.staticfiles import NotModifiedResponse, StaticFiles
from starlette.types import Scope

# Not from `mimetypes`, which on Windows reads the registry, where .js is often text/plain: no module would load.
MEDIA_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
    ".svg": "image/svg+xml",
    ".webp": "image/webp",
    ".png": "image/png",
    ".woff2": "font/woff2",
    ".mp3": "audio/mpeg",
    ".txt": "text/plain",
}
HEADERS = {
    "content-security-policy": (
        "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'; "
        "frame-ancestors 'none'"
    ),
    "x-content-type-options": "nosniff",
    "referrer-policy": "no-referrer",
    # A browser keeps each file, and asks every time whether it has changed.
    "cache-control": "no-cache",
}


def web_folder() -> Path:
    """The folder of the page's files. A desktop build keeps it with its other data, outside the frozen code."""
    if not getattr(sys, "frozen", False):
        return Path(__file__).resolve().parents[1] / "web"
    program = Path(sys.executable).resolve().parent
    return (program.parent / "Resources" if sys.platform == "darwin" else program) / "game/server/web"


class PageFiles(StaticFiles):
    """The page's files, tagged by their content, since two releases' files may have the same size and date."""

    def __init__(self) -> None:
        super().__init__(directory=web_folder(), check_dir=False)

    def file_response(
        self, full_path: str | os.PathLike[str], stat_result: os.stat_result, scope: Scope, status_code: int = 200
    ) -> Response:
        path = Path(full_path)
        headers = HEADERS | {"etag": _etag(path, stat_result.st_mtime_ns, stat_result.st_size)}
        media_type = MEDIA_TYPES.get(path.suffix, "application/octet-stream")
        response = FileResponse(path, status_code, headers, media_type, stat_result=stat_result)
        asked = Headers(scope=scope)
        if "if-none-match" in asked and self.is_not_modified(response.headers, asked):
            return NotModifiedResponse(response.headers)
        return response


@lru_cache(maxsize=512)
def _etag(path: Path, modified: int, size: int) -> str:
    return f'"{sha256(path.read_bytes()).hexdigest()[:24]}"'
