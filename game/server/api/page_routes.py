"""Routes for the browser page: its files, its invitations, and the words that spare a client the rules."""

from __future__ import annotations

import re
from typing import Any

from fastapi import APIRouter, FastAPI, Request, Response
from pydantic import Field

from game.bots import LEVELS
from game.engine.rules import CATALOGUE
from game.network import network_urls
from game.server.api.dependencies import ServicesDep, TableDep
from game.server.api.game_routes import up_to_date
from game.server.api.openapi import TABLE_PATH, failures
from game.server.api.replies import AnyView, Reply
from game.server.api.responses import JsonResponse
from game.server.errors import Refused
from game.server.games.room_commands import member_of
from game.server.page.files import HEADERS, PageFiles
from game.server.page.invitation import qr_svg, server_urls
from game.server.page.words import face, rules_words, sheet_words, table_words
from game.server.settings import Settings
from game.wire.links import join_link
from game.wire.people import PEOPLE
from game.wire.phrases import PHRASES

SHEETS_IN_A_REPLY = 50
_CODE = re.compile(r"[A-Za-z0-9]{1,12}")
_HOST = re.compile(r"[\w.:\[\]-]{1,260}", re.ASCII)
_DESCRIBED = "Described under Words in docs/servers-and-bots/api.md"

router = APIRouter(tags=["words"])
_pages = APIRouter(include_in_schema=False)
_files = PageFiles()


class Catalogue(Reply):
    """What a client offers its player to choose from."""

    games: list[dict[str, Any]] = Field(description=_DESCRIBED)
    phrases: list[dict[str, str]]
    portraits: list[dict[str, int | str]]
    levels: list[dict[str, str]]


class WordedView(Reply):
    """A view with its words."""

    seq: int
    view: AnyView
    words: dict[str, Any] = Field(description=_DESCRIBED)


class Sheets(Reply):
    """Score sheets, oldest first."""

    sheets: list[dict[str, Any]] = Field(description=_DESCRIBED)


@router.get("/api/catalogue", response_model=Catalogue)
async def catalogue() -> JsonResponse:
    """The named games, phrases, portraits and levels of bot."""
    games = [
        {key: rules_words(game.rules)[key] for key in ("summary", "topics")}
        | {"name": name, "note": game.note, "players": game.players}
        | {"rules": game.rules.options(), "emblem": face(game.emblem, game.rules)}
        for name, game in CATALOGUE.items()
    ]
    return JsonResponse(
        {
            "games": games,
            "phrases": [{"id": key, "text": text} for key, text in PHRASES.items()],
            "portraits": [{"id": number, "name": name} for number, name in enumerate(PEOPLE)],
            "levels": [{"id": level, "name": level.title()} for level in LEVELS if level != "random"],
        }
    )


@router.get(f"{TABLE_PATH}/words", response_model=WordedView, responses=failures(401, 403, 404, 503))
async def words(request: TableDep) -> JsonResponse:
    """Your view of the table, with its words."""
    views, player_id = (await up_to_date(request)).views, request.account.id
    seat, view = member_of(views.table.room, player_id).seat, views.for_member(player_id)
    return JsonResponse({"seq": view["seq"], "view": view, "words": table_words(views, seat)})


@router.get(f"{TABLE_PATH}/sheets", response_model=Sheets, responses=failures(400, 401, 403, 404, 503))
async def sheets(request: TableDep, through: str = "") -> JsonResponse:
    """The score sheets of the last 50 hands, or of the 50 that end with hand `through`."""
    views = (await up_to_date(request)).views
    seat, played = member_of(views.table.room, request.account.id).seat, len(views.table.history)
    if not re.fullmatch(r"[0-9]{0,9}", through):
        raise Refused(400, "through must be the number of a hand")
    last = min(int(through or played), played)
    return JsonResponse({"sheets": sheet_words(views, seat, slice(max(0, last - SHEETS_IN_A_REPLY), last))})


@_pages.api_route("/", methods=["GET", "HEAD"])
@_pages.api_route("/join/{code}", methods=["GET", "HEAD"])
@_pages.api_route("/join/{code}/", methods=["GET", "HEAD"])
async def page(request: Request) -> Response:
    """The page, which reads the code from its own address."""
    return await _files.get_response("index.html", request.scope)


@_pages.get("/join/{code}/link")
def link(request: Request, services: ServicesDep, code: str) -> JsonResponse:
    """The link to give a friend, and others to try if it fails."""
    first, *others = _links(request, services.settings, code)
    return JsonResponse({"link": first, "others": others}, headers=HEADERS)


@_pages.get("/join/{code}/qr.svg")
def qr_code(request: Request, services: ServicesDep, code: str) -> Response:
    """That link's QR code."""
    return Response(qr_svg(_links(request, services.settings, code)[0]), headers=HEADERS, media_type="image/svg+xml")


def _links(request: Request, settings: Settings, code: str) -> list[str]:
    """The code is not looked up, so that these routes cannot be used to guess one."""
    if not _CODE.fullmatch(code):
        raise Refused(404, "That is not a table's code")
    if not _HOST.fullmatch(host := request.headers.get("host", "")):
        raise Refused(400, "The Host header is not an address")
    on_network = network_urls(settings.host, request.scope["server"][1])
    urls = server_urls(settings.public_url, f"{request.scope['scheme']}://{host}", on_network)
    return [join_link(url, code.upper()) for url in urls]


def serve_page(app: FastAPI) -> None:
    """Adds the page, its files and its invitations, none of which is in the OpenAPI document."""
    app.include_router(_pages)
    app.mount("/web", _files)
