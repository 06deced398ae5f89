"""`spades serve`: the table server."""

from __future__ import annotations

import argparse
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import fields, replace
from urllib.parse import urlsplit

from game.cli import CommandError
from game.cli.rule_flags import add_rule_flags, chosen_rules
from game.engine import PRESETS
from game.engine.errors import quoted
from game.own_command import START_AGAIN
from game.profile.folder import player_folder
from game.server.addresses import proxy_networks
from game.server.errors import CannotListen, CannotStart, ListenerClosed
from game.server.settings import Limits, Settings
from game.tables.remote.address import BadAddress, server_url


def _between(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        digits = text.strip().replace(",", "").replace("_", "")
        if not (digits.isdecimal() and len(digits) < 20 and least <= int(digits) <= most):
            raise argparse.ArgumentTypeError(f"{quoted(text)} is not a whole number from {least} to {most:,}")
        return int(digits)

    return read


def _limit(text: str) -> tuple[str, int]:
    name, _, value = text.partition("=")
    name = name.strip().lower().replace("-", "_")
    if name not in {limit.name for limit in fields(Limits)}:
        raise argparse.ArgumentTypeError(f"{quoted(name)} is not a limit; --help lists them")
    return name, _between(1, 10**10)(value)


def _public_url(text: str) -> str:
    # With no scheme an address would be taken for plain HTTP on port 3000, which a public one seldom is.
    with suppress(BadAddress):
        if "://" in text and not urlsplit(url := server_url(text)).path:
            return url
    raise argparse.ArgumentTypeError(f"{quoted(text)} is not an address like https://spades.example.org, with no path")


def _proxies(text: str) -> list[str]:
    networks = []
    for word in text.replace(",", " ").split() or [text]:
        try:
            networks += proxy_networks(word)
        except ValueError:
            raise argparse.ArgumentTypeError(
                f"{quoted(word)} is not an IP address, a network such as 10.0.0.0/8, or localhost"
            ) from None
    return networks


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--host", default="127.0.0.1", help="the address to listen on (default %(default)s)")
    add("--port", type=_between(0, 65535), default=3000, help="0 takes any free one (default %(default)s)")
    add_rule_flags(parser)
    add("--database", metavar="URL", help="default: SPADES_DATABASE, or else SQLite in the player's folder")
    add("--workers", type=_between(1, 256), default=1, metavar="N", help="more than one needs PostgreSQL")
    add("--proxy", type=_proxies, metavar="ADDRESS", action="extend", default=[], help="believe its X-Forwarded-For")
    add("--public-url", type=_public_url, metavar="URL", help="the address that links and QR codes use, behind a proxy")
    add("--limit", type=_limit, metavar="NAME=N", action="append", default=[], help="change a limit listed below")
    add("--with-parent", action="store_true", help="end when standard input closes")
    add("--listen-status", type=_between(1, 125), default=1, metavar="N", help="exit with N if it cannot listen")
    add("--worker", type=int, help=argparse.SUPPRESS)
    parser.formatter_class = argparse.RawDescriptionHelpFormatter
    lines = (f"  {f'{limit.name}={limit.default}':31}{limit.metadata['meaning']}" for limit in fields(Limits))
    parser.epilog = "\n".join(("limits:", *lines))


def run(args: argparse.Namespace) -> int:
    database = args.database or os.environ.get("SPADES_DATABASE") or f"sqlite:///{_escaped(player_folder())}/server.db"
    settings = Settings(database, chosen_rules(args, PRESETS["online"]), Limits(**dict(args.limit)), tuple(args.proxy))
    settings = replace(settings, host=args.host, public_url=args.public_url)
    # The web and database libraries take a second to import, which --help and a mistyped flag need not wait for.
    from game.server.process import launch

    try:
        if args.worker is None:
            launch.serve(settings, args.host, args.port, args.workers, with_parent=args.with_parent)
        else:
            launch.serve_for_supervisor(args.worker)
    except (CannotListen, ListenerClosed) as error:
        print(f"spades: {error}", file=sys.stderr)
        return args.listen_status if isinstance(error, CannotListen) else START_AGAIN
    except CannotStart as error:
        raise CommandError(error) from None
    return 0


def _escaped(folder: os.PathLike[str]) -> str:
    return os.fspath(folder).replace("%", "%25").replace("?", "%3F")
