"""The game hosts in a real window, and a phone on a second host joins by the QR code in a screenshot of it."""

from __future__ import annotations

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import ImageGrab

from game.client.platform.window import open_window
from game.client.table.mode import Mode
from game.engine import Rules
from tools.browsers import wifi
from tools.dist.assertions import expect
from tools.gallery.scenes.online import at_table, begin, in_waiting_room, remote
from tools.harness.browser import chromium
from tools.harness.friends import standard_choice
from tools.harness.page_player import PagePlayer, play_until
from tools.harness.rig import Rig


def host(out: Path) -> str:
    """Hosts a game of one hand, plays it with the phone, and says what it saw."""
    command = ["unshare", "--net", sys.executable, "-m", "tools.browsers.scan", str(out)]
    with (
        subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as guest,
        TemporaryDirectory() as folder,
    ):
        assert guest.stdin and guest.stdout
        guest.stdout.readline()  # its namespace now exists
        wifi.start_host(guest.pid)
        rig = Rig(open_window((1280, 720)), Path(folder), speed="instant")
        try:
            del os.environ["SPADES_LISTEN"]  # as a player hosts: on every address, of which this namespace has one
            link = _open_a_table(rig, out / "scan-host.png")
            print(link, file=guest.stdin, flush=True)
            rig.until(lambda: len(remote(rig).room.seats) == 2)
            rig.press("start-with-bots")
            rig.press("bots.standard")
            rig.until(lambda: at_table(rig))
            play_until(lambda: guest.poll() is not None, [lambda: _take_turn(rig)])
            expect(guest.returncode == 0, "the phone failed")
            return f"read {link} from the window; {guest.stdout.read().strip()}"
        finally:
            guest.kill()
            rig.close()


def _open_a_table(rig: Rig, picture: Path) -> str:
    """Goes to the waiting room, and returns the link that a camera would read there."""
    rig.ctx.change_settings(rules=Rules(hand_limit=1))
    begin(rig, "Bea")
    rig.press("host-a-game")
    rig.press("open-the-table")
    rig.until(lambda: in_waiting_room(rig))
    rig.settle()
    rig.picture(picture)  # this draws a frame, and the screen's own pixels then replace the file
    ImageGrab.grab(xdisplay=os.environ["DISPLAY"]).save(picture)
    link = subprocess.run(["zbarimg", "-q", "--raw", picture], capture_output=True, text=True, check=False).stdout
    expect(link.startswith(f"http://{wifi.HOST_ADDRESS}:"), f"the QR code in {picture} reads {link!r}")
    return link.strip()


def _take_turn(rig: Rig) -> None:
    rig.step(0.25)
    if rig.session.mode is Mode.SCORE_SHEET:
        rig.press("go-on")
    elif rig.session.mode.asks_for_move:
        rig.session.submit(standard_choice(rig.session.view))


def guest(out: Path) -> None:
    """Waits for a link on standard input, and plays the game that it leads to."""
    print(flush=True)
    link = input()
    wifi.start_phone()
    with chromium(wifi.HOST_ADDRESS) as browser, PagePlayer(browser, link, hurried=False) as phone:
        phone.page.goto(link)
        phone.give_name("Ann", 2)
        phone.play_to("end")
        phone.page.screenshot(path=out / "scan-phone.png", animations="disabled")
        expect(not phone.problems, f"the page met {phone.problems}")
        print(f"{wifi.PHONE_ADDRESS} played to the end: {phone.page.locator('h2.title').inner_text()}")


if __name__ == "__main__":
    guest(Path(sys.argv[1]))
