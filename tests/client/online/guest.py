"""One person in a process and a window of their own, who does everything by pointer events.

Run as `guest.py ROLE FOLDER [ADDRESS CODE]`. It reports a line of JSON at each milestone.
"""

import json
import os
import sys
import time
from pathlib import Path

from panda3d.core import load_prc_file_data
from Xlib.display import Display

import tools.harness.rig
from game.bots import make_bot
from game.client.platform.window import open_window
from game.client.table.mode import Mode
from game.engine import Rules
from game.wire.results import result_to_json
from tests.client.actions import ASKING
from tests.client.x11_rig import X11Rig
from tools.gallery.scenes.online import at_table, in_waiting_room, remote

RULES = Rules(hand_limit=1, blind_nil_behind=0)


class Patient(X11Rig):
    """Most of its time goes on waiting for other people, which should cost nothing."""

    def until(self, condition, frame=1 / 30):
        super().until(lambda: condition() or (frame and time.sleep(0.02)), frame)


def act(rig, *, blind=False):
    """Answer whatever the table is asking, by gestures."""
    session = rig.session
    if session.mode is Mode.SCORE_SHEET:
        rig.press("go-on")
    elif session.mode is Mode.BLIND_CHOICE:
        for name in ("blind-nil", "bid-blind-nil") if blind else ("see-cards",):
            rig.press(name)
    elif session.mode is Mode.BIDDING:
        rig.press(f"bid.{make_bot('standard', 1).act(session.view).bid}")
        rig.press("bid")
    elif session.mode is Mode.PASSING:
        for card in rig.table.hand.cards[:2]:
            rig.step(1)
            rig.tap(rig.point_of(card))
        rig.press("pass")
    else:
        rig.play(session.view.legal_cards[0])


def report(**news):
    print(json.dumps(news), flush=True)


def spell(rig, text):
    for letter in text.lower():
        rig.press(f"key.{letter}")


def host(rig):
    rig.ctx.change_settings(rules=RULES)
    rig.ctx.profile.change_servers(host_port=0)
    rig.press("host-a-game")
    spell(rig, "Ann")
    rig.press("go")
    rig.press("open-the-table")
    rig.until(lambda: in_waiting_room(rig))
    address, _, code = next(words for words in rig.words if "/join/" in words).partition("/join/")
    report(address=address.removeprefix("http://"), code=code)
    rig.until(lambda: len(remote(rig).room.seats) == 2 and remote(rig).room.observers)
    rig.press("start-with-bots")
    rig.press("bots.standard")


def join(rig, name, address, code):
    rig.press("join-a-game")
    spell(rig, name)
    rig.press("go")
    spell(rig, address)
    rig.press("code")
    spell(rig, code)
    rig.press("go")
    rig.until(lambda: in_waiting_room(rig))


def open_rig(folder):
    tools.harness.rig.PATIENCE = 240  # the wait may be for another process to start, and to type its way in
    load_prc_file_data("guest", "win-origin 0 0\naudio-library-name null")
    return Patient(open_window((800, 360)), folder, Display(os.environ["DISPLAY"]), speed="instant")


def main(role, folder, *invitation):
    rig = open_rig(Path(folder))
    rig.ctx.navigator.go_home()
    rig.press("play-with-friends")
    if role == "host":
        host(rig)
    elif role == "returning":
        rig.press("back-to-your-table")
    else:
        join(rig, role, *invitation)
        if role == "partner":
            rig.press("seat.south")
    rig.until(lambda: at_table(rig))
    if role == "host":
        for name in ("table", "a-bot-stands-in", "close"):
            rig.press(name)
        rig.until(lambda: not remote(rig).room.stand_in)
    faces_seen = False

    def asked():
        nonlocal faces_seen
        faces_seen |= any(sprite.card for hand in rig.ctx.stage.piles.hands.values() for sprite in hand)
        return rig.session.mode in ASKING

    while rig.until(asked) or rig.session.mode is not Mode.GAME_OVER:
        view = rig.session.view
        if role == "partner" and len(view.tricks) == 4:
            report(hand=sorted(map(str, rig.table.hand.cards)))
            sys.stdin.read()
        if role == "returning" and len(view.tricks) == 4 and view.hand_number == 1:
            report(hand=sorted(map(str, rig.table.hand.cards)))
        rig.settle()
        act(rig, blind=role == "partner")
    rig.until(lambda: not rig.ctx.profile.servers.table_id)
    report(
        history=[result_to_json(result) for result in rig.session.view.history],
        bottom=rig.session.bottom,
        faces_seen=faces_seen,
        kept=[[game.ours[-1], game.theirs[-1], game.opponents] for game in rig.ctx.profile.history.games()],
    )
    sys.stdin.read()
    rig.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
