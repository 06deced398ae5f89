"""Two copies of the Linux build play together: one hosts from its menus, and the other joins from its command line."""

from __future__ import annotations

import socket
import time
from collections.abc import Callable
from contextlib import closing
from functools import partial

from PIL import ImageChops, ImageStat

from game.client.layout.metrics import Point
from game.client.online import open_online
from game.client.screens.title import show_title
from game.client.window import open_window
from game.engine import Seat
from game.profile.settings import Settings, dump_settings, load_settings
from game.tables.remote_api import Api
from game.tables.remote_room import Room, room_from_json
from tools.dist.unpacked import PATIENCE, SCREEN, SIZE, Copy, Monitor, expect, shares, wait_for
from tools.gallery.rig import Rig
from tools.xvfb import private_display

TRICKS = 3


def _settle_in(copy: Copy, player: str) -> Callable[[], Settings]:
    file = copy.home(player) / "settings.json"
    file.parent.mkdir(parents=True)
    file.write_bytes(dump_settings(Settings(player_name=player, window_size=SIZE, speed="fast", host_port=0)))
    return lambda: load_settings(file.read_bytes())


def _place(rig: Rig, target: str) -> Point:
    rig.until(lambda: target in rig.app.stack.targets)
    return rig.app.stack.targets[target].rect.centre


def _turn_page(monitor: Monitor, act: Callable[[], None]) -> None:
    before = monitor.picture()
    act()
    wait_for("the next screen", lambda: sum(ImageStat.Stat(ImageChops.difference(before, monitor.picture())).mean) > 12)
    time.sleep(1)


def host_and_join(copy: Copy) -> str:
    """A build cannot be asked where its buttons are, so the checkout's own app is, at the same size."""
    hosts = _settle_in(copy, "Host")
    _settle_in(copy, "Guest")
    with (
        closing(Rig(open_window(SIZE, offscreen=True), copy.scratch / "understudy")) as rig,
        private_display(SCREEN) as here,
        private_display(SCREEN) as there,
        copy.start("Host", display=here) as hosting,
    ):
        host, guest = Monitor(here), Monitor(there)
        show_title(rig.app)
        wait_for("the title screen", lambda: shares(host.picture())[0] > 0.2)
        time.sleep(3)
        _turn_page(host, partial(host.tap, *_place(rig, "Play with friends")))
        rig.press("Play with friends")
        _turn_page(host, partial(host.tap, *_place(rig, "Host a game")))
        host.key("Return")
        table = wait_for("the host's table", lambda: hosts().table_id)
        api = Api(f"http://127.0.0.1:{hosts().host_port}", hosts().sessions[hosts().table_server])

        def room() -> Room:
            return room_from_json(api.at_table(table, "state"))

        code = room().code or ""

        with copy.start("Guest", "join", api.url, code, display=there):
            wait_for("the guest to come in", lambda: room().observers)
            rig.app.change_settings(player_name="Understudy")
            open_online(rig.app, api.url, code)
            seat = _place(rig, "Seat south")

            def guest_is_seated() -> bool:
                guest.tap(*seat)
                time.sleep(2)
                return Seat.SOUTH in room().seats

            wait_for("the guest to sit", guest_is_seated)
            host.picture().save(copy.pictures / "waiting-room.png")
            _turn_page(host, partial(host.key, "Return"))
            host.key("Tab")
            host.key("Return")
            wait_for("the bots to sit", lambda: room().game_id)

            def play_on() -> bool:
                for monitor in (host, guest):
                    monitor.key("Return")
                    monitor.key("3")
                return len(api.at_table(table, "state").get("completedTricks", ())) >= TRICKS

            wait_for(f"{TRICKS} tricks", play_on, PATIENCE)
            host.picture().save(copy.pictures / "host.png")
            guest.picture().save(copy.pictures / "guest.png")
        hosting.kill()
        wait_for("the server to end with its host", lambda: not _listening(hosts().host_port))
    said = [*copy.complaints("Host"), *copy.complaints("Guest"), (copy.home("Host") / "hosted.log").read_text()]
    expect(not any(said), f"the logs say {said}")
    return f"two windows and two bots played {TRICKS} tricks, and the server ended with its host"


def _listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def https(copy: Copy) -> str:
    """The game says hello only after it has loaded OpenSSL and its certificates."""
    _settle_in(copy, "Careful")
    with socket.create_server(("127.0.0.1", 0)) as listener, private_display(SCREEN) as display:
        listener.settimeout(90)
        with copy.start("Careful", "join", f"https://127.0.0.1:{listener.getsockname()[1]}", display=display):
            try:
                with listener.accept()[0] as caller:
                    hello = caller.recv(1)
            except TimeoutError:
                hello = b""
    expect(hello == b"\x16", f"no TLS hello came: {copy.complaints('Careful')}")
    return "it loads its certificates and begins a TLS handshake"
