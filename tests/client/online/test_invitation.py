"""The QR code and its link, and the window that serves as everyone's table."""

import shutil
import subprocess

import pytest

from game.client.online.invitation import Invitation
from game.client.online.waiting_room import ALONE_SECONDS
from game.client.table.mode import Mode
from game.engine import Rules, Seat
from tests.client.actions import press
from tools.gallery.scenes.online import at_table, begin, in_waiting_room, open_table, play_until, remote, shows
from tools.harness.friends import Friend, shared_server
from tools.harness.server import Server


def scanned(rig):
    """What a reader finds in a screenshot."""
    if not shutil.which("zbarimg"):
        pytest.skip("needs zbarimg")
    rig.settle()
    rig.picture(path := rig.folder / "screen.bmp")
    command = ["zbarimg", "--quiet", "--raw", "--nodbus", "-Sdisable", "-Sqrcode.enable", path]
    return subprocess.run(command, capture_output=True, text=True).stdout.split()


@pytest.mark.parametrize("size", [(800, 360), (1920, 1080)])
def test_the_link_is_written_out_and_decodes_from_each_place_that_shows_it(fingers, size):
    rig = fingers(size=size, speed="instant")
    code = open_table(rig, shared_server())
    link = f"{shared_server()}/join/{code}"
    assert scanned(rig) == [link] and link in rig.words
    rig.press("big-screen")
    rig.until(lambda: remote(rig).room.seat is None)
    with Friend(shared_server(), "Bea").join(code, Seat.SOUTH):
        press(rig, "start-with-bots", "bots.standard")
        rig.until(lambda: at_table(rig))
        assert scanned(rig) == [link]
        for page in ("table", "invite"):
            rig.press(page)
            assert scanned(rig) == [link] and link in rig.words


def test_the_link_has_the_servers_public_address(rig, tmp_path):
    flags = "--public-url", "https://cards.example.org"
    with Server(f"sqlite:///{tmp_path}/s.db", tmp_path / "s.log", *flags) as server:
        code = open_table(rig, server.url)
        assert scanned(rig) == [f"https://cards.example.org/join/{code}"]


def test_a_typed_link_is_enough_to_join(rig):
    with Friend(shared_server(), "Bea").host(Rules()) as bea:
        begin(rig)
        rig.press("join-a-game")
        rig.type(f"{shared_server()}/join/{bea.code}")
        rig.key("enter")
        rig.until(lambda: in_waiting_room(rig))
        assert remote(rig).room.code == bea.code


def test_a_host_to_whom_nobody_connects_is_told_what_to_try_and_can_show_the_other_address(rig):
    begin(rig)
    press(rig, "host-a-game", "open-the-table")
    rig.until(lambda: in_waiting_room(rig))
    connector = rig.ctx.stack.top.connector
    connector.hosted.addresses = ["192.0.2.1:3000", "192.0.2.2:3000"]
    rig.step()
    assert "nobody-yet" not in rig.ctx.stack.targets
    rig.step(ALONE_SECONDS)
    press(rig, "nobody-yet", "another-address")
    assert {"The same Wi-Fi", "The firewall", "The other address"} <= set(rig.words)
    code = remote(rig).room.code
    assert scanned(rig) == [Invitation(connector, remote(rig)).link] == [f"http://192.0.2.2:3000/join/{code}"]
    rig.press("close")
    with Friend(connector.api.url, "Bea").join(code):
        rig.until(lambda: "nobody-yet" not in rig.ctx.stack.targets)


def test_the_big_screen_shows_no_hand_turns_its_own_sheets_and_keeps_the_hosts_controls(fingers):
    rig = fingers(speed="instant")
    rig.ctx.change_settings(rules=Rules(hand_limit=1))
    code = open_table(rig, shared_server())
    rig.press("big-screen")
    rig.until(lambda: remote(rig).room.seat is None)
    with Friend(shared_server(), "Bea").join(code, Seat.SOUTH) as bea:
        press(rig, "start-with-bots", "bots.standard")
        rig.until(lambda: at_table(rig))
        rig.ctx.navigator.go_home()
        rig.step()
        assert not rig.ctx.layout.four_faces
        press(rig, "play-with-friends", "back-to-your-table", "table", "seat.south")
        assert {"play-for-them", "make-host", "remove-from-the-table"} <= set(rig.ctx.stack.targets)
        press(rig, "close", "close")
        assert rig.ctx.layout.four_faces and "invite" in rig.ctx.stack.targets
        modes = set()

        def over():
            assert not any(sprite.card for hand in rig.ctx.stage.piles.hands.values() for sprite in hand)
            modes.add(rig.session.mode)
            return rig.session.mode is Mode.GAME_OVER

        play_until(rig, [bea], over, mine=False)
        assert modes == {Mode.WAITING, Mode.SCORE_SHEET, Mode.GAME_OVER}
        first = remote(rig).room.game_id
        rig.press("rematch")
        rig.until(lambda: remote(rig).room.game_id != first)
        shows(rig, "Scan to join")
    assert not rig.ctx.profile.history.games()
