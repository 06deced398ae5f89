"""Links to the page, and their QR codes."""

from __future__ import annotations

import io
from collections.abc import Sequence
from urllib.parse import urlsplit

import segno
from rich.console import Console

from game.network import is_loopback


def server_urls(public_url: str | None, opened_at: str, on_network: Sequence[str]) -> list[str]:
    """The addresses to give a friend, best first. The one that the asker used is good unless it is a loopback one."""
    if public_url:
        return [public_url]
    own = [] if on_network and is_loopback(urlsplit(opened_at).hostname or "") else [opened_at]
    return list(dict.fromkeys([*own, *on_network]))


def qr_svg(link: str) -> bytes:
    """A link's QR code as a picture of any size, black on white with its quiet zone."""
    picture = io.BytesIO()
    segno.make_qr(link).save(picture, kind="svg", light="#fff", omitsize=True, xmldecl=False)
    return picture.getvalue()


def print_qr_code(link: str) -> None:
    """Draws a link's QR code in the terminal, in colours of its own, since a light terminal would invert it."""
    drawing = io.StringIO()
    segno.make_qr(link).terminal(drawing, border=2, compact=True)
    Console().print(drawing.getvalue().rstrip("\n"), style="bright_white on black", highlight=False, soft_wrap=True)
