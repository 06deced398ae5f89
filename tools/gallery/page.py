"""The browser page's scenes: generators that drive a fresh phone, and yield a name for each picture."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from pathlib import Path

from playwright.sync_api import Browser

from game.engine import BLIND_NIL, NAMED_GAMES, Action, PlaceBid, Rules, Seat, View
from tools.harness.browser import chromium, chromium_path
from tools.harness.friends import Friend, shared_server, standard_choice
from tools.harness.page_player import AT_REST, PagePlayer, play_until
from tools.harness.relay import Relay

NORTH, EAST, SOUTH, WEST = Seat.NORTH, Seat.EAST, Seat.SOUTH, Seat.WEST
SIZES = [(320, 568), (390, 844), (844, 390), (1280, 800)]
_LEAST_DESKTOP = 1000

Scene = Callable[[PagePlayer, Relay], Iterator[str]]


def _dialog(phone: PagePlayer, name: str, *presses: str) -> Iterator[str]:
    phone.press(*presses)
    phone.page.wait_for_selector("dialog")
    yield name
    phone.press("close")


def _go_blind(view: View) -> Action:
    return PlaceBid(view.seat, BLIND_NIL) if view.seat and BLIND_NIL in view.legal_bids else standard_choice(view)


def scene_front(phone: PagePlayer, relay: Relay) -> Iterator[str]:
    url = shared_server()
    with Friend(url, "Bea").host(NAMED_GAMES["Jokers"], 2, listed=True) as bea:
        phone.open()
        phone.reach("name")
        yield "name"
        phone.give_name("Ann")
        phone.page.get_by_text("Bea’s table").first.wait_for()
        yield "home"
        bea.post("terminate")
    yield from _dialog(phone, "settings", "settings")
    phone.press("new-table")
    yield "new-table"
    phone.press("open-the-table")
    phone.reach("waiting")
    code = phone.page.url.rpartition("/")[2]
    with Friend(url, "Bea").join(code, SOUTH, 2), Friend(url, "Carlos").join(code):
        phone.press("place.east")
        yield "free-seat"
        phone.press("bot.standard")
        phone.page.get_by_text("standard bot").wait_for()
        yield "waiting-room"
        yield from _dialog(phone, "table-options", "table-options")


def scene_game(phone: PagePlayer, relay: Relay) -> Iterator[str]:
    with Friend(shared_server(), "Bea").host(Rules(hand_limit=1), 2) as bea:
        bea.add_bots(EAST, WEST)
        phone.arrive("Ann", bea.code)
        phone.play_to("bid", bea.play)
        phone.press("bid.3")
        yield "bid"
        phone.press("bid")
        phone.play_to("card", bea.play)
        yield "first-trick"
        phone.move()
        phone.play_to("card", bea.play)
        while len(phone.trick) < 2 and len(phone.hand) > 7:
            phone.move()
            phone.play_to("card", bea.play)
        phone.use(phone.page.locator("[data-playable]").first)
        yield "play"
        yield from _dialog(phone, "last-trick", "last-trick")
        yield from _dialog(phone, "say", "say")
        yield from _dialog(phone, "menu", "menu")
        yield from _dialog(phone, "rules", "menu", "rules")
        yield from _dialog(phone, "table", "menu", "table")
        relay.go_down()
        phone.control("link-help").wait_for()
        yield "reconnecting"
        relay.come_up()
        phone.page.wait_for_selector("body[data-link=connected]")
        phone.use(phone.page.locator(".raised [data-playable]"))
        phone.play_to("sheet", bea.play)
        yield "sheet"
        phone.play_to("end", bea.play)
        yield "end"


def scene_blind(phone: PagePlayer, relay: Relay) -> Iterator[str]:
    with Friend(shared_server(), "Bea", _go_blind).host(Rules(blind_nil_behind=0), 2) as bea:
        bea.add_bots(EAST, WEST)
        phone.arrive("Ann", bea.code)
        phone.play_to("blind", bea.play)
        yield "blind-nil"
        phone.press("blind-nil")
        yield "blind-nil-question"
        phone.press("back")
        phone.play_to("pass", bea.play)
        phone.use(phone.page.locator("[data-card]").last)
        yield "exchange"


def scene_solo(phone: PagePlayer, relay: Relay) -> Iterator[str]:
    with Friend(shared_server(), "Bartholomew").host(replace(NAMED_GAMES["Solo"], hand_limit=1), 2) as host:
        host.add_bots(EAST, WEST)
        phone.arrive("Ann", host.code)
        phone.play_to("bid", host.play)
        phone.press("bid.3")
        yield "solo-bid"
        phone.press("bid")
        phone.play_to("card", host.play)
        yield "solo-play"
        phone.play_to("sheet", host.play)
        yield "solo-sheet"
        phone.play_to("end", host.play)
        yield "solo-end"


def scene_cookout(phone: PagePlayer, relay: Relay) -> Iterator[str]:
    # The one hand has bids, and offers the call at level scores.
    rules = replace(NAMED_GAMES["Cookout"], first_hand_bids_itself=False, blind_bid_behind=0, hand_limit=1)
    phone.arrive("Ann")
    phone.press("new-table", "game.Cookout")
    yield "cookout-picker"
    with Friend(shared_server(), "Bea").host(rules, 2) as bea:
        bea.add_bots(EAST, WEST)
        phone.open(f"/join/{bea.code}")
        phone.play_to("blind")
        yield "cookout-blind"
        phone.press("blind-call")
        yield "cookout-blind-question"
        phone.press("call-blind")
        phone.play_to("card", bea.play)
        yield "cookout-play"
        phone.play_to("sheet", bea.play)
        yield "cookout-sheet"
        phone.play_to("end", bea.play)
        yield "cookout-end"


def scene_trouble(phone: PagePlayer, relay: Relay) -> Iterator[str]:
    phone.arrive("Ann", "AAAAAA")
    phone.control("trouble.no-such-code").wait_for()
    yield "wrong-code"
    with ExitStack() as friends:
        bea, carlos = (
            friends.enter_context(Friend(shared_server(), name)).host(Rules(), 2, spectating=watched)
            for name, watched in (("Bea", True), ("Carlos", False))
        )
        for host in (bea, carlos):
            host.add_bots(EAST, SOUTH, WEST)
        phone.press("home")
        phone.open(f"/join/{carlos.code}")
        phone.control("trouble.full").wait_for()
        yield "full"
        play_until(lambda: bea.hear().tricks and bea.hear().my_turn, [bea.play])
        phone.open(f"/join/{bea.code}")
        phone.control("take-a-seat").wait_for()
        yield "watching"
        bea.post("kick", playerId=phone.page.evaluate("JSON.parse(localStorage.spades).session.playerId"))
        phone.control("trouble.kicked").wait_for()
        yield "removed"
    relay.go_down()
    phone.press("home")
    phone.reach("unreachable")
    yield "unreachable"


SCENES: dict[str, Scene] = {
    "page.front": scene_front,
    "page.game": scene_game,
    "page.blind": scene_blind,
    "page.solo": scene_solo,
    "page.cookout": scene_cookout,
    "page.trouble": scene_trouble,
}


@contextmanager
def walk(
    browser: Browser, scene: Scene, size: tuple[int, int], scale: int = 1
) -> Iterator[tuple[PagePlayer, Iterator[str]]]:
    """A fresh phone, and the names of a scene's pictures, each given once the page has come to rest."""
    touch = size[0] < _LEAST_DESKTOP
    with (
        Relay(shared_server()) as relay,
        PagePlayer(browser, relay.url, size, has_touch=touch, is_mobile=touch, device_scale_factor=scale) as phone,
    ):

        def pictures() -> Iterator[str]:
            for name in scene(phone, relay):
                phone.page.evaluate(AT_REST)
                yield name

        yield phone, pictures()


def render(sizes: Iterable[tuple[int, int]], names: Iterable[str], out: Path) -> None:
    """Save the pictures of the named scenes at each size. A phone's have two pixels to the point."""
    if not chromium_path():
        sys.exit("The page's scenes need Chromium: apt-get install chromium")
    with chromium() as browser:
        for size in sizes:
            for name in names:
                with walk(browser, SCENES[name], size, 2 if size[0] < _LEAST_DESKTOP else 1) as (phone, pictures):
                    for picture in pictures:
                        phone.page.screenshot(path=(path := out / f"{size[0]}x{size[1]}" / f"page-{picture}.png"))
                        print(path)
