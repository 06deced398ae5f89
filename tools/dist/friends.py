"""Trials over the network: one copy hosts from its menus, and another joins from its command line."""

from __future__ import annotations

import socket
import time
from functools import partial

from game.engine import Seat
from game.tables.remote.api import Api
from game.tables.remote.room import Room, room_from_json
from tools.dist.assertions import TIMEOUT, expect, wait_for
from tools.dist.positions import offscreen_rig, position_of
from tools.dist.unpacked import Installation
from tools.harness.rig import Rig

TRICKS = 3


def host_table(copy: Installation, player: str, rig: Rig) -> str:
    """Go from the title to a waiting room, and return its table's id."""
    monitor = copy.monitor
    rig.ctx.navigator.go_home()
    monitor.wait_for_felt()
    monitor.change_screen(partial(monitor.tap, *position_of(rig, "play-with-friends")))
    rig.press("play-with-friends")
    monitor.change_screen(partial(monitor.tap, *position_of(rig, "host-a-game")))
    monitor.key("Return")
    return wait_for("the host's table", lambda: copy.servers(player).table_id)


def host_and_join(copy: Installation, other: Installation, name: str) -> str:
    """Check that one build hosts, another joins, and they play some tricks.

    `name` is the hosting player, who must have no table to go back to.
    """
    host, guest = copy.monitor, other.monitor
    copy.add_player(name)
    other.add_player("Guest")
    with offscreen_rig() as rig, copy.start(name) as hosting:
        table, servers = host_table(copy, name, rig), copy.servers(name)
        api = Api(f"http://127.0.0.1:{servers.host_port}", servers.sessions[servers.table_server])

        def room() -> Room:
            return room_from_json(api.at_table(table, "state"))

        code = room().code or ""

        with other.start("Guest", "join", api.url, code):
            wait_for("the guest to come in", lambda: room().observers)
            rig.ctx.change_settings(player_name="Onlooker")
            rig.ctx.navigator.open_online(api.url, code)
            seat = position_of(rig, "seat.south")

            def guest_is_seated() -> bool:
                guest.tap(*seat)
                time.sleep(2)
                return Seat.SOUTH in room().seats

            wait_for("the guest to sit", guest_is_seated)
            host.picture().save(copy.pictures / "waiting-room.png")
            host.change_screen(partial(host.key, "Return"))
            host.key("Tab")
            host.key("Return")
            wait_for("the bots to sit", lambda: room().game_id)

            def play_on() -> bool:
                for monitor in (host, guest):
                    monitor.key("Return")
                    monitor.key("3")
                return len(api.at_table(table, "state").get("completedTricks", ())) >= TRICKS

            wait_for(f"{TRICKS} tricks", play_on, TIMEOUT)
            host.picture().save(copy.pictures / "host.png")
            guest.picture().save(copy.pictures / "guest.png")
        hosting.kill()
        wait_for("the server to end with its host", lambda: not _listening(servers.host_port))
    copy.expect_quiet_logs(name)
    other.expect_quiet_logs("Guest")
    return f"two windows and two bots played {TRICKS} tricks, and the server ended with its host"


def _listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def https(copy: Installation) -> str:
    """Check that the build begins a TLS handshake, which it can only with OpenSSL and its certificates loaded."""
    copy.add_player("Careful")
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.settimeout(90)
        with copy.start("Careful", "join", f"https://127.0.0.1:{listener.getsockname()[1]}"):
            try:
                with listener.accept()[0] as caller:
                    hello = caller.recv(1)
            except TimeoutError:
                hello = b""
    expect(hello == b"\x16", f"no TLS hello came: {copy.log_errors('Careful')}")
    return "it loads its certificates and begins a TLS handshake"
